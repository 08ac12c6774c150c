import { CircleAlert } from "lucide-react";
import { UNREACHABLE } from "../api/client";
import type { Problem } from "../api/types";
import { useMessages } from "../i18n/messages";

export function ProblemMessage({ problem, onRetry }: { problem: Problem; onRetry?: () => void }) {
  const t = useMessages();
  return (
    <div className="callout problem" role="alert">
      <CircleAlert size={18} aria-hidden />
      {problem.code === UNREACHABLE.code ? <p>{t.unreachable}</p> : <p lang="en">{problem.message}</p>}
      {onRetry && (
        <button className="button" onClick={onRetry}>
          {t.retry}
        </button>
      )}
    </div>
  );
}
