import { create } from "zustand";
import type { Problem } from "../api/types";

/** A message about the photo as a whole. It holds no wording, so that it follows a change of language. */
export type Notice =
  | { kind: "opening"; name: string }
  | { kind: "refused"; name: string; problem: Problem; retry: () => void }
  | { kind: "replaced" | "cleared"; undo: () => void }
  | { kind: "unsaved" };

export const useNotice = create<{ notice: Notice | null }>(() => ({ notice: null }));

export const notify = (notice: Notice | null) => useNotice.setState({ notice });
