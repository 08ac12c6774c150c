import { Trash2, TriangleAlert } from "lucide-react";
import { Summary } from "../compression/Summary";
import { CopyButton } from "../controls/CopyButton";
import { IconButton } from "../controls/IconButton";
import { ProblemMessage } from "../controls/ProblemMessage";
import { percent } from "../i18n/format";
import { useMessages } from "../i18n/messages";
import { isRead, type Line } from "../state/lines";
import { retryFailed } from "../state/reader";
import { removeCrop } from "../state/work";
import { Characters } from "./Characters";
import "./inspector.css";
import { Options } from "./Options";
import { Readings } from "./Readings";
import { Strip } from "./Strip";
import { TextField } from "./TextField";

/** One line: its text, the means to fix it, and why it was read so. */
export function Inspector({ line }: { line: Line }) {
  const t = useMessages();
  return (
    <div className="inspector" aria-busy={line.waiting} data-stale={line.waiting || line.problem !== undefined}>
      <section className="section">
        <header className="line-header">
          <h2>{t.line.title(line.number)}</h2>
          <Confidence line={line} />
          <CopyButton text={line.text} label={t.copy} />
          <IconButton icon={Trash2} label={t.line.remove} shortcut="Delete" onClick={() => removeCrop(line.crop.id)} />
        </header>
        {line.problem && <ProblemMessage problem={line.problem} onRetry={retryFailed} />}
        {line.reading?.warnings.map((code) => (
          <div key={code} className="callout warning" role="status">
            <TriangleAlert size={18} aria-hidden />
            <p>{t.line.warnings[code] ?? code}</p>
          </div>
        ))}
        {isRead(line) ? (
          <>
            <Characters line={line} />
            <TextField line={line} />
          </>
        ) : (
          line.waiting && <p className="placeholder">{t.line.reading}</p>
        )}
      </section>
      {line.reading && <Strip key={line.crop.id} reading={line.reading} />}
      {line.reading && <Readings readings={line.reading.readings} />}
      {line.text && <Summary line={line} />}
      <Options crop={line.crop} />
    </div>
  );
}

function Confidence({ line: { reading, text, cells, doubts } }: { line: Line }) {
  const t = useMessages().line;
  if (!reading || !text) return null;
  const checked = text !== reading.text || (!doubts.length && cells.some((cell) => cell.checked));
  return (
    <span className="chip" title={checked ? undefined : t.confidenceHint} data-doubtful={doubts.length > 0}>
      {checked ? t.corrected : t.confidence(percent(reading.confidence))}
    </span>
  );
}
