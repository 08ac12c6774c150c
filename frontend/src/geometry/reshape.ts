import { add, clamp, clampToImage, dot, normalise, point, times, type Point, type Size } from "./point";
import {
  boundsOf,
  edgeVector,
  isConvexClockwise,
  mapQuad,
  nextCorner,
  shortestEdge,
  type Corner,
  type Quad,
} from "./quad";

/** The part of a box that is held. */
export type Grip = { kind: "body" } | { kind: "edge" | "corner"; index: Corner };

const SHORTEST_EDGE = 4; // image pixels: nothing smaller holds a character

export const isReadable = (quad: Quad<"image">) => isConvexClockwise(quad) && shortestEdge(quad) >= SHORTEST_EDGE;

/** The box after its grip is pulled `by`, kept inside the image; null if that would collapse or twist it. */
export function reshape(quad: Quad<"image">, grip: Grip, by: Point<"image">, image: Size): Quad<"image"> | null {
  const pulled = mapQuad(pull(quad, grip, by, image), (corner) => clampToImage(corner, image));
  return isReadable(pulled) ? pulled : null;
}

function pull(quad: Quad<"image">, grip: Grip, by: Point<"image">, image: Size): Quad<"image"> {
  switch (grip.kind) {
    case "body":
      return slide(quad, by, image);
    case "edge":
      return pullEdge(quad, grip.index, by);
    case "corner":
      return mapQuad(quad, (corner, index) => (index === grip.index ? add(corner, by) : corner));
  }
}

/** Stops at the image's border rather than being squashed against it. */
function slide(quad: Quad<"image">, [x, y]: Point<"image">, image: Size): Quad<"image"> {
  const { left, top, right, bottom } = boundsOf(quad);
  const by = point<"image">(clamp(x, -left, image.width - right), clamp(y, -top, image.height - bottom));
  return mapQuad(quad, (corner) => add(corner, by));
}

/** Each end of the edge runs along the side that it lies on, so that the perspective is kept. */
function pullEdge(quad: Quad<"image">, edge: Corner, by: Point<"image">): Quad<"image"> {
  return mapQuad(quad, (corner, index) => {
    if (index !== edge && index !== nextCorner(edge)) return corner;
    const side = normalise(edgeVector(quad, index === edge ? nextCorner(edge, 3) : index));
    return add(corner, times(side, dot(by, side)));
  });
}
