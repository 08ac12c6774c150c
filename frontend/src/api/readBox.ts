import { fromPatch, patchAround, patchOver, toPatch, type Patch } from "../geometry/patch";
import { mapQuad, type Quad } from "../geometry/quad";
import { cutOutJpeg, cutOutPng } from "../photo/cutOut";
import type { Photo } from "../photo/photo";
import { predict, readPage, type Reply } from "./client";
import type { Page, Prediction, PredictOptions } from "./types";

/** With its quad in the photo's pixels rather than the patch's. */
type Placed<Part> = Omit<Part, "quad"> & { quad: Quad<"image"> };

type PageLine = Page["lines"][number];

/** What a line says, character by character. */
export interface Reading extends Placed<Omit<PageLine, "chars">> {
  chars: Placed<PageLine["chars"][number]>[];
}

/** A reading together with the reasons for it. */
export interface Explained extends Reading, Omit<Prediction, keyof Reading | "segments" | "crop"> {
  segments: Placed<Prediction["segments"][number]>[];
  crop: Placed<Prediction["crop"]>;
}

const place = <Part extends { quad: unknown }>(patch: Patch, part: Part): Placed<Part> => ({
  ...part,
  quad: mapQuad(part.quad as Quad<"patch">, (corner) => fromPatch(patch, corner)),
});

const placeLine = (patch: Patch, line: PageLine): Reading => ({
  ...place(patch, line),
  chars: line.chars.map((char) => place(patch, char)),
});

/** Reads the line in a box, sending only the pixels around it. */
export async function readLine(
  photo: Photo,
  box: Quad<"image">,
  options: PredictOptions,
  words: string,
  signal: AbortSignal,
): Promise<Reply<Explained>> {
  const patch = patchAround(box, photo);
  const quad = mapQuad(box, (corner) => toPatch(patch, corner));
  const reply = await predict(cutOutPng(photo, patch), quad, options, words, signal);
  if (reply.problem) return reply;
  const { value } = reply;
  const segments = value.segments.map((segment) => place(patch, segment));
  return { value: { ...value, ...placeLine(patch, value), segments, crop: place(patch, value.crop) } };
}

/** Finds and reads every line in and around a box. It sends the pixels as drawn, so the outlines always fit them. */
export async function readLines(
  photo: Photo,
  box: Quad<"image">,
  words: string,
  signal: AbortSignal,
): Promise<Reply<Reading[]>> {
  const patch = patchOver(box, photo);
  const reply = await readPage(await cutOutJpeg(photo, patch), words, signal);
  return reply.problem ? reply : { value: reply.value.lines.map((line) => placeLine(patch, line)) };
}
