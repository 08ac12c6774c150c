import type { Explained, Reading } from "../api/readBox";
import type { Problem } from "../api/types";
import { contains, holds, placeAmong } from "../geometry/arrange";
import { centreOf } from "../geometry/quad";
import { cellsOf, isDoubtful, textOf, type Cell } from "../text/cells";
import { putCrop, readingAsFound, requestKey, useWork, type Crop, type Outcome, type Work } from "./work";

/** A crop together with its reading and corrections: what every view shows. */
export interface Line {
  crop: Crop;
  reading?: Reading;
  explained?: Explained;
  problem?: Problem;
  /** The reading, if there is one, is not yet this box's last word. */
  waiting: boolean;
  /** The box may hold lines that have not been found yet. */
  needsCloserLook: boolean;
  /** The box holds several lines, and has no text of its own. */
  isGroup: boolean;
  cells: Cell[];
  /** Indexes into `cells`. */
  doubts: number[];
  text: string;
}

export type ReadLine = Line & { reading: Reading };

export const isRead = (line: Line): line is ReadLine => line.reading !== undefined;

/** The person has worked on it, and no doubt is left. */
export const isChecked = ({ reading, text, cells, doubts }: Line) =>
  !doubts.length && (text !== reading?.text || cells.some((cell) => cell.checked));

const LETTER = /[\p{L}\p{N}]/u;
const POOR_BELOW = 0.5; // a block of lines taken for one reads worse than this, often with no warning

export const seemsSeveral = (reading?: Reading) => reading?.warnings.includes("several_lines") ?? false;

const maySplit = (crop: Crop) => !crop.found && !crop.correction && !crop.oneLine;

function lineOf(crop: Crop, outcome: Outcome = { key: "" }, isGroup = false): Line {
  const asFound = readingAsFound(crop);
  const current = outcome.key === requestKey(crop);
  const reading = asFound ?? outcome.explained ?? crop.found?.reading;
  const unsearched = current && !outcome.problem && maySplit(crop) && outcome.inner?.key !== outcome.key;
  const splitting = unsearched && (isGroup || seemsSeveral(reading));
  const cells = reading && !isGroup ? cellsOf(reading, crop.correction) : [];
  return {
    crop,
    reading,
    explained: outcome.explained,
    problem: current ? outcome.problem : undefined,
    waiting: !asFound && (!current || splitting),
    needsCloserLook: splitting || (unsearched && (!reading?.text || reading.confidence < POOR_BELOW)),
    isGroup,
    cells,
    doubts: cells.flatMap((cell, at) => (reading && isDoubtful(cell, reading) ? [at] : [])),
    text: textOf(cells),
  };
}

/** Where its text is, which in a loose box is less than the box. */
const inkOf = (line: Line) => (line.reading ?? line.crop).quad;

/** Only a box round all of a found line stands in for it: text shown twice is better than text silently dropped. */
function rereads(line: Line, found: Line) {
  const isInside = ({ quad }: Reading["chars"][number]) => contains(inkOf(line), centreOf(quad));
  const chars = found.reading?.chars ?? [];
  // A stray dot or dash at its end is often why the line was boxed again.
  return !!line.text && chars.some(isInside) && chars.every((char) => isInside(char) || !LETTER.test(char.char));
}

/** The found lines in reading order, with the person's own in their places. */
function arrange(found: Line[], own: Line[]): Line[] {
  let lines = found;
  for (const line of own) {
    const { id } = line.crop;
    const isOnPage = !!readingAsFound(line.crop) && found.some(({ crop }) => crop.id === id);
    const covers = (other: Line) => !isOnPage && !own.includes(other) && rereads(line, other);
    const replaces = lines.map((other) => other.crop.id === id || covers(other));
    const at = replaces.includes(true) ? replaces.indexOf(true) : placeAmong(lines.map(inkOf), inkOf(line));
    lines = lines.filter((_, index) => !replaces[index]).toSpliced(at, 0, line);
  }
  return lines.filter((line) => !line.crop.removed);
}

/** Adds the lines that a closer look found and the page's did not. */
function withInner(found: Crop[], inner: Crop[]): Crop[] {
  const quads = found.map((crop) => crop.quad);
  const missed = inner.filter((crop) => !quads.some((quad) => holds(quad, crop.quad) || holds(crop.quad, quad)));
  return missed[0] ? found.toSpliced(placeAmong(quads, missed[0].quad), 0, ...missed) : found;
}

type Sources = Pick<Work, "found" | "crops" | "outcomes">;

function derive({ found, crops, outcomes }: Sources) {
  const toLine = (crop: Crop) => lineOf(crop, outcomes[crop.id]);
  const removed = new Set(crops.present.filter((crop) => crop.removed).map((crop) => crop.id));
  const [own, groups]: [Line[], Line[]] = [[], []];
  let known = found ?? [];
  for (const crop of crops.present) {
    const isInside = ({ id, quad }: Crop) => !removed.has(id) && holds(crop.quad, quad);
    const more = maySplit(crop) ? withInner(known, outcomes[crop.id]?.inner?.crops.filter(isInside) ?? []) : [];
    if (more.filter(isInside).length > 1) {
      known = more;
      groups.push(lineOf(crop, outcomes[crop.id], true));
    } else {
      own.push(toLine(crop));
    }
  }
  return { lines: arrange(known.map(toLine), own), groups };
}

let last: (Sources & ReturnType<typeof derive>) | undefined;

/** Many views ask on every move of a box, so the last answer is kept. */
function derived({ found, crops, outcomes }: Sources) {
  if (last?.found !== found || last.crops !== crops || last.outcomes !== outcomes) {
    last = { found, crops, outcomes, ...derive({ found, crops, outcomes }) };
  }
  return last;
}

/** Every line of text, in reading order. */
export const linesOf = (work: Work) => derived(work).lines;

export function lineById(work: Work, id: string | null | undefined) {
  const { lines, groups } = derived(work);
  return [...lines, ...groups].find((line) => line.crop.id === id);
}

export const selectedLine = (work: Work) => lineById(work, work.selectedId);

export const useLines = () => useWork(linesOf);

export const useSelectedLine = () => useWork(selectedLine);

/** The lines that a selection stands for: those inside it if it is a group, or else itself. */
export const membersOf = (selected: Line, lines: Line[]) =>
  selected.isGroup ? lines.filter((line) => holds(selected.crop.quad, inkOf(line))) : [selected];

export const allText = (lines: Line[]) => lines.flatMap((line) => line.text || []).join("\n");

export function correct({ crop, reading }: ReadLine, cells: Cell[], tag?: string) {
  putCrop({ ...crop, correction: { read: reading.text, cells } }, tag);
}
