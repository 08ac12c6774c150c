import { X } from "lucide-react";
import { useEffect, type ReactNode } from "react";
import { IconButton } from "../controls/IconButton";
import { ProblemText } from "../controls/ProblemMessage";
import { Spinner } from "../controls/Spinner";
import type { Messages } from "../i18n/en";
import { useMessages } from "../i18n/messages";
import { notify, useNotice, type Notice } from "../state/notice";
import { PhotoButton } from "./PhotoButton";

const UNDO_MS = 15_000;

export function NoticeBar() {
  const t = useMessages();
  const { notice } = useNotice();
  useEffect(() => {
    if (!notice || !("undo" in notice)) return;
    const timer = setTimeout(() => notify(null), UNDO_MS);
    return () => clearTimeout(timer);
  }, [notice]);

  if (!notice) return null;
  const [message, action] = describe(notice, t);
  const calm = notice.kind === "opening" || "undo" in notice;
  return (
    <div className="notice" role={calm ? "status" : "alert"} data-kind={notice.kind}>
      <p>{message}</p>
      {action}
      {notice.kind !== "opening" && <IconButton icon={X} label={t.close} onClick={() => notify(null)} />}
    </div>
  );
}

function describe(notice: Notice, t: Messages): [message: ReactNode, action?: ReactNode] {
  const button = (label: string, onClick: () => void) => (
    <button className="button" onClick={onClick}>
      {label}
    </button>
  );
  switch (notice.kind) {
    case "opening":
      return [t.notice.opening(notice.name), <Spinner />];
    case "refused":
      return [
        <>
          <b>{t.notice.refused(notice.name)}</b> <ProblemText problem={notice.problem} />
        </>,
        notice.problem.passing ? button(t.retry, notice.retry) : <PhotoButton label={t.notice.chooseAnother} />,
      ];
    case "replaced":
    case "cleared":
      return [t.notice[notice.kind], button(t.notice.bringBack, notice.undo)];
    case "unsaved":
      return [t.notice.unsaved];
  }
}
