import { useLayoutEffect, useState, type RefObject } from "react";
import type { Size } from "../geometry/point";

/** The element's size, known before it is first painted. */
export function useSize(ref: RefObject<HTMLElement | null>): Size | null {
  const [size, setSize] = useState<Size | null>(null);
  useLayoutEffect(() => {
    const element = ref.current!;
    const measure = () => {
      const { clientWidth: width, clientHeight: height } = element;
      if (width) setSize((size) => (size?.width === width && size.height === height ? size : { width, height }));
    };
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, [ref]);
  return size;
}
