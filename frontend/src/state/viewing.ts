import { create } from "zustand";
import { point, type Point, type Size } from "../geometry/point";
import type { Quad } from "../geometry/quad";
import { closeUp, fitView, pan, refit, resize, reveal, zoom, type Scene, type View } from "../geometry/view";

interface Viewing {
  scene: Scene;
  view: View;
  /** What one finger or the left button does. */
  tool: "crop" | "pan";
  /** The parts of the photo that the results point at, by the view that points. */
  spotlights: Record<string, Quad<"image">[]>;
}

const UNMEASURED: Scene = { image: { width: 1, height: 1 }, stage: { width: 1, height: 1 } };
const STAGE_CENTRE = point<"screen">(0, 0);

export const useViewing = create<Viewing>(() => ({
  scene: UNMEASURED,
  view: fitView(UNMEASURED, 0),
  tool: "crop",
  spotlights: {},
}));

const changeView = (change: (view: View, scene: Scene) => View) =>
  useViewing.setState(({ view, scene }) => ({ view: change(view, scene) }));

export const panBy = (by: Point<"screen">) => changeView((view, scene) => pan(view, by, scene));
export const zoomBy = (factor: number, anchor = STAGE_CENTRE) =>
  changeView((view, scene) => zoom(view, factor, anchor, scene));
export const zoomIn = () => zoomBy(1.4);
export const zoomOut = () => zoomBy(1 / 1.4);
export const fitPhoto = () => changeView((view, scene) => fitView(scene, view.turns));
export const turnPhotoTo = (turns: number) => changeView((view, scene) => refit(view, scene, scene, turns));
export const turnPhoto = () => turnPhotoTo((useViewing.getState().view.turns + 1) % 4);
export const lookAt = (line: Quad<"image">) => changeView((view, scene) => closeUp(view, line, scene));
export const bringIntoView = (quad: Quad<"image">) => changeView((view, scene) => reveal(view, quad, scene));
export const setTool = (tool: Viewing["tool"]) => useViewing.setState({ tool });
export const setSpotlight = (owner: string, quads: Quad<"image">[]) =>
  useViewing.setState(({ spotlights }) => ({ spotlights: { ...spotlights, [owner]: quads } }));

export function showPhoto({ width, height }: Size, turns: number) {
  const scene = { ...useViewing.getState().scene, image: { width, height } };
  useViewing.setState({ scene, view: fitView(scene, turns), tool: "crop" });
}

export function resizeStage(stage: Size) {
  useViewing.setState(({ view, scene }) => {
    const resized = { ...scene, stage };
    return { scene: resized, view: resize(view, scene, resized) };
  });
}
