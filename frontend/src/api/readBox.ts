import { fromPatch, patchAround, toPatch } from "../geometry/patch";
import { mapQuad, type Quad } from "../geometry/quad";
import { cutOut } from "../photo/cutOut";
import type { Photo } from "../photo/photo";
import { predict, type Reply } from "./client";
import type { Prediction, PredictOptions } from "./types";

type Placed<Part> = Omit<Part, "quad"> & { quad: Quad<"image"> };

/** A prediction whose quads are in the photo's pixels rather than the patch's. */
export interface Reading extends Placed<Omit<Prediction, "chars" | "segments" | "crop">> {
  chars: Placed<Prediction["chars"][number]>[];
  segments: Placed<Prediction["segments"][number]>[];
  crop: Placed<Prediction["crop"]>;
}

/** Reads the line in a box, sending only the pixels around it. */
export async function readBox(
  photo: Photo,
  box: Quad<"image">,
  options: PredictOptions,
  signal: AbortSignal,
): Promise<Reply<Reading>> {
  const patch = patchAround(box, photo);
  const quad = mapQuad(box, (corner) => toPatch(patch, corner));
  const { value, problem } = await predict(cutOut(photo, patch), quad, options, signal);
  if (problem) return { problem };

  const place = <Part extends { quad: unknown }>(part: Part): Placed<Part> => ({
    ...part,
    quad: mapQuad(part.quad as Quad<"patch">, (corner) => fromPatch(patch, corner)),
  });
  const { chars, segments, crop } = value;
  return { value: { ...place(value), chars: chars.map(place), segments: segments.map(place), crop: place(crop) } };
}
