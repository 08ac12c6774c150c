import { diffChars } from "diff";

/** A stretch of a reading. One that differs and has no text stands where characters were left out. */
export interface Stretch {
  text: string;
  differs: boolean;
}

export function disagreements(reference: string, reading: string): Stretch[] {
  return diffChars(reference, reading).flatMap((change, at, changes) => {
    if (!change.removed) return [{ text: change.value, differs: change.added }];
    return changes[at + 1]?.added ? [] : [{ text: "", differs: true }];
  });
}
