import { TriangleAlert } from "lucide-react";
import { Summary } from "../compression/Summary";
import { ProblemMessage } from "../controls/ProblemMessage";
import { Waiting } from "../controls/Waiting";
import { useMessages } from "../i18n/messages";
import { LineList } from "../results/LineList";
import { allText, isRead, membersOf, seemsSeveral, useLines, type Line } from "../state/lines";
import { retryFailed } from "../state/reader";
import { putCrop } from "../state/work";
import { AddWord } from "../words/AddWord";
import { Characters } from "./Characters";
import "./inspector.css";
import { LineHeader } from "./LineHeader";
import { Options } from "./Options";
import { Readings } from "./Readings";
import { Strip } from "./Strip";
import { TextField } from "./TextField";

/** The selected box: its text, the means to fix it, and why it was read so. */
export function Inspector({ line }: { line: Line }) {
  const t = useMessages().line;
  const lines = useLines();
  const members = membersOf(line, lines);
  const title = line.isGroup ? t.group(members.length) : t.title(lines.indexOf(line) + 1);
  const splitting = line.waiting && seemsSeveral(line.reading);
  return (
    <div className="inspector" aria-busy={line.waiting}>
      <section className="section">
        <LineHeader line={line} title={title} text={allText(members)} />
        {line.problem && <ProblemMessage problem={line.problem} onRetry={retryFailed} />}
        {line.isGroup ? (
          <>
            <LineList lines={members} />
            <button className="button" onClick={() => putCrop({ ...line.crop, oneLine: true })}>
              {t.asOne}
            </button>
          </>
        ) : splitting ? (
          <Waiting>{t.splitting}</Waiting>
        ) : (
          <Text line={line} />
        )}
      </section>
      {!line.isGroup && !splitting && <Reasons line={line} />}
    </div>
  );
}

function Text({ line }: { line: Line }) {
  const t = useMessages().line;
  if (!isRead(line)) return line.waiting && <Waiting>{t.reading}</Waiting>;
  return (
    <>
      {line.reading.warnings.map((code) => (
        <div key={code} className="callout" role="status">
          <TriangleAlert size={18} aria-hidden />
          <p>{t.warnings[code] ?? code}</p>
        </div>
      ))}
      <Characters line={line} />
      <TextField line={line} />
      <AddWord line={line} />
    </>
  );
}

function Reasons({ line }: { line: Line }) {
  const t = useMessages().strip;
  if (!isRead(line)) return <Options crop={line.crop} />;
  if (!line.explained && !line.problem) return <Waiting className="section">{t.working}</Waiting>;
  return (
    <>
      {line.explained && <Strip key={line.crop.id} reading={line.explained} />}
      {line.explained && <Readings line={line} readings={line.explained.readings} />}
      <Options crop={line.crop} />
      {line.text && line.explained && <Summary text={line.text} explained={line.explained} />}
    </>
  );
}
