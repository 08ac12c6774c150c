import type { Figures } from "../api/types";

export const MODES = ["fgk", "primed", "bwt"] as const;
export type Mode = (typeof MODES)[number];

/** One text, compressed in every mode. */
export type Comparison = Record<Mode, Figures>;
