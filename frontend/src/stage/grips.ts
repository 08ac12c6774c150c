import type { Grip } from "../geometry/reshape";
import { lineById } from "../state/lines";
import { useWork, type Crop } from "../state/work";

/** Marks an element as a part of a box that can be held. */
export const gripAttributes = (cropId: string, grip: Grip) => ({
  "data-crop": cropId,
  "data-grip": JSON.stringify(grip),
});

/** The part of a box that an event landed on. */
export function gripAt(target: EventTarget): { crop: Crop; grip: Grip } | undefined {
  const marks = (target as Element).closest<SVGElement>("[data-grip]")?.dataset;
  const crop = lineById(useWork.getState(), marks?.crop)?.crop;
  return crop && { crop, grip: JSON.parse(marks!.grip!) as Grip };
}

/** The line that a click means, looking through the selected box's handles, which overhang its neighbours. */
export function lineAt({ clientX, clientY }: { clientX: number; clientY: number }): string | null {
  const marks = document
    .elementsFromPoint(clientX, clientY)
    .map((element) => element.closest("[data-line], [data-crop]"));
  const marked = (name: string) => marks.find((mark) => mark?.hasAttribute(name))?.getAttribute(name);
  return marked("data-line") ?? marked("data-crop") ?? null;
}
