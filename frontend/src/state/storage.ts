import { clear, createStore, entries, setMany } from "idb-keyval";
import { notify } from "./notice";
import { BLANK_SHEET, currentSession, openSession, type Session } from "./session";
import { useViewing } from "./viewing";
import { useWork } from "./work";

/** Raise this when `Session` or a reading changes shape: the photo is then restored without its lines. */
const VERSION = 2;

// A field to a key, so that a keystroke does not write the photo and its found lines again.
type Stored = Partial<Session & { version: number }>;

const store = createStore("yomitori", "session");
const otherTabs = new BroadcastChannel("yomitori");
let stored: Stored = {};
let warned = false;

async function restore() {
  stored = Object.fromEntries(await entries<string>(store));
  const { file, version } = stored;
  if (file) await openSession(version === VERSION ? (stored as Session) : { ...BLANK_SHEET, file, otherPages: {} });
}

async function write() {
  const [before, session] = [stored, currentSession()];
  stored = session ? { ...session, version: VERSION } : {};
  const changed = Object.entries(stored).filter(([key, value]) => value !== before[key as keyof Stored]);
  await (session ? setMany(changed, store) : clear(store));
  otherTabs.postMessage("written");
}

function giveUp() {
  stored = {};
  if (!warned) notify({ kind: "unsaved" });
  warned = true;
}

const save = () => void write().catch(giveUp);

/** An empty tab must not clear what another has stored. */
const saveIfOpen = () => useWork.getState().photo && save();

/** Brings back the last session, and from then on stores every change. */
export async function startStorage() {
  await restore().catch(giveUp);
  useWork.subscribe(({ photo, adjusting }, before) => (photo ?? before.photo) && !adjusting && save());
  useViewing.subscribe(({ view }, before) => view.turns !== before.view.turns && saveIfOpen());
  // Tabs share the store, and it belongs to the one in front: that is the one that may be reloaded.
  otherTabs.onmessage = () => (stored = {});
  addEventListener("focus", saveIfOpen);
}
