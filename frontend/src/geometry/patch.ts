import { point, type Point, type Size } from "./point";
import { boundsOf, sizeOf, type Quad } from "./quad";

/** The part of the photo that is sent in place of the whole: `source` in image pixels, drawn at `size`. */
export interface Patch {
  source: { left: number; top: number } & Size;
  size: Size;
}

const MARGIN = 0.25; // of the box's thickness: the server's resampling reaches past the box's edge
const THICKEST = 160; // pixels: the reader works at 32, so this keeps full detail even in a very loose box
const LONGEST = 4096;
const PAGE_PIXELS = 13e6; // a phone's usual photo goes whole, and iOS draws no canvas past 16.7 million
const PAGE_SIDE = 16_384;

/** For reading one line. */
export function patchAround(quad: Quad<"image">, image: Size): Patch {
  const box = sizeOf(quad);
  const thickness = Math.min(box.width, box.height);
  const source = surroundings(quad, MARGIN * thickness, image);
  return scaled(source, Math.min(THICKEST / thickness, LONGEST / Math.max(source.width, source.height)));
}

/** For finding lines, however small. */
export function patchOver(quad: Quad<"image">, image: Size): Patch {
  const source = surroundings(quad, 0, image);
  const { width, height } = source;
  return scaled(source, Math.min(Math.sqrt(PAGE_PIXELS / (width * height)), PAGE_SIDE / Math.max(width, height)));
}

function surroundings(quad: Quad<"image">, margin: number, image: Size): Patch["source"] {
  const bounds = boundsOf(quad);
  const left = Math.max(0, Math.floor(bounds.left - margin));
  const top = Math.max(0, Math.floor(bounds.top - margin));
  const width = Math.min(image.width, Math.ceil(bounds.right + margin)) - left;
  const height = Math.min(image.height, Math.ceil(bounds.bottom + margin)) - top;
  return { left, top, width, height };
}

function scaled(source: Patch["source"], largestScale: number): Patch {
  const scale = Math.min(1, largestScale);
  return { source, size: { width: Math.ceil(source.width * scale), height: Math.ceil(source.height * scale) } };
}

export const toPatch = ({ source, size }: Patch, [x, y]: Point<"image">) =>
  point<"patch">(((x - source.left) * size.width) / source.width, ((y - source.top) * size.height) / source.height);

export const fromPatch = ({ source, size }: Patch, [x, y]: Point<"patch">) =>
  point<"image">(source.left + (x * source.width) / size.width, source.top + (y * source.height) / size.height);
