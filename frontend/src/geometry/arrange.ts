import { fromUnit, toUnit } from "./perspective";
import { distance, point, type Point } from "./point";
import { centreOf, edgeVector, sizeOf, type Quad } from "./quad";

const STOPS = [0.05, 0.15, 0.25, 0.35, 0.45, 0.55, 0.65, 0.75, 0.85, 0.95];

function isColumn(line: Quad<"image">) {
  const { width, height } = sizeOf(line);
  return height > width;
}

/** Points spread along a line's middle. */
function spine(line: Quad<"image">) {
  const column = isColumn(line);
  return STOPS.map((along) => fromUnit(line, column ? point(0.5, along) : point(along, 0.5)));
}

export const contains = (box: Quad<"image">, at: Point<"image">) =>
  toUnit(box, at).every((share) => share >= 0 && share <= 1);

/** Whether most of a line's length lies inside the box. */
export function holds(box: Quad<"image">, line: Quad<"image">) {
  const inside = spine(line).filter((at) => contains(box, at));
  return inside.length > STOPS.length / 2;
}

/** Where a line belongs among lines in reading order: just before or just after the nearest. */
export function placeAmong(lines: Quad<"image">[], line: Quad<"image">): number {
  if (!lines.length) return 0;
  const centre = centreOf(line);
  const gaps = lines.map((other) => Math.min(...spine(other).map((at) => distance(at, centre))));
  const nearest = gaps.indexOf(Math.min(...gaps));
  const [u, v] = toUnit(lines[nearest]!, centre);
  // Rows follow each other downwards, and columns leftwards.
  const [along, across] = isColumn(lines[nearest]!) ? [v, 1 - u] : [u, v];
  const follows = across > 1 || (across >= 0 && along > 0.5);
  return follows ? nearest + 1 : nearest;
}

/** The quarter turns that stand most of these lines upright. */
export function uprightTurns(lines: Quad<"image">[]): number {
  const votes = [0, 0, 0, 0];
  for (const [x, y] of lines.map((line) => edgeVector(line, 0))) {
    votes[(4 - Math.round(Math.atan2(y, x) / (Math.PI / 2))) % 4]!++;
  }
  return votes.indexOf(Math.max(...votes));
}
