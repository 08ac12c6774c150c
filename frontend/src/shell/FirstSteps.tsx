import { ProblemMessage } from "../controls/ProblemMessage";
import { useMessages } from "../i18n/messages";
import { NextDoubt } from "../inspector/NextDoubt";
import { useLines } from "../state/lines";
import { showTab } from "../state/panel";
import { retryFailed } from "../state/reader";
import { useWork } from "../state/work";

/** What to do while no line is selected. */
export function FirstSteps() {
  const t = useMessages().start;
  const count = useLines().length;
  const searched = useWork((work) => work.found !== null);
  const problem = useWork((work) => work.findProblem);
  return (
    <div className="first-steps">
      {problem && <ProblemMessage problem={problem} onRetry={retryFailed} />}
      <div className="demonstration" lang="ja" aria-hidden>
        本日のおすすめ
      </div>
      <h2>{count ? t.found(count) : searched ? t.noneFound : t.title}</h2>
      <p>{count ? t.pick : t.body}</p>
      {count > 0 && (
        <div className="actions">
          <button className="button" onClick={() => showTab("text")}>
            {t.seeAll}
          </button>
          <NextDoubt />
        </div>
      )}
      <p className="hint mouse-only">{t.mouse}</p>
      <p className="hint touch-only">{t.touch}</p>
    </div>
  );
}
