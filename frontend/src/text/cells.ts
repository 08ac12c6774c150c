import { diffArrays } from "diff";

/** One character of a line as the person has it. */
export interface Cell {
  char: string;
  /** Its index among the reading's characters; null for one that was typed in between them. */
  source: number | null;
  /** The person chose or typed it. */
  checked: boolean;
}

/** The person's version of a line that read as `read`. */
export interface Correction {
  read: string;
  cells: Cell[];
}

interface Read {
  text: string;
  chars: { char: string; confidence: number }[];
}

const DOUBTFUL_BELOW = 0.8;

export const textOf = (cells: Cell[]) => cells.map((cell) => cell.char).join("");

export const sourceOf = <Char>({ source }: Cell, reading: { chars: Char[] }) =>
  source === null ? undefined : reading.chars[source];

export const isDoubtful = (cell: Cell, reading: Read) =>
  !cell.checked && (sourceOf(cell, reading)?.confidence ?? 1) < DOUBTFUL_BELOW;

export const pick = (cells: Cell[], index: number, char: string) =>
  cells.map((cell, at) => (at === index ? { ...cell, char, checked: true } : cell));

/** For each character of `after`, the index of the one in `before` that it equals or replaces; null if it is new. */
function align(before: string[], after: string[]): (number | null)[] {
  let next = 0;
  let replaced: number[] = [];
  return diffArrays(before, after).flatMap(({ added, removed, value }) => {
    const origins = value.map((_, at) => (added ? (replaced[at] ?? null) : next++));
    replaced = removed ? (origins as number[]) : [];
    return removed ? [] : origins;
  });
}

/** The cells of newly typed text. A character typed over another takes its place on the photo and its alternatives. */
export function retype(cells: Cell[], text: string): Cell[] {
  const [before, after] = [cells.map((cell) => cell.char), [...text]];
  return align(before, after).map((origin, at) => {
    const [old, char] = [cells[origin ?? -1], after[at]!];
    return old?.char === char ? old : { char, source: old?.source ?? null, checked: true };
  });
}

export function cellsOf(reading: Read, correction?: Correction): Cell[] {
  if (correction?.read === reading.text) return correction.cells;
  const fresh = reading.chars.map(({ char }, source) => ({ char, source, checked: false }));
  return correction ? carryOver(correction, fresh) : fresh;
}

/** Makes the same fixes in a new reading, so that they survive a change to the box, but not a move to other text. */
function carryOver({ read, cells }: Correction, fresh: Cell[]): Cell[] {
  const [before, after] = [[...read], fresh.map((cell) => cell.char)];
  const origins = align(before, after);
  const unchanged = origins.map((origin, at) => origin !== null && before[origin] === after[at]);
  if (2 * unchanged.filter(Boolean).length < Math.min(before.length, after.length)) return fresh;

  // What was typed in goes back only where the reader has not now found something itself.
  const typedIn = (from: number, at: number) => {
    const end = cells.findIndex((cell, index) => index >= from && cell.source !== null);
    return origins[at] === null ? [] : cells.slice(from, end < 0 ? undefined : end);
  };
  const carried = fresh.flatMap((cell, at) => {
    if (origins[at] === null) return [cell];
    const index = cells.findIndex(({ source }) => source === origins[at]);
    const old = cells[index];
    if (!old) return unchanged[at] ? [] : [cell];
    return [old.checked ? { ...old, source: at } : cell, ...typedIn(index + 1, at + 1)];
  });
  return [...typedIn(0, 0), ...carried];
}
