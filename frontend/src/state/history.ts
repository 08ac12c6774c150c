/** A value with undo. */
export interface History<Value> {
  past: Value[];
  present: Value;
  future: Value[];
  /** Changes in a row with the same tag are one step: all of a drag, or a run of typing. */
  tag?: string;
}

const DEPTH = 200;

export const startHistory = <Value>(present: Value): History<Value> => ({ past: [], present, future: [] });

export function record<Value>(history: History<Value>, present: Value, tag?: string): History<Value> {
  const continues = tag !== undefined && tag === history.tag;
  const past = continues ? history.past : [...history.past, history.present].slice(-DEPTH);
  return { past, present, future: [], tag };
}

export function undo<Value>(history: History<Value>): History<Value> {
  const { past, present, future } = history;
  return past.length ? { past: past.slice(0, -1), present: past.at(-1)!, future: [present, ...future] } : history;
}

export function redo<Value>(history: History<Value>): History<Value> {
  const { past, present, future } = history;
  return future.length ? { past: [...past, present], present: future[0]!, future: future.slice(1) } : history;
}

/** Takes back the step tagged `tag`, if it is the last, leaving nothing to redo. */
export const abandon = <Value>(history: History<Value>, tag: string): History<Value> =>
  history.tag === tag ? { ...undo(history), future: [] } : history;
