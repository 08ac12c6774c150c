import { Pause, Play } from "lucide-react";
import { useEffect, useState } from "react";
import type { SymbolCode, TreeNode } from "../api/types";
import { IconButton } from "../controls/IconButton";
import { Section } from "../controls/Section";
import { useMessages } from "../i18n/messages";
import { byteName } from "./bits";
import { Tree } from "./Tree";

const STEP_MS = 700;

/** Steps through the FGK tree as it stands after each byte of `text`. */
export function TreePlayer({ trees, codes, text }: { trees: TreeNode[][]; codes: SymbolCode[]; text: string }) {
  const t = useMessages().compression;
  const last = trees.length - 1;
  const [step, setStep] = useState(Math.min(5, last)); // far enough in to look like a tree
  const [started, setStarted] = useState(false);
  const playing = started && step < last;
  const byte = new TextEncoder().encode(text)[step]!;

  useEffect(() => {
    if (!playing) return;
    const timer = setTimeout(() => setStep(step + 1), STEP_MS);
    return () => clearTimeout(timer);
  }, [playing, step]);

  function playOrPause() {
    if (step === last) setStep(0);
    setStarted(!playing);
  }

  return (
    <Section title={t.tree} hint={t.treeHint}>
      <div className="player">
        <IconButton icon={playing ? Pause : Play} label={playing ? t.pause : t.play} onClick={playOrPause} />
        <input
          type="range"
          aria-label={t.tree}
          aria-valuetext={t.step(step + 1, trees.length)}
          max={last}
          value={step}
          onChange={(event) => {
            setStarted(false);
            setStep(event.target.valueAsNumber);
          }}
        />
      </div>
      <p className="tree-step">
        {t.step(step + 1, trees.length)}: <b>{byteName(byte)}</b> {t.sentAs} <code>{codes[step]?.code}</code>
      </p>
      <Tree nodes={trees[step]!} newest={byte} />
    </Section>
  );
}
