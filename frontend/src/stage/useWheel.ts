import { useEffect, type RefObject } from "react";
import { clamp, point } from "../geometry/point";
import { panBy, zoomBy } from "../state/viewing";
import { pointerPosition } from "./pointerPosition";

const PIXELS_PER_LINE = 32;
const LARGEST_STEP = 0.3; // of the scale's logarithm, so that one notch of any wheel is about the same

/** The wheel zooms about the pointer; scrolling sideways, or with Shift, pans. */
export function useWheel(surface: RefObject<HTMLElement | null>) {
  useEffect(() => {
    const element = surface.current!;
    function onWheel(event: WheelEvent) {
      event.preventDefault();
      const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : PIXELS_PER_LINE;
      const [x, y] = [event.deltaX * unit, event.deltaY * unit];
      if (event.shiftKey || Math.abs(x) > Math.abs(y)) return panBy(point(-x, -y));
      const rate = event.ctrlKey ? 0.01 : 0.002; // a trackpad's pinch arrives as small steps with Ctrl
      zoomBy(Math.exp(clamp(-y * rate, -LARGEST_STEP, LARGEST_STEP)), pointerPosition(event, element));
    }
    // React's own wheel listener is passive, and so cannot stop the page from scrolling.
    element.addEventListener("wheel", onWheel, { passive: false });
    return () => element.removeEventListener("wheel", onWheel);
  }, [surface]);
}
