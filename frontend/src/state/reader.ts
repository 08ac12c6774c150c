import type { readBox } from "../api/readBox";
import { requestKey, useWork, type Outcome } from "./work";

const PAUSE_MS = 120; // a held box is read whenever it rests this long, and at once when it is let go

/** Keeps every crop's outcome in step with its box and options. Returns a function that stops it. */
export function startReader(read: typeof readBox) {
  const requests = new Map<string, { key: string; controller: AbortController }>();
  let pause: ReturnType<typeof setTimeout> | undefined;

  function catchUp() {
    const { photo, crops, outcomes } = useWork.getState();
    const unread = crops.present.filter((crop) => outcomes[crop.id]?.key !== requestKey(crop));
    for (const [id, { key, controller }] of requests) {
      if (unread.some((crop) => crop.id === id && requestKey(crop) === key)) continue;
      controller.abort();
      requests.delete(id);
    }
    for (const crop of unread) {
      if (!photo || requests.has(crop.id)) continue;
      const [key, controller] = [requestKey(crop), new AbortController()];
      requests.set(crop.id, { key, controller });
      void read(photo, crop.quad, crop.options, controller.signal).then(({ value, problem }) => {
        if (controller.signal.aborted) return; // a late reply never replaces a newer one
        requests.delete(crop.id);
        useWork.setState(({ outcomes }) => ({
          outcomes: { ...outcomes, [crop.id]: { key, reading: value ?? outcomes[crop.id]?.reading, problem } },
        }));
      });
    }
  }

  return useWork.subscribe(({ adjusting }) => {
    clearTimeout(pause);
    if (adjusting) pause = setTimeout(catchUp, PAUSE_MS);
    else catchUp();
  });
}

/** Has every crop that failed read again. */
export function retryFailed() {
  const forget = (outcome: Outcome): Outcome => (outcome.problem ? { key: "", reading: outcome.reading } : outcome);
  useWork.setState(({ outcomes }) => ({
    outcomes: Object.fromEntries(Object.entries(outcomes).map(([id, outcome]) => [id, forget(outcome)])),
  }));
}
