import type { Patch } from "../geometry/patch";
import { levelFor, type Photo } from "./photo";

/** The patch's pixels as a PNG. */
export function cutOut(photo: Photo, { source, size }: Patch): Blob {
  const canvas = Object.assign(document.createElement("canvas"), size);
  const context = canvas.getContext("2d", { willReadFrequently: true })!;
  context.scale(size.width / source.width, size.height / source.height);
  context.drawImage(levelFor(photo, size.width / source.width), -source.left, -source.top, photo.width, photo.height);
  // Not toBlob: Chromium runs that when it is idle, which it is not while a box is being drawn.
  const bytes = atob(canvas.toDataURL("image/png").split(",")[1]!);
  return new Blob([new Uint8Array(bytes.length).map((_, index) => bytes.charCodeAt(index))], { type: "image/png" });
}
