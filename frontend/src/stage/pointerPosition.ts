import { point } from "../geometry/point";

export function pointerPosition(event: { clientX: number; clientY: number }, surface: Element) {
  const { left, top, width, height } = surface.getBoundingClientRect();
  return point<"screen">(event.clientX - left - width / 2, event.clientY - top - height / 2);
}
