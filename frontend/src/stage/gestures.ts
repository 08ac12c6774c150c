import { clampToImage, subtract, type Point } from "../geometry/point";
import { boxBetween, mapQuad } from "../geometry/quad";
import { isReadable, reshape, type Grip } from "../geometry/reshape";
import { toImage, toScreen } from "../geometry/view";
import { newId } from "../state/id";
import { panBy, useViewing } from "../state/viewing";
import { abandon, newCrop, putCrop, setAdjusting, type Crop } from "../state/work";

/** What one pointer is doing, from its press to its release. */
export interface Gesture {
  move(to: Point<"screen">): void;
  finish(): void;
  cancel(): void;
}

const under = (at: Point<"screen">) => toImage(useViewing.getState().view, at);

export function panning(from: Point<"screen">): Gesture {
  return {
    move(to) {
      panBy(subtract(to, from));
      from = to;
    },
    finish() {},
    cancel() {},
  };
}

export function drawing(from: Point<"screen">): Gesture {
  const [id, anchor] = [newId(), under(from)]; // on the photo, which the wheel may move meanwhile
  return editing((to) => {
    const { view, scene } = useViewing.getState();
    const quad = mapQuad(boxBetween(toScreen(view, anchor), to), (corner) => clampToImage(under(corner), scene.image));
    return isReadable(quad) ? newCrop(quad, id) : null;
  });
}

export function reshaping(crop: Crop, grip: Grip, from: Point<"screen">): Gesture {
  const anchor = under(from);
  return editing((to) => {
    const quad = reshape(crop.quad, grip, subtract(under(to), anchor), useViewing.getState().scene.image);
    return quad && { ...crop, quad };
  });
}

/** One undo step. Where `cropAt` gives null, the box keeps its last good shape. */
function editing(cropAt: (to: Point<"screen">) => Crop | null): Gesture {
  const tag = newId();
  return {
    move(to) {
      const crop = cropAt(to);
      if (!crop) return;
      setAdjusting(true);
      putCrop(crop, tag);
    },
    finish: () => setAdjusting(false),
    cancel() {
      abandon(tag);
      setAdjusting(false);
    },
  };
}
