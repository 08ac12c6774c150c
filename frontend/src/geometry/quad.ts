import { cross, distance, midpoint, point, subtract, type Point, type Size, type Space } from "./point";

/** Four corners, clockwise from the text's top left. */
export type Quad<S extends Space> = readonly [Point<S>, Point<S>, Point<S>, Point<S>];

/** Names a corner, or the edge that runs clockwise from it. */
export type Corner = 0 | 1 | 2 | 3;
export const CORNERS: readonly Corner[] = [0, 1, 2, 3];
export const nextCorner = (corner: Corner, steps = 1) => ((corner + steps) % 4) as Corner;

export interface Bounds extends Size {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export function mapQuad<From extends Space, To extends Space>(
  [a, b, c, d]: Quad<From>,
  map: (corner: Point<From>, index: Corner) => Point<To>,
): Quad<To> {
  return [map(a, 0), map(b, 1), map(c, 2), map(d, 3)];
}

/** The upright rectangle with `a` and `b` as opposite corners, whichever way round they are. */
export function boxBetween<S extends Space>(a: Point<S>, b: Point<NoInfer<S>>): Quad<S> {
  const { left, top, right, bottom } = boundsOf([a, b]);
  return [point(left, top), point(right, top), point(right, bottom), point(left, bottom)];
}

export const wholeOf = ({ width, height }: Size) => boxBetween(point<"image">(0, 0), point<"image">(width, height));

export function boundsOf<S extends Space>(points: readonly Point<S>[]): Bounds {
  const xs = points.map(([x]) => x);
  const ys = points.map(([, y]) => y);
  const [left, top, right, bottom] = [Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys)];
  return { left, top, right, bottom, width: right - left, height: bottom - top };
}

export const centreOf = <S extends Space>([a, b, c, d]: Quad<S>) => midpoint(midpoint(a, c), midpoint(b, d));

export const edgeMiddle = <S extends Space>(quad: Quad<S>, edge: Corner) =>
  midpoint(quad[edge], quad[nextCorner(edge)]);

export const edgeVector = <S extends Space>(quad: Quad<S>, edge: Corner) =>
  subtract(quad[nextCorner(edge)], quad[edge]);

export const shortestEdge = <S extends Space>(quad: Quad<S>) =>
  Math.min(...CORNERS.map((edge) => distance(quad[edge], quad[nextCorner(edge)])));

/** The size of the rectangle that the quad straightens into. */
export function sizeOf<S extends Space>([a, b, c, d]: Quad<S>): Size {
  return { width: (distance(a, b) + distance(d, c)) / 2, height: (distance(a, d) + distance(b, c)) / 2 };
}

/** False for a quad that is dented, twisted or mirrored, none of which is a view of a rectangle. */
export const isConvexClockwise = <S extends Space>(quad: Quad<S>) =>
  CORNERS.every((edge) => cross(edgeVector(quad, edge), edgeVector(quad, nextCorner(edge))) > 0);
