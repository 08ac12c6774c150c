import { create } from "zustand";
import type { Explained, Reading } from "../api/readBox";
import type { PredictOptions, Problem } from "../api/types";
import type { Quad } from "../geometry/quad";
import type { Photo } from "../photo/photo";
import type { Correction } from "../text/cells";
import * as history from "./history";
import { newId } from "./id";

/** A box on the photo, and what the person decided about it. The readings follow from it. */
export interface Crop {
  id: string;
  quad: Quad<"image">;
  options: PredictOptions;
  correction?: Correction;
  /** How the server found it, if it was not drawn. */
  found?: { key: string; reading: Reading };
  /** The person said that it is one line, whatever it seems to hold. */
  oneLine?: boolean;
  /** Hides the found line with the same id. */
  removed?: boolean;
}

/** The answer to the request named `key`. After a failure, `explained` is the last one that succeeded. */
export interface Outcome {
  key: string;
  explained?: Explained;
  problem?: Problem;
  /** The lines that a closer look found in the box. They are of an earlier box until this `key` catches up. */
  inner?: { key: string; crops: Crop[] };
}

export interface Work {
  photo: Photo | null;
  /** The whole photo's lines, once the server has found them. They are never changed, only overridden by `crops`. */
  found: Crop[] | null;
  findProblem: Problem | null;
  /** The boxes that the person drew, and the found ones that they changed. Undo covers these. */
  crops: history.History<Crop[]>;
  outcomes: Record<string, Outcome>;
  selectedId: string | null;
  /** A box is being held, by pointer or by key. */
  adjusting: boolean;
}

export const NO_WORK: Work = {
  photo: null,
  found: null,
  findProblem: null,
  crops: history.startHistory([]),
  outcomes: {},
  selectedId: null,
  adjusting: false,
};

export const useWork = create<Work>(() => NO_WORK);

export const newCrop = (quad: Quad<"image">, id = newId()): Crop => ({
  id,
  quad,
  options: { direction: "auto", denoise: "auto", script: "print" },
});

/** Equal for two crops exactly when they would be read the same. */
export const requestKey = ({ quad, options }: Crop) => JSON.stringify([quad, options]);

export function foundCrop(reading: Reading): Crop {
  const crop = newCrop(reading.quad);
  return { ...crop, found: { key: requestKey(crop), reading } };
}

/** The page's reading of a found line. It stands until the box or its options change, so that a click alters no text. */
export const readingAsFound = (crop: Crop) =>
  crop.found && crop.found.key === requestKey(crop) ? crop.found.reading : undefined;

export const select = (selectedId: string | null) => useWork.setState({ selectedId });

export const setAdjusting = (adjusting: boolean) => useWork.setState({ adjusting });

/** Adds the crop, or replaces the one with its id, and selects it. */
export function putCrop(crop: Crop, tag?: string) {
  step((crops) => {
    const at = crops.present.findIndex(({ id }) => id === crop.id);
    return history.record(crops, at < 0 ? [...crops.present, crop] : crops.present.with(at, crop), tag);
  });
}

export function removeCrop(crop: Crop) {
  if (crop.found) return putCrop({ ...crop, removed: true });
  const others = ({ present }: Work["crops"]) => present.filter(({ id }) => id !== crop.id);
  step((crops) => history.record(crops, others(crops)));
}

export const undo = () => step(history.undo);
export const redo = () => step(history.redo);
export const abandon = (tag: string) => step((crops) => history.abandon(crops, tag));

/** Moves the history, and selects the crop that this changed, so that the change is seen. */
function step(move: (crops: Work["crops"]) => Work["crops"]) {
  useWork.setState(({ crops: before, selectedId }) => {
    const crops = move(before);
    const changed =
      crops.present.find((crop) => !before.present.includes(crop)) ??
      before.present.find((crop) => !crops.present.includes(crop));
    return { crops, selectedId: changed?.id ?? selectedId };
  });
}
