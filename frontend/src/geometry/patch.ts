import { point, type Point, type Size } from "./point";
import { boundsOf, sizeOf, type Quad } from "./quad";

/** The part of the photo that is sent in place of the whole: `source` in image pixels, drawn at `size`. */
export interface Patch {
  source: { left: number; top: number } & Size;
  size: Size;
}

const MARGIN = 0.25; // of the box's thickness: the server may widen a box that clips its line
const THICKEST = 160; // pixels: the reader works at 32, so this keeps full detail even in a very loose box
const LONGEST = 4096;

export function patchAround(quad: Quad<"image">, image: Size): Patch {
  const box = sizeOf(quad);
  const thickness = Math.min(box.width, box.height);
  const bounds = boundsOf(quad);
  const left = Math.max(0, Math.floor(bounds.left - MARGIN * thickness));
  const top = Math.max(0, Math.floor(bounds.top - MARGIN * thickness));
  const width = Math.min(image.width, Math.ceil(bounds.right + MARGIN * thickness)) - left;
  const height = Math.min(image.height, Math.ceil(bounds.bottom + MARGIN * thickness)) - top;
  const scale = Math.min(1, THICKEST / thickness, LONGEST / Math.max(width, height));
  return {
    source: { left, top, width, height },
    size: { width: Math.ceil(width * scale), height: Math.ceil(height * scale) },
  };
}

export const toPatch = ({ source, size }: Patch, [x, y]: Point<"image">) =>
  point<"patch">(((x - source.left) * size.width) / source.width, ((y - source.top) * size.height) / source.height);

export const fromPatch = ({ source, size }: Patch, [x, y]: Point<"patch">) =>
  point<"image">(source.left + (x * source.width) / size.width, source.top + (y * source.height) / size.height);
