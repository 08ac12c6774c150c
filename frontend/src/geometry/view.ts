import { add, clamp, clampToImage, point, subtract, times, type Point, type Size, type Space } from "./point";
import { boundsOf, centreOf, mapQuad, shortestEdge, type Quad } from "./quad";

/** How the photo lies on the stage. */
export interface View {
  /** The point of the photo that is at the centre of the stage. */
  centre: Point<"image">;
  /** Screen pixels to an image pixel. */
  scale: number;
  /** Clockwise quarter turns, 0 to 3. */
  turns: number;
}

/** The two sizes that a view is limited by. */
export interface Scene {
  image: Size;
  stage: Size;
}

const FILL = 0.94; // leaves room to start a box at the photo's very edge
const LARGEST_SCALE = 12;
const LEGIBLE = 22; // screen pixels across a line

function turn<To extends Space>([x, y]: Point<Space>, turns: number): Point<To> {
  for (let left = (turns + 4) % 4; left > 0; left--) [x, y] = [-y, x];
  return point(x, y);
}

export const toScreen = (view: View, at: Point<"image">) =>
  times(turn<"screen">(subtract(at, view.centre), view.turns), view.scale);

export const toImage = (view: View, at: Point<"screen">) => add(view.centre, stepToImage(view, at));

/** As `toImage`, for a displacement. */
export const stepToImage = (view: View, step: Point<"screen">) =>
  times(turn<"image">(step, -view.turns), 1 / view.scale);

export const quadToScreen = (view: View, quad: Quad<"image">) => mapQuad(quad, (corner) => toScreen(view, corner));

export function fitView({ image, stage }: Scene, turns: number): View {
  const [width, height] = turns % 2 ? [image.height, image.width] : [image.width, image.height];
  const scale = FILL * Math.min(stage.width / width, stage.height / height);
  return { centre: point(image.width / 2, image.height / 2), scale, turns };
}

/** The centre stays on the photo, so that the photo cannot be lost off the stage. */
export function pan(view: View, by: Point<"screen">, { image }: Scene): View {
  return { ...view, centre: clampToImage(subtract(view.centre, stepToImage(view, by)), image) };
}

/** Zooms so that whatever is under `anchor` stays there. */
export function zoom(view: View, factor: number, anchor: Point<"screen">, scene: Scene): View {
  const fitted = fitView(scene, view.turns).scale;
  const zoomed = { ...view, scale: clamp(view.scale * factor, fitted / 2, Math.max(LARGEST_SCALE, fitted)) };
  return pan(zoomed, subtract(anchor, toScreen(zoomed, toImage(view, anchor))), scene);
}

/** The same part of the photo at the same share of the stage, after a turn or on a resized stage. */
export function refit(view: View, before: Scene, after: Scene, turns: number): View {
  return { ...view, turns, scale: (view.scale * fitView(after, turns).scale) / fitView(before, view.turns).scale };
}

/** A stage that only gets shorter, as when a phone's results are pulled up, covers the photo rather than shrinking it. */
export function resize(view: View, before: Scene, after: Scene): View {
  if (after.stage.width !== before.stage.width) return refit(view, before, after, view.turns);
  const fitted = fitView(after, view.turns);
  return view.scale > fitted.scale ? view : fitted;
}

/** The view itself if it shows all of `quad`, or else one centred on it. */
export function reveal(view: View, quad: Quad<"image">, { stage }: Scene): View {
  const { left, top, right, bottom, width, height } = boundsOf(quadToScreen(view, quad));
  if (Math.max(-left, right) <= stage.width / 2 && Math.max(-top, bottom) <= stage.height / 2) return view;
  const shrink = Math.min(1, (FILL * stage.width) / width, (FILL * stage.height) / height);
  return { ...view, centre: centreOf(quad), scale: view.scale * shrink };
}

/** As `reveal`, and first zooms in on a line that is too small to read. */
export function closeUp(view: View, line: Quad<"image">, scene: Scene): View {
  const scale = LEGIBLE / shortestEdge(line);
  return reveal(view.scale < 0.75 * scale ? { ...view, centre: centreOf(line), scale } : view, line, scene);
}
