import { compress } from "../api/client";
import type { Explained } from "../api/readBox";
import { useReply } from "../api/useReply";
import { ProblemMessage } from "../controls/ProblemMessage";
import { Section } from "../controls/Section";
import { useMessages } from "../i18n/messages";
import { showTab } from "../state/panel";
import { FigureList } from "./FigureList";

/** The figures that came with the reading, or fresh ones once the text has been corrected. */
export function Summary({ text, explained }: { text: string; explained: Explained }) {
  const t = useMessages().compression;
  const given = explained.text === text && "ratio" in explained.compression ? explained.compression : undefined;
  const fresh = useReply(given ? null : text, (text, signal) => compress({ text }, signal));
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
