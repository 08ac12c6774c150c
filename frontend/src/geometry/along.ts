import { fromUnit, toUnit } from "./perspective";
import { clamp, point, type Size } from "./point";
import { boundsOf, boxBetween, mapQuad, type Quad } from "./quad";

/** The rectified crop of a row or a column, and where it lies on the photo. */
export interface Track extends Size {
  quad: Quad<"image">;
  vertical: boolean;
}

export const lengthOf = (track: Track) => (track.vertical ? track.height : track.width);

export const thicknessOf = (track: Track) => (track.vertical ? track.width : track.height);

/** The square of the photo that is centred `position` pixels along the crop. */
export function windowAt(track: Track, position: number): Quad<"image"> {
  const corner = (offset: number, across: number) => {
    const along = clamp((position + offset * thicknessOf(track)) / lengthOf(track), 0, 1);
    return track.vertical ? point<"unit">(across, along) : point<"unit">(along, across);
  };
  return mapQuad(boxBetween(corner(-0.5, 0), corner(0.5, 1)), (at) => fromUnit(track.quad, at));
}

/** Where a part of the photo lies in the crop, as fractions of its width and height. */
export const boundsIn = (track: Track, quad: Quad<"image">) => boundsOf(quad.map((at) => toUnit(track.quad, at)));

export function nearestIndex(steps: { position: number }[], position: number) {
  const gaps = steps.map((step) => Math.abs(step.position - position));
  return gaps.indexOf(Math.min(...gaps));
}
