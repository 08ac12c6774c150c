import { create } from "zustand";
import { linesOf } from "./lines";
import { bringIntoView } from "./viewing";
import { select, useWork, type Crop } from "./work";

export const TABS = ["line", "text", "compression"] as const;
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
  bringIntoView(crop.quad);
}

/** Puts the caret on the next doubtful character, in this line or a later one, and then round again. */
export function goToNextDoubt() {
  const work = useWork.getState();
  const { caret } = usePanel.getState();
  const lines = linesOf(work);
  const here = lines.findIndex((line) => line.crop.id === work.selectedId);
  const after = caret?.cropId === work.selectedId ? caret.index : -1;
  const doubts = lines.flatMap(({ crop, doubts }, line) => doubts.map((index) => ({ crop, line, index })));
  const next = doubts.find(({ line, index }) => line > here || (line === here && index > after)) ?? doubts[0];
  if (!next) return;
  showCrop(next.crop);
  usePanel.setState({ tab: "line", caret: { cropId: next.crop.id, index: next.index } });
}
