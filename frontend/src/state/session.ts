import { loadPhoto } from "../photo/load";
import type { PhotoFile } from "../photo/photo";
import { startHistory } from "./history";
import { newId } from "./id";
import { notify } from "./notice";
import { showTab } from "./panel";
import { retryFailed } from "./reader";
import { showPhoto, useViewing } from "./viewing";
import { NO_WORK, readingAsFound, useWork, type Crop, type Work } from "./work";

/** The work on one page of a file. */
interface Sheet extends Pick<Work, "found" | "outcomes" | "selectedId"> {
  crops: Crop[];
  turns: number;
}

/** A file and all the work on it, as plain data. */
export interface Session extends Sheet {
  file: PhotoFile;
  otherPages: Record<number, Sheet>;
}

export const BLANK_SHEET: Sheet = { found: null, crops: [], outcomes: {}, selectedId: null, turns: 0 };

let otherPages: Session["otherPages"] = {};
let latest: Session | null = null;

export function currentSession(): Session | null {
  const { photo, found, crops, outcomes, selectedId } = useWork.getState();
  if (!photo) return null;
  // The other outcomes only explain a found line, and are large and quick to ask for again.
  const needed = (id: string) => crops.present.some((crop) => crop.id === id && !readingAsFound(crop));
  const kept = Object.fromEntries(Object.entries(outcomes).filter(([id]) => needed(id)));
  const { turns } = useViewing.getState().view;
  return { file: photo.file, otherPages, found, crops: crops.present, outcomes: kept, selectedId, turns };
}

/** The work in hand stays until the new photo is known to be good, and can be brought back afterwards. */
export async function openSession(session: Session) {
  const { file } = session;
  latest = session;
  notify({ kind: "opening", name: file.name });
  const { value: photo, problem } = await loadPhoto(file);
  if (latest !== session) return;
  if (!photo) return notify({ kind: "refused", name: file.name, problem, retry: () => void openSession(session) });

  const previous = currentSession();
  const turning = previous?.file.id === file.id;
  const { found, crops, outcomes, selectedId, turns, ...shown } = turning ? turnedTo(file, previous) : session;
  otherPages = shown.otherPages;
  useWork.setState({ ...NO_WORK, photo, found, crops: startHistory(crops), outcomes, selectedId });
  showPhoto(photo, turns);
  retryFailed();
  if (!turning) showTab("line");
  const worthKeeping = previous && [previous, ...Object.values(previous.otherPages)].some(({ crops }) => crops.length);
  notify(worthKeeping && !turning ? { kind: "replaced", undo: () => void openSession(previous) } : null);
}

/** Puts the page in hand away, and takes out the one that `file` names. */
function turnedTo(file: PhotoFile, { file: left, otherPages, ...sheet }: Session): Session {
  const { [file.page]: taken = BLANK_SHEET, ...rest } = { ...otherPages, [left.page]: sheet };
  return { ...taken, file, otherPages: rest };
}

export function openFile(blob: File, crops: Crop[] = []) {
  const file = { id: newId(), name: blob.name, blob, page: 1, pages: 1 };
  return openSession({ ...BLANK_SHEET, file, otherPages: {}, crops, selectedId: crops[0]?.id ?? null });
}

export function turnToPage(page: number) {
  const session = currentSession();
  if (session) void openSession(turnedTo({ ...session.file, page, preview: undefined }, session));
}

export function clearSession() {
  const previous = currentSession();
  latest = null;
  useWork.setState(NO_WORK);
  notify(previous && { kind: "cleared", undo: () => void openSession(previous) });
}

// A large photo's bitmaps take hundreds of megabytes that the garbage collector does not see.
useWork.subscribe(({ photo }, { photo: old }) => {
  if (old && old !== photo) setTimeout(() => old.levels.forEach((level) => level.close()));
});
