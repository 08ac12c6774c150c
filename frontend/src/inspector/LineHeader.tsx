import { ChevronLeft, ChevronRight, Trash2 } from "lucide-react";
import { CopyButton } from "../controls/CopyButton";
import { IconButton } from "../controls/IconButton";
import { percent } from "../i18n/format";
import { useMessages } from "../i18n/messages";
import { isChecked, useLines, type Line } from "../state/lines";
import { stepLine } from "../state/panel";
import { removeCrop } from "../state/work";

export function LineHeader({ line, title, text }: { line: Line; title: string; text: string }) {
  const t = useMessages();
  const hasOthers = useLines().length > 1 && !line.isGroup;
  return (
    <header className="line-header">
      <h2>{title}</h2>
      <Confidence line={line} />
      <div>
        {hasOthers && (
          <>
            <IconButton icon={ChevronLeft} label={t.line.previous} shortcut="K" onClick={() => stepLine(-1)} />
            <IconButton icon={ChevronRight} label={t.line.next} shortcut="J" onClick={() => stepLine(1)} />
          </>
        )}
        <IconButton icon={Trash2} label={t.line.remove} shortcut="Delete" onClick={() => removeCrop(line.crop)} />
        <CopyButton text={text} label={t.copy} />
      </div>
    </header>
  );
}

function Confidence({ line }: { line: Line }) {
  const t = useMessages().line;
  if (!line.reading || !line.text) return null;
  if (isChecked(line)) return <span className="chip good">{t.corrected}</span>;
  return (
    <span className="chip" title={t.confidenceHint} data-doubtful={line.doubts.length > 0}>
      {t.confidence(percent(line.reading.confidence))}
    </span>
  );
}
