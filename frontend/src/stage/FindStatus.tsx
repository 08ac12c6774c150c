import { Waiting } from "../controls/Waiting";
import { useMessages } from "../i18n/messages";
import { retryFailed } from "../state/reader";
import { useWork } from "../state/work";

/** How the search for the photo's lines is going. Boxes can be drawn meanwhile. */
export function FindStatus() {
  const t = useMessages().stage;
  const found = useWork((work) => work.found !== null);
  const failed = useWork((work) => work.findProblem !== null);
  if (found) return null;
  if (!failed) return <Waiting className="pill">{t.finding}</Waiting>;
  return (
    <button className="button" onClick={retryFailed}>
      {t.findAgain}
    </button>
  );
}
