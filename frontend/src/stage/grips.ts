import type { Grip } from "../geometry/reshape";
import { useWork, type Crop } from "../state/work";

/** Marks an element as a part of a box that can be held. */
export const gripAttributes = (cropId: string, grip: Grip) => ({
  "data-crop": cropId,
  "data-grip": JSON.stringify(grip),
});

/** The part of a box that an event landed on. */
export function gripAt(target: EventTarget): { crop: Crop; grip: Grip } | undefined {
  const marks = (target as Element).closest<SVGElement>("[data-grip]")?.dataset;
  const crop = useWork.getState().crops.present.find(({ id }) => id === marks?.crop);
  return crop && { crop, grip: JSON.parse(marks!.grip!) as Grip };
}
