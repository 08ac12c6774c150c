import { CircleAlert } from "lucide-react";
import type { Problem } from "../api/types";
import { useMessages } from "../i18n/messages";

/** In the page's language if it knows the code, and otherwise in the server's words. */
export function ProblemText({ problem }: { problem: Problem }) {
  const known = useMessages().problems[problem.code];
  return known ?? <span lang="en">{problem.message}</span>;
}

export function ProblemMessage({ problem, onRetry }: { problem: Problem; onRetry?: () => void }) {
  const t = useMessages();
  return (
    <div className="callout problem" role="alert">
      <CircleAlert size={18} aria-hidden />
      <p>
        <ProblemText problem={problem} />
      </p>
      {onRetry && (
        <button className="button" onClick={onRetry}>
          {t.retry}
        </button>
      )}
    </div>
  );
}
