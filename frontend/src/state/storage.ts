import { clear, createStore, getMany, setMany } from "idb-keyval";
import type { PhotoFile } from "../photo/photo";
import { notify } from "./notice";
import { blankSession, currentSession, openSession, type Session } from "./session";
import { useViewing } from "./viewing";
import { useWork } from "./work";

/** Raise this when `Session` or a reading changes shape: the photo is then restored without its lines. */
const VERSION = 1;

// Stored apart from the photo, which is large and written only once.
type StoredWork = Omit<Session, "file"> & { version: number; photoId: string };

const store = createStore("yomitori", "session");
let storedPhotoId: string | undefined;
let warned = false;

async function restore() {
  const [file, work] = (await getMany(["photo", "work"], store)) as [PhotoFile?, StoredWork?];
  if (!file) return;
  storedPhotoId = file.id;
  const belongs = work?.version === VERSION && work.photoId === file.id; // another tab may have written one of them
  await openSession(belongs ? { ...work, file } : blankSession(file));
}

async function save() {
  const session = currentSession();
  const photoIsStored = session?.file.id === storedPhotoId;
  storedPhotoId = session?.file.id;
  if (!session) return clear(store);
  const { file, ...rest } = session;
  const entries: [string, unknown][] = [["work", { ...rest, version: VERSION, photoId: file.id } satisfies StoredWork]];
  if (!photoIsStored) entries.push(["photo", file]);
  await setMany(entries, store);
}

function warnOnce() {
  if (!warned) notify({ kind: "unsaved" });
  warned = true;
}

/** Brings back the last session, and from then on stores every change. */
export async function startStorage() {
  await restore().catch(warnOnce);
  useWork.subscribe(({ adjusting }) => adjusting || save().catch(warnOnce));
  useViewing.subscribe(({ view }, before) => view.turns === before.view.turns || save().catch(warnOnce));
}
