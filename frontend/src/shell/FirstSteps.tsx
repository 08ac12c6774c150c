import { ProblemMessage } from "../controls/ProblemMessage";
import { useMessages } from "../i18n/messages";
import { NextDoubt } from "../inspector/NextDoubt";
import { LineList } from "../results/LineList";
import { useLines } from "../state/lines";
import { retryFailed } from "../state/reader";
import { useWork } from "../state/work";

/** What to do while no line is selected. */
export function FirstSteps() {
  const t = useMessages().start;
  const lines = useLines();
  const searched = useWork((work) => work.found !== null);
  const problem = useWork((work) => work.findProblem);
  const failure = problem && <ProblemMessage problem={problem} onRetry={retryFailed} />;
  if (lines.length) {
    return (
      <section className="section">
        {failure}
        <header className="actions">
          <h2>{t.found(lines.length)}</h2>
          <NextDoubt />
        </header>
        <p className="hint">{t.pick}</p>
        <LineList lines={lines} />
      </section>
    );
  }
  return (
    <div className="first-steps">
      {failure}
      <div className="demonstration" lang="ja" aria-hidden>
        本日のおすすめ
      </div>
      <h2>{searched ? t.noneFound : t.title}</h2>
      <p>{t.body}</p>
      <p className="hint mouse-only">{t.mouse}</p>
      <p className="hint touch-only">{t.touch}</p>
    </div>
  );
}
