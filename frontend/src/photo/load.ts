import { preview, type Reply } from "../api/client";
import type { Problem } from "../api/types";
import { decodePhoto, type Photo, type PhotoFile } from "./photo";

export const EMPTY_FILE: Problem = { code: "empty_file", message: "" };
export const UNDRAWABLE: Problem = { code: "undrawable", message: "" };

// Safari draws these itself, but only their first page.
const hasPages = ({ name }: PhotoFile) => /\.(pdf|tiff?)$/i.test(name);

/** The browser draws what it can, and the server converts the rest: HEIC, TIFF and PDF. */
export async function loadPhoto(file: PhotoFile): Promise<Reply<Photo>> {
  if (!file.blob.size) return { problem: EMPTY_FILE };
  if (file.preview || !hasPages(file)) {
    const photo = await decodePhoto(file).catch(() => null);
    if (photo) return { value: photo };
    if (file.preview) return { problem: UNDRAWABLE };
  }
  const reply = await preview(file.blob, file.page);
  return reply.problem ? reply : loadPhoto({ ...file, ...reply.value });
}
