import type * as api from "../api/readBox";
import { uprightTurns } from "../geometry/arrange";
import { wholeOf } from "../geometry/quad";
import type { Photo } from "../photo/photo";
import { lineById, selectedLine } from "./lines";
import { turnPhotoTo } from "./viewing";
import { useWords } from "./words";
import { foundCrop, readingAsFound, requestKey, useWork, type Crop, type Outcome, type Work } from "./work";

const PAUSE_MS = 120; // a held box is read whenever it rests this long, and at once when it is let go

type Server = Pick<typeof api, "readLine" | "readLines">;

/** A request that the work is waiting for. It resolves to the step that takes its reply in. */
type Job = (server: Server, words: string, signal: AbortSignal) => Promise<() => void>;

/** Keeps the readings in step with the photo and its boxes. Returns a function that stops it. */
export function startReader(server: Server) {
  const running = new Map<string, AbortController>();
  let pause: ReturnType<typeof setTimeout> | undefined;

  function catchUp() {
    const jobs = jobsFor(useWork.getState());
    for (const [name, controller] of running) {
      if (jobs.has(name)) continue;
      controller.abort();
      running.delete(name);
    }
    for (const [name, job] of jobs) {
      if (running.has(name)) continue;
      const controller = new AbortController();
      running.set(name, controller);
      void job(server, useWords.getState().words, controller.signal).then((takeIn) => {
        if (controller.signal.aborted) return; // a late reply never replaces a newer one
        running.delete(name);
        takeIn();
      });
    }
  }

  return useWork.subscribe(({ adjusting }) => {
    clearTimeout(pause);
    if (adjusting) pause = setTimeout(catchUp, PAUSE_MS);
    else catchUp();
  });
}

/** Each under a name that changes whenever its reply would. */
function jobsFor(work: Work) {
  const { photo, found, findProblem, crops, outcomes, adjusting } = work;
  const jobs = new Map<string, Job>();
  if (!photo) return jobs;
  // A found line has its text already, and is explained only when it is looked at.
  const wanted = crops.present.filter((crop) => !crop.removed && !readingAsFound(crop));
  for (const crop of wanted.concat(selectedLine(work)?.crop ?? [])) {
    const name = `${crop.id} ${requestKey(crop)}`;
    if (outcomes[crop.id]?.key !== requestKey(crop)) jobs.set(`read ${name}`, reading(photo, crop));
    else if (!adjusting && lineById(work, crop.id)?.needsCloserLook) jobs.set(`split ${name}`, splitting(photo, crop));
  }
  if (!found && !findProblem) jobs.set(`find ${photo.file.id} ${photo.file.page}`, finding(photo));
  return jobs;
}

function changeOutcome({ id }: Crop, change: Partial<Outcome>) {
  useWork.setState(({ outcomes }) => ({ outcomes: { ...outcomes, [id]: { key: "", ...outcomes[id], ...change } } }));
}

function reading(photo: Photo, crop: Crop): Job {
  return async (server, words, signal) => {
    const options = { ...crop.options, direction: readingAsFound(crop)?.direction ?? crop.options.direction };
    const { value, problem } = await server.readLine(photo, crop.quad, options, words, signal);
    return () => changeOutcome(crop, { key: requestKey(crop), problem, ...(value && { explained: value }) });
  };
}

function splitting(photo: Photo, crop: Crop): Job {
  return async (server, words, signal) => {
    const { value, problem } = await server.readLines(photo, crop.quad, words, signal);
    const crops = value?.map(foundCrop);
    return () => changeOutcome(crop, crops ? { inner: { key: requestKey(crop), crops } } : { problem });
  };
}

function finding(photo: Photo): Job {
  return async (server, words, signal) => {
    const { value, problem } = await server.readLines(photo, wholeOf(photo), words, signal);
    return () => {
      useWork.setState(value ? { found: value.map(foundCrop) } : { findProblem: problem });
      // A photo that lies on its side is stood up, but never under the person's hand.
      const turns = uprightTurns(value?.map((line) => line.quad) ?? []);
      if (turns && !useWork.getState().crops.present.length) turnPhotoTo(turns);
    };
  };
}

/** Sends every request that failed again. */
export function retryFailed() {
  const forget = (outcome: Outcome) => (outcome.problem ? { ...outcome, key: "", problem: undefined } : outcome);
  useWork.setState(({ outcomes }) => ({
    findProblem: null,
    outcomes: Object.fromEntries(Object.entries(outcomes).map(([id, outcome]) => [id, forget(outcome)])),
  }));
}
