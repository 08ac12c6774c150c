import { useEffect, useRef, type MouseEvent, type PointerEvent } from "react";
import { distance, midpoint, subtract, type Point } from "../geometry/point";
import { panBy, useViewing, zoomBy } from "../state/viewing";
import { select } from "../state/work";
import { drawing, panning, reshaping, type Gesture } from "./gestures";
import { gripAt, lineAt } from "./grips";
import { pointerPosition } from "./pointerPosition";

const CLICK_SLOP = 5; // a press that moves less than this is a click

interface Press {
  gesture: Gesture;
  from: Point<"screen">;
  moved: boolean;
}

/** Turns pointer events into gestures: one pointer selects, draws, reshapes or pans, and two pinch. */
export function usePointers() {
  const pointers = useRef(new Map<number, Point<"screen">>()).current;
  const press = useRef<Press | null>(null);
  const spaceHeld = useRef(false);

  useEffect(() => {
    const listening = new AbortController();
    const onKey = (event: KeyboardEvent) => {
      if (event.key === " ") spaceHeld.current = event.type === "keydown";
      if (event.key !== "Escape") return;
      press.current?.gesture.cancel();
      press.current = null;
    };
    addEventListener("keydown", onKey, listening);
    addEventListener("keyup", onKey, listening);
    addEventListener("blur", () => (spaceHeld.current = false), listening);
    return () => listening.abort();
  }, []);

  function gestureFor(event: PointerEvent, at: Point<"screen">): Gesture {
    if (event.button !== 0 || spaceHeld.current || useViewing.getState().tool === "pan") return panning(at);
    const held = gripAt(event.target);
    return held ? reshaping(held.crop, held.grip, at) : drawing(at);
  }

  function onPointerDown(event: PointerEvent) {
    const at = pointerPosition(event, event.currentTarget);
    event.currentTarget.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, at);
    press.current?.gesture.cancel(); // a second finger: the first was not drawing after all
    press.current = pointers.size === 1 ? { gesture: gestureFor(event, at), from: at, moved: false } : null;
  }

  function onPointerMove(event: PointerEvent) {
    const from = pointers.get(event.pointerId);
    if (!from) return;
    const to = pointerPosition(event, event.currentTarget);
    pointers.set(event.pointerId, to);
    const other = [...pointers].find(([id]) => id !== event.pointerId)?.[1];
    if (other) {
      panBy(subtract(midpoint(to, other), midpoint(from, other)));
      zoomBy(distance(to, other) / (distance(from, other) || 1), midpoint(to, other));
    } else if (press.current) {
      press.current.moved ||= distance(to, press.current.from) >= CLICK_SLOP;
      if (press.current.moved) press.current.gesture.move(to);
    }
  }

  function release(event: PointerEvent, ending: "finish" | "cancel") {
    pointers.delete(event.pointerId);
    if (ending === "finish" && press.current?.moved === false && event.button === 0) select(lineAt(event));
    press.current?.gesture[ending]();
    press.current = null;
  }

  return {
    onPointerDown,
    onPointerMove,
    onPointerUp: (event: PointerEvent) => release(event, "finish"),
    onPointerCancel: (event: PointerEvent) => release(event, "cancel"),
    onContextMenu: (event: MouseEvent) => event.preventDefault(), // the right button pans
  };
}
