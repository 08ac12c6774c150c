import { useMemo } from "react";
import type { Reading } from "../api/readBox";
import type { Problem } from "../api/types";
import { cellsOf, isDoubtful, textOf, type Cell } from "../text/cells";
import { putCrop, requestKey, useWork, type Crop, type Work } from "./work";

/** A crop together with its reading and corrections: what every view shows. */
export interface Line {
  crop: Crop;
  /** Counts from 1. */
  number: number;
  reading?: Reading;
  problem?: Problem;
  /** The reading, if there is one, is of an earlier box. */
  waiting: boolean;
  cells: Cell[];
  /** Indexes into `cells`. */
  doubts: number[];
  text: string;
}

export type ReadLine = Line & { reading: Reading };

export const isRead = (line: Line): line is ReadLine => line.reading !== undefined;

export function linesOf({ crops, outcomes }: Pick<Work, "crops" | "outcomes">): Line[] {
  return crops.present.map((crop, index) => {
    const { key, reading, problem } = outcomes[crop.id] ?? {};
    const waiting = key !== requestKey(crop);
    const cells = reading ? cellsOf(reading, crop.correction) : [];
    const doubts = cells.flatMap((cell, at) => (reading && isDoubtful(cell, reading) ? [at] : []));
    const text = textOf(cells);
    return { crop, number: index + 1, reading, problem: waiting ? undefined : problem, waiting, cells, doubts, text };
  });
}

export function useLines(): Line[] {
  const crops = useWork((work) => work.crops);
  const outcomes = useWork((work) => work.outcomes);
  return useMemo(() => linesOf({ crops, outcomes }), [crops, outcomes]);
}

export function useSelectedLine(): Line | undefined {
  const selectedId = useWork((work) => work.selectedId);
  return useLines().find((line) => line.crop.id === selectedId);
}

export const allText = (lines: Line[]) => lines.flatMap((line) => line.text || []).join("\n");

export function correct({ crop, reading }: ReadLine, cells: Cell[], tag?: string) {
  putCrop({ ...crop, correction: { read: reading.text, cells } }, tag);
}
