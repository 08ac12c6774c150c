import { useState } from "react";
import { compress } from "../api/client";
import { useReply } from "../api/useReply";
import { Choice } from "../controls/Choice";
import { ProblemMessage } from "../controls/ProblemMessage";
import { Waiting } from "../controls/Waiting";
import { useMessages } from "../i18n/messages";
import { allText, membersOf, useLines, useSelectedLine } from "../state/lines";
import { byteLength } from "./bits";
import { Codes } from "./Codes";
import "./compression.css";
import { Curve } from "./Curve";
import { FigureList } from "./FigureList";
import type { Mode } from "./modes";
import { Sizes } from "./Sizes";
import { TreePlayer } from "./TreePlayer";

const MOST_EXPLAINED_BYTES = 4096; // the server's limit

export function CompressionTab() {
  const t = useMessages().compression;
  const lines = useLines();
  const selected = useSelectedLine();
  const [scope, setScope] = useState<"line" | "all">("line");
  const text = allText(scope === "line" && selected ? membersOf(selected, lines) : lines);
  return (
    <>
      {selected && lines.length > 1 && (
        <div className="section">
          <Choice label={t.scope} options={t.scopes} value={scope} onChange={setScope} />
        </div>
      )}
      {text ? <Workings text={text} /> : <p className="section placeholder">{t.nothing}</p>}
    </>
  );
}

function Workings({ text }: { text: string }) {
  const t = useMessages().compression;
  const [mode, setMode] = useState<Mode>("primed");
  const explain = byteLength(text) <= MOST_EXPLAINED_BYTES;
  // Every reply holds the classic mode too.
  const primed = useReply(text, (text, signal) => compress({ text, mode: "primed", explain }, signal));
  const bwt = useReply(text, (text, signal) => compress({ text, mode: "bwt", explain }, signal));
  const waiting = primed.waiting || bwt.waiting;
  const problem = primed.problem ?? bwt.problem;

  if (problem && !waiting) {
    return (
      <div className="section">
        <ProblemMessage problem={problem} onRetry={() => [primed, bwt].forEach(({ retry }) => retry())} />
      </div>
    );
  }
  if (!primed.value || !bwt.value) return <Waiting className="section">{t.working}</Waiting>;

  const comparison = { fgk: primed.value.fgk, primed: primed.value, bwt: bwt.value };
  const figures = comparison[mode];
  const { trees, fgk } = primed.value;
  return (
    <div aria-busy={waiting}>
      <section className="section">
        <h2 className="compressed-text" lang="ja">
          {figures.decoded}
        </h2>
        <Sizes comparison={comparison} mode={mode} onChange={setMode} />
        <p className="hint">
          {t.modeHints[mode]} {figures.method === "stored" && t.stored}
        </p>
        <FigureList figures={figures} />
      </section>
      {trees && fgk.codes ? (
        <>
          <Codes figures={figures} />
          <Curve comparison={comparison} mode={mode} />
          <TreePlayer key={fgk.decoded} trees={trees} codes={fgk.codes} text={fgk.decoded} />
        </>
      ) : (
        <p className="section hint">{t.tooLong}</p>
      )}
    </div>
  );
}
