import { useEffect } from "react";
import type { Quad } from "../geometry/quad";
import { setSpotlight, useViewing } from "../state/viewing";

/** Lights up `quad` on the photo for as long as it is given. */
export function useSpotlight(quad: Quad<"image"> | undefined) {
  useEffect(() => {
    if (!quad) return;
    setSpotlight(quad);
    return () => {
      if (useViewing.getState().spotlight === quad) setSpotlight(null);
    };
  }, [quad]);
}
