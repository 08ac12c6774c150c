import { useMessages } from "../i18n/messages";
import { useLines } from "../state/lines";
import { goToNextDoubt } from "../state/panel";

export function NextDoubt() {
  const t = useMessages().line;
  const doubts = useLines().flatMap((line) => line.doubts).length;
  if (!doubts) return null;
  return (
    <button className="button" aria-keyshortcuts="N" onClick={goToNextDoubt}>
      {t.nextDoubt(doubts)}
      <kbd aria-hidden>N</kbd>
    </button>
  );
}
