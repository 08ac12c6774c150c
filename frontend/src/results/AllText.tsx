import { ArrowDown, ArrowUp, Download, Trash2 } from "lucide-react";
import { CopyButton } from "../controls/CopyButton";
import { IconButton } from "../controls/IconButton";
import { useMessages } from "../i18n/messages";
import { allText, useLines, type Line } from "../state/lines";
import { showCrop, showTab } from "../state/panel";
import { moveCrop, removeCrop, useWork } from "../state/work";
import { download } from "./download";
import "./results.css";

/** Every line, with its corrections, in the order that they are copied and saved. */
export function AllText() {
  const t = useMessages().text;
  const lines = useLines();
  const name = useWork((work) => work.photo?.file.name ?? "");
  const text = allText(lines);
  const save = () => download(new Blob([`${text}\n`], { type: "text/plain" }), `${name.replace(/\.[^.]*$/, "")}.txt`);
  return (
    <section className="section">
      <header className="all-text-header">
        <h2>{t.title(lines.length)}</h2>
        <CopyButton text={text} label={t.copy} />
        <button className="button" disabled={!text} onClick={save}>
          <Download size={16} aria-hidden />
          {t.download}
        </button>
      </header>
      <ol className="all-text">
        {lines.map((line) => (
          <Row key={line.crop.id} line={line} last={line.number === lines.length} />
        ))}
      </ol>
    </section>
  );
}

function Row({ line, last }: { line: Line; last: boolean }) {
  const t = useMessages();
  const selected = useWork((work) => work.selectedId === line.crop.id);
  const index = line.number - 1;
  const status = line.waiting ? t.line.reading : line.problem ? t.text.failed : line.text ? null : t.text.blank;
  return (
    <li data-selected={selected}>
      <button
        className="row"
        aria-current={selected}
        onClick={() => (selected ? showTab("line") : showCrop(line.crop))}
      >
        <span className="number">{line.number}</span>
        <span lang="ja">{line.text}</span>
        {status && <small>{status}</small>}
        {line.doubts.length > 0 && (
          <span className="chip" data-doubtful>
            {t.text.doubts(line.doubts.length)}
          </span>
        )}
      </button>
      {selected && (
        <>
          <IconButton
            icon={ArrowUp}
            label={t.text.earlier}
            disabled={!index}
            onClick={() => moveCrop(index, index - 1)}
          />
          <IconButton
            icon={ArrowDown}
            label={t.text.later}
            disabled={last}
            onClick={() => moveCrop(index, index + 1)}
          />
          <IconButton icon={Trash2} label={t.line.remove} onClick={() => removeCrop(line.crop.id)} />
        </>
      )}
    </li>
  );
}
