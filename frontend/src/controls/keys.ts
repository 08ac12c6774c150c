/** Which way each arrow key points. */
export const ARROWS: Record<string, [x: number, y: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** Where an arrow, Home or End moves to among `count` things in a line; undefined for any other key. */
export function indexAfterKey(key: string, index: number, count: number): number | undefined {
  const arrow = ARROWS[key];
  if (arrow) return Math.min(Math.max(index + arrow[0] + arrow[1], 0), count - 1);
  return { Home: 0, End: count - 1 }[key];
}

export const isTextField = (target: EventTarget | null) =>
  target instanceof Element && target.matches("textarea, [type=text]");
