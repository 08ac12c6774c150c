import type { Size } from "../geometry/point";

/** A photo as it was given, which is what gets stored. */
export interface PhotoFile {
  id: string;
  name: string;
  blob: Blob;
  /** The one that is open. Counts from 1. */
  page: number;
  pages: number;
  /** The server's JPEG of that page, if the browser cannot draw `blob`. */
  preview?: Blob;
}

export interface Photo extends Size {
  file: PhotoFile;
  /** The full image, then each half the size of the last: no draw touches many more pixels than it shows. */
  levels: [ImageBitmap, ...ImageBitmap[]];
}

/** Shows through a transparent image, whether its text is black or white. */
export const BACKDROP = "#aaa";
const SMALLEST_LEVEL = 800;

export const drawable = (file: PhotoFile) => file.preview ?? file.blob;

/** Rejects if the browser cannot draw the file. */
export async function decodePhoto(file: PhotoFile): Promise<Photo> {
  let level = await createImageBitmap(drawable(file), { imageOrientation: "from-image" });
  const photo: Photo = { file, width: level.width, height: level.height, levels: [level] };
  while (Math.max(level.width, level.height) > 2 * SMALLEST_LEVEL) {
    const [resizeWidth, resizeHeight] = [Math.ceil(level.width / 2), Math.ceil(level.height / 2)];
    level = await createImageBitmap(level, { resizeWidth, resizeHeight, resizeQuality: "low" });
    photo.levels.push(level);
  }
  return photo;
}

/** The smallest level that has a pixel for each one drawn at `scale`. */
export const levelFor = (photo: Photo, scale: number) =>
  photo.levels.findLast((level) => level.width >= photo.width * scale) ?? photo.levels[0];
