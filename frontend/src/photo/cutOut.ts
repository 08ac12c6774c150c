import type { Patch } from "../geometry/patch";
import { BACKDROP, levelFor, type Photo } from "./photo";

function draw(photo: Photo, { source, size }: Patch, backdrop = "transparent") {
  const canvas = Object.assign(document.createElement("canvas"), size);
  const context = canvas.getContext("2d", { willReadFrequently: true })!;
  context.fillStyle = backdrop;
  context.fillRect(0, 0, size.width, size.height);
  context.scale(size.width / source.width, size.height / source.height);
  context.drawImage(levelFor(photo, size.width / source.width), -source.left, -source.top, photo.width, photo.height);
  return canvas;
}

/** For one line. Not through toBlob: Chromium runs that when it is idle, which it is not while a box is being drawn. */
export function cutOutPng(photo: Photo, patch: Patch): Blob {
  const bytes = atob(draw(photo, patch).toDataURL("image/png").split(",")[1]!);
  return new Blob([new Uint8Array(bytes.length).map((_, index) => bytes.charCodeAt(index))], { type: "image/png" });
}

/** For a page, which would be too large as a PNG and too slow to encode all at once. */
export function cutOutJpeg(photo: Photo, patch: Patch): Promise<Blob> {
  const canvas = draw(photo, patch, BACKDROP);
  return new Promise((resolve) => canvas.toBlob((blob) => resolve(blob ?? new Blob()), "image/jpeg", 0.95));
}
