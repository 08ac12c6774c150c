import { useMessages } from "../i18n/messages";

export function FirstSteps() {
  const t = useMessages().start;
  return (
    <div className="first-steps">
      <div className="demonstration" lang="ja" aria-hidden>
        本日のおすすめ
      </div>
      <h2>{t.title}</h2>
      <p>{t.body}</p>
      <p className="hint mouse-only">{t.mouse}</p>
      <p className="hint touch-only">{t.touch}</p>
    </div>
  );
}
