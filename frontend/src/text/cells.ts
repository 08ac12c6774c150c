import { diffArrays } from "diff";

/** One character of a line as the person has it. */
export interface Cell {
  char: string;
  /** Its index among the reading's characters; null for one that was typed in between them. */
  source: number | null;
  /** The person chose or typed it. */
  checked: boolean;
}

/** Holds only while the line still reads as `read`: it survives a nudge of the box, but not a move to other text. */
export interface Correction {
  read: string;
  cells: Cell[];
}

interface Read {
  text: string;
  chars: { char: string; confidence: number }[];
}

export const DOUBTFUL_BELOW = 0.8;

export const textOf = (cells: Cell[]) => cells.map((cell) => cell.char).join("");

export function cellsOf(reading: Read, correction?: Correction): Cell[] {
  if (correction?.read === reading.text) return correction.cells;
  return reading.chars.map(({ char }, source) => ({ char, source, checked: false }));
}

export const sourceOf = <Char>({ source }: Cell, reading: { chars: Char[] }) =>
  source === null ? undefined : reading.chars[source];

export const isDoubtful = (cell: Cell, reading: Read) =>
  !cell.checked && (sourceOf(cell, reading)?.confidence ?? 1) < DOUBTFUL_BELOW;

export const pick = (cells: Cell[], index: number, char: string) =>
  cells.map((cell, at) => (at === index ? { ...cell, char, checked: true } : cell));

/** The cells of newly typed text. A character typed over another takes its place on the photo and its alternatives. */
export function retype(cells: Cell[], text: string): Cell[] {
  const unseen = [...cells];
  const before = cells.map((cell) => cell.char);
  const typed: Cell[] = [];
  let replaced: Cell[] = [];
  for (const change of diffArrays(before, [...text])) {
    const old = change.added ? [] : unseen.splice(0, change.count);
    if (change.added) {
      typed.push(...change.value.map((char, at) => ({ char, source: replaced[at]?.source ?? null, checked: true })));
    } else if (!change.removed) {
      typed.push(...old);
    }
    replaced = change.removed ? old : [];
  }
  return typed;
}
