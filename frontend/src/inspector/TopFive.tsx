import type { Guess } from "../api/types";
import { percent, visible } from "../i18n/format";
import { useMessages } from "../i18n/messages";

export function TopFive({ guesses }: { guesses: Guess[] }) {
  const t = useMessages().strip;
  return (
    <ol className="top-five" aria-label={t.top}>
      {guesses.map(({ char, p }, rank) => (
        <li key={rank} data-blank={!char}>
          <b lang="ja">{visible(char)}</b>
          <span className="bar">
            <span style={{ width: `${p * 100}%` }} />
            {!char && <small>{t.between}</small>}
          </span>
          <small>{percent(p)}</small>
        </li>
      ))}
    </ol>
  );
}
