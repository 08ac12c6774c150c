import { UNREACHABLE } from "../api/client";
import { point } from "../geometry/point";
import { boxBetween } from "../geometry/quad";
import { notify } from "../state/notice";
import { openFile } from "../state/session";
import { newCrop } from "../state/work";
import cafe from "./cafe.webp";
import diner from "./diner.webp";
import izakaya from "./izakaya.webp";

const at = point<"image">;

/** Drawn by scripts/draw_images.py. Each opens with one line boxed, to show what to do. */
export const SAMPLES = [
  { name: "izakaya", url: izakaya, box: boxBetween(at(670, 145), at(754, 496)) },
  { name: "cafe", url: cafe, box: boxBetween(at(140, 585), at(720, 668)) },
  { name: "diner", url: diner, box: boxBetween(at(456, 136), at(556, 584)) },
] as const;

export async function openSample(sample: (typeof SAMPLES)[number]) {
  const response = await fetch(sample.url).catch(() => null);
  const name = `${sample.name}.webp`;
  if (response?.ok) await openFile(new File([await response.blob()], name), [newCrop(sample.box)]);
  else notify({ kind: "refused", name, problem: UNREACHABLE, retry: () => void openSample(sample) });
}
