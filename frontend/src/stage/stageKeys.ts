import type { KeyboardEvent } from "react";
import { ARROWS } from "../controls/keys";
import { point, times, type Point } from "../geometry/point";
import { CORNERS, edgeMiddle, type Corner, type Quad } from "../geometry/quad";
import { reshape, type Grip } from "../geometry/reshape";
import { quadToScreen, stepToImage } from "../geometry/view";
import { selectedLine } from "../state/lines";
import { bringIntoView, panBy, useViewing } from "../state/viewing";
import { putCrop, select, setAdjusting, useWork } from "../state/work";
import { drawing } from "./gestures";
import { gripAt } from "./grips";

const NUDGE = 6;
const FINE_NUDGE = 1;
const PAN_STEP = 48;
const NEW_BOX = point<"screen">(90, 22); // its bottom right corner, from the centre of the stage

let nudging = false;

/** Everything that a pointer can do on the photo, by keyboard. */
export function onStageKeyDown(event: KeyboardEvent) {
  if (event.ctrlKey || event.metaKey) return;
  const arrow = ARROWS[event.key];
  if (arrow) onArrow(event, point(...arrow));
  else if (event.key === "Enter") addBox();
  else if (event.key === "Escape" && !useWork.getState().adjusting) select(null);
  else if (event.key !== " ") return; // Space is held to pan, and must not scroll the page
  event.preventDefault();
}

/** Also on blur, after which no key-up would arrive. */
export function onStageKeyUp() {
  if (nudging) setAdjusting(false);
  nudging = false;
}

function addBox() {
  const gesture = drawing(times(NEW_BOX, -1));
  gesture.move(NEW_BOX);
  gesture.finish();
}

function onArrow(event: KeyboardEvent, direction: Point<"screen">) {
  const crop = selectedLine(useWork.getState())?.crop;
  if (!crop) return panBy(times(direction, -PAN_STEP));

  const { view, scene } = useViewing.getState();
  const by = stepToImage(view, times(direction, event.altKey ? FINE_NUDGE : NUDGE));
  const grip: Grip =
    gripAt(event.target)?.grip ??
    (event.shiftKey ? farEdge(quadToScreen(view, crop.quad), direction) : { kind: "body" });
  const quad = reshape(crop.quad, grip, by, scene.image);
  if (!quad) return;
  nudging = true;
  setAdjusting(true);
  putCrop({ ...crop, quad }, `nudge ${crop.id}`);
  bringIntoView(quad);
}

/** The right edge for a sideways arrow and the bottom one otherwise, as seen, however the photo is turned. */
function farEdge(quad: Quad<"screen">, direction: Point<"screen">): Grip {
  const reach = (edge: Corner) => edgeMiddle(quad, edge)[direction[0] ? 0 : 1];
  return { kind: "edge", index: CORNERS.reduce((far, edge) => (reach(edge) > reach(far) ? edge : far)) };
}
