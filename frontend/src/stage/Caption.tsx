import { clamp } from "../geometry/point";
import { boundsOf } from "../geometry/quad";
import { quadToScreen } from "../geometry/view";
import { useSelectedLine } from "../state/lines";
import { useViewing } from "../state/viewing";

const GAP = 8;
const ROOM = 36;
const EM = 16;

/** The selected line's text, set beside it on the photo and running the same way, to compare at a glance. */
export function Caption() {
  const line = useSelectedLine();
  const view = useViewing((viewing) => viewing.view);
  const stage = useViewing((viewing) => viewing.scene.stage);
  if (!line?.text || line.problem) return null;

  const box = boundsOf(quadToScreen(view, line.crop.quad));
  const [left, right] = [box.left + stage.width / 2, box.right + stage.width / 2];
  const [top, bottom] = [box.top + stage.height / 2, box.bottom + stage.height / 2];
  if (right < 0 || bottom < 0 || left > stage.width || top > stage.height) return null;

  const vertical = line.reading?.direction === "vertical" && box.height > box.width;
  // It starts level with the line, or earlier if it would then run off the stage.
  const start = (edge: number, room: number) => clamp(edge, 4, Math.max(4, room - [...line.text].length * EM - ROOM));
  const place = vertical
    ? { top: start(top, stage.height), left: right + ROOM < stage.width ? right + GAP : left - ROOM }
    : { left: start(left, stage.width), top: top > ROOM ? top - ROOM : bottom + GAP };
  return (
    <span className="caption" lang="ja" data-vertical={vertical} data-waiting={line.waiting} style={place} aria-hidden>
      {line.text}
    </span>
  );
}
