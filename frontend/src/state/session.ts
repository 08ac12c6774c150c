import { decodePhoto, type PhotoFile } from "../photo/photo";
import { startHistory } from "./history";
import { newId } from "./id";
import { notify } from "./notice";
import { showTab } from "./panel";
import { retryFailed } from "./reader";
import { showPhoto, useViewing } from "./viewing";
import { NO_WORK, useWork, type Crop, type Outcome } from "./work";

/** A photo and the work on it, as plain data. */
export interface Session {
  file: PhotoFile;
  crops: Crop[];
  outcomes: Record<string, Outcome>;
  selectedId: string | null;
  turns: number;
}

export const blankSession = (file: PhotoFile, crops: Crop[] = []): Session => ({
  file,
  crops,
  outcomes: {},
  selectedId: crops[0]?.id ?? null,
  turns: 0,
});

export function currentSession(): Session | null {
  const { photo, crops, outcomes, selectedId } = useWork.getState();
  if (!photo) return null;
  const living = Object.entries(outcomes).filter(([id]) => crops.present.some((crop) => crop.id === id));
  const { turns } = useViewing.getState().view;
  return { file: photo.file, crops: crops.present, outcomes: Object.fromEntries(living), selectedId, turns };
}

let latest: Session | null = null;

/** The work in hand stays until the new photo is known to be good, and can be brought back afterwards. */
export async function openSession(session: Session) {
  const { file, crops, outcomes, selectedId, turns } = session;
  latest = session;
  notify({ kind: "opening", name: file.name });
  const photo = await decodePhoto(file).catch(() => null);
  if (latest !== session) return;
  if (!photo) return notify({ kind: "refused", name: file.name, cause: whyRefused(file) });

  const previous = currentSession();
  showPhoto(photo, turns);
  showTab("line");
  useWork.setState({ ...NO_WORK, photo, crops: startHistory(crops), outcomes, selectedId });
  retryFailed();
  notify(previous?.crops.length ? { kind: "replaced", undo: () => void openSession(previous) } : null);
}

export const openFile = (file: File, crops?: Crop[]) =>
  openSession(blankSession({ id: newId(), name: file.name, blob: file }, crops));

export function clearSession() {
  const previous = currentSession();
  latest = null;
  useWork.setState(NO_WORK);
  notify(previous && { kind: "cleared", undo: () => void openSession(previous) });
}

function whyRefused({ name, blob }: PhotoFile) {
  if (blob.size === 0) return "empty";
  return /\.(hei[cf]|tiff?|pdf)$/i.test(name) ? "needsConverting" : "notImage";
}
