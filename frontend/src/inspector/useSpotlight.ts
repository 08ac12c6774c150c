import { useEffect, useId } from "react";
import type { Quad } from "../geometry/quad";
import { setSpotlight } from "../state/viewing";

/** Lights up these parts of the photo for as long as they are given. */
export function useSpotlight(quads: Quad<"image">[] = []) {
  const owner = useId();
  useEffect(() => {
    if (!quads.length) return;
    setSpotlight(owner, quads);
    return () => setSpotlight(owner, []);
  }, [owner, quads]);
}
