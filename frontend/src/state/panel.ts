import { create } from "zustand";
import { linesOf } from "./lines";
import { lookAt } from "./viewing";
import { select, useWork, type Crop } from "./work";

export const TABS = ["line", "text", "dishes", "compression"] as const;
export type Tab = (typeof TABS)[number];

/** The character being fixed. */
interface Caret {
  cropId: string;
  index: number;
}

export const usePanel = create<{ tab: Tab; caret: Caret | null }>(() => ({ tab: "line", caret: null }));

export const showTab = (tab: Tab) => usePanel.setState({ tab });

export const setCaret = (caret: Caret | null) => usePanel.setState({ caret });

export function showCrop(crop: Crop) {
  select(crop.id);
  lookAt(crop.quad);
}

function position() {
  const work = useWork.getState();
  const lines = linesOf(work);
  return { lines, here: lines.findIndex((line) => line.crop.id === work.selectedId) };
}

/** Selects the next line or the one before, and then goes round again. */
export function stepLine(by: 1 | -1) {
  const { lines, here } = position();
  const next = lines.at(here < 0 ? Math.min(by, 0) : (here + by) % lines.length);
  if (next) showCrop(next.crop);
}

/** Puts the caret on the next doubtful character, in this line or a later one, and then round again. */
export function goToNextDoubt() {
  const { lines, here } = position();
  const { caret } = usePanel.getState();
  const after = caret && caret.cropId === lines[here]?.crop.id ? caret.index : -1;
  const doubts = lines.flatMap(({ crop, doubts }, line) => doubts.map((index) => ({ crop, line, index })));
  const next = doubts.find(({ line, index }) => line > here || (line === here && index > after)) ?? doubts[0];
  if (!next) return;
  showCrop(next.crop);
  usePanel.setState({ tab: "line", caret: { cropId: next.crop.id, index: next.index } });
}
