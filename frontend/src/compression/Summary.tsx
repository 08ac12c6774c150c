import { ProblemMessage } from "../controls/ProblemMessage";
import { Section } from "../controls/Section";
import { useMessages } from "../i18n/messages";
import type { Line } from "../state/lines";
import { showTab } from "../state/panel";
import { FigureList } from "./FigureList";
import { useCompression } from "./useCompression";

/** The figures that came with the reading, or fresh ones once the text has been corrected. */
export function Summary({ line: { text, reading } }: { line: Line }) {
  const t = useMessages().compression;
  const given = reading?.text === text && "ratio" in reading.compression ? reading.compression : undefined;
  const fresh = useCompression(given ? null : text, "auto");
  const figures = given ?? fresh.value;
  return (
    <Section title={t.title}>
      {figures && <FigureList figures={figures} />}
      {!given && fresh.problem && <ProblemMessage problem={fresh.problem} onRetry={fresh.retry} />}
      <button className="button" onClick={() => showTab("compression")}>
        {t.explore}
      </button>
    </Section>
  );
}
