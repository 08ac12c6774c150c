import type { CSSProperties } from "react";
import type { Explained } from "../api/readBox";
import { lengthOf, type Track } from "../geometry/along";
import { visible } from "../i18n/format";

/** The likeliest character's probability at each step: rising from a row's foot, or out from a column's side. */
export function Peaks({ reading: { windows, peaks }, track }: { reading: Explained; track: Track }) {
  const length = lengthOf(track);
  const plot = (position: number, p: number) => (track.vertical ? [p, position / length] : [position / length, 1 - p]);
  const curve = windows.map(({ position, top }) => plot(position, top.find((guess) => guess.char)?.p ?? 0));
  return (
    <div className="peaks">
      <svg viewBox="0 0 1 1" preserveAspectRatio="none">
        <polygon points={[plot(0, 0), ...curve, plot(length, 0)].join(" ")} />
      </svg>
      <span className="needle" />
      {peaks.map(({ position, char, p }) => (
        <b key={position} lang="ja" style={{ "--along": position / length, "--p": p } as CSSProperties}>
          {visible(char)}
        </b>
      ))}
    </div>
  );
}
