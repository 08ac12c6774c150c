import { create } from "zustand";

/** A message about the photo as a whole. It holds no wording, so that it follows a change of language. */
export type Notice =
  | { kind: "opening"; name: string }
  | { kind: "refused"; name: string; cause: "empty" | "needsConverting" | "notImage" }
  | { kind: "unfetched"; retry: () => void }
  | { kind: "replaced" | "cleared"; undo: () => void }
  | { kind: "unsaved" };

export const useNotice = create<{ notice: Notice | null }>(() => ({ notice: null }));

export const notify = (notice: Notice | null) => useNotice.setState({ notice });
