import { Download as Icon } from "lucide-react";
import { useState } from "react";
import { exportPage } from "../api/client";
import type { Format, Problem } from "../api/types";
import { Dialog } from "../controls/Dialog";
import { ProblemMessage } from "../controls/ProblemMessage";
import { Spinner } from "../controls/Spinner";
import { useMessages } from "../i18n/messages";
import { drawable } from "../photo/photo";
import { linesOf } from "../state/lines";
import { useWork } from "../state/work";
import { editedPage } from "./editedPage";
import { saveFile } from "./saveFile";

const SUFFIXES: Record<Format, string> = {
  text: "txt",
  csv: "csv",
  pdf: "pdf",
  jsonl: "jsonl",
  hocr: "hocr",
  alto: "xml",
};

async function download(format: Format) {
  const work = useWork.getState();
  const photo = work.photo!;
  const { name, page, pages } = photo.file;
  const { value, problem } = await exportPage(editedPage(photo, linesOf(work)), format, drawable(photo.file));
  if (value) saveFile(value, `${name.replace(/\.[^.]*$/, "")}${pages > 1 ? `-${page}` : ""}.${SUFFIXES[format]}`);
  return problem;
}

export function Download({ disabled }: { disabled: boolean }) {
  const t = useMessages().download;
  const [open, setOpen] = useState(false);
  return (
    <>
      <button className="button" disabled={disabled} onClick={() => setOpen(true)}>
        <Icon size={16} aria-hidden />
        {t.title}
      </button>
      {open && (
        <Dialog title={t.title} onClose={() => setOpen(false)}>
          <p className="hint">{t.hint}</p>
          <Formats />
        </Dialog>
      )}
    </>
  );
}

function Formats() {
  const t = useMessages().download;
  const [pending, setPending] = useState<Format>();
  const [failure, setFailure] = useState<{ format: Format; problem: Problem }>();

  async function choose(format: Format) {
    setPending(format);
    setFailure(undefined);
    const problem = await download(format);
    setPending((current) => (current === format ? undefined : current));
    if (problem) setFailure({ format, problem });
  }

  return (
    <>
      <div className="formats">
        {(Object.keys(SUFFIXES) as Format[]).map((format) => (
          <button key={format} aria-busy={format === pending} onClick={() => void choose(format)}>
            <b>{t.formats[format][0]}</b>
            <small>{t.formats[format][1]}</small>
            {format === pending ? <Spinner /> : <code>.{SUFFIXES[format]}</code>}
          </button>
        ))}
      </div>
      {failure && <ProblemMessage problem={failure.problem} onRetry={() => void choose(failure.format)} />}
    </>
  );
}
