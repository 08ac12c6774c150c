import { useMessages } from "../i18n/messages";
import type { Line } from "../state/lines";

/** A line's text, with its doubtful characters marked. */
export function MarkedText({ line: { cells, doubts } }: { line: Line }) {
  const t = useMessages().line;
  return (
    <span lang="ja">
      {cells.map(({ char }, index) =>
        doubts.includes(index) ? (
          <mark key={index} title={t.doubtful}>
            {char}
          </mark>
        ) : (
          char
        ),
      )}
    </span>
  );
}
