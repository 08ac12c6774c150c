import { create } from "zustand";
import type { Reading } from "../api/readBox";
import type { PredictOptions, Problem } from "../api/types";
import type { Quad } from "../geometry/quad";
import type { Photo } from "../photo/photo";
import type { Correction } from "../text/cells";
import * as history from "./history";
import { newId } from "./id";

/** What the person decided about one line. Undo covers this; the readings follow from it. */
export interface Crop {
  id: string;
  quad: Quad<"image">;
  options: PredictOptions;
  correction?: Correction;
}

/** The answer to the request named `key`. After a failure, `reading` is the last one that succeeded. */
export interface Outcome {
  key: string;
  reading?: Reading;
  problem?: Problem;
}

export interface Work {
  photo: Photo | null;
  crops: history.History<Crop[]>;
  outcomes: Record<string, Outcome>;
  selectedId: string | null;
  /** A box is being held, by pointer or by key. */
  adjusting: boolean;
}

export const NO_WORK: Work = {
  photo: null,
  crops: history.startHistory([]),
  outcomes: {},
  selectedId: null,
  adjusting: false,
};

export const useWork = create<Work>(() => NO_WORK);

export const newCrop = (quad: Quad<"image">, id = newId()): Crop => ({
  id,
  quad,
  options: { direction: "auto", denoise: "auto" },
});

/** Equal for two crops exactly when they would be read the same. */
export const requestKey = ({ quad, options }: Crop) => JSON.stringify([quad, options]);

export const selectedCrop = ({ crops, selectedId }: Work) => crops.present.find((crop) => crop.id === selectedId);

export const select = (selectedId: string | null) => useWork.setState({ selectedId });

export const setAdjusting = (adjusting: boolean) => useWork.setState({ adjusting });

/** Adds the crop, or replaces the one with its id, and selects it. */
export function putCrop(crop: Crop, tag?: string) {
  useWork.setState(({ crops }) => {
    const at = crops.present.findIndex(({ id }) => id === crop.id);
    const present = at < 0 ? [...crops.present, crop] : crops.present.with(at, crop);
    return { crops: history.record(crops, present, tag), selectedId: crop.id };
  });
}

export function removeCrop(id: string) {
  step((crops) =>
    history.record(
      crops,
      crops.present.filter((crop) => crop.id !== id),
    ),
  );
}

export function moveCrop(from: number, to: number) {
  step((crops) => history.record(crops, crops.present.toSpliced(from, 1).toSpliced(to, 0, crops.present[from]!)));
}

export const undo = () => step(history.undo);
export const redo = () => step(history.redo);
export const abandon = (tag: string) => step((crops) => history.abandon(crops, tag));

/** Moves the history, and selects the crop that this changed, so that the change is seen. */
function step(move: (crops: Work["crops"]) => Work["crops"]) {
  useWork.setState((work) => {
    const crops = move(work.crops);
    const changed = crops.present.find((crop) => !work.crops.present.includes(crop));
    const selected = changed ?? selectedCrop({ ...work, crops }) ?? crops.present.at(-1);
    return { crops, selectedId: selected?.id ?? null };
  });
}
