import { useEffect, useRef, useState, type CSSProperties, type KeyboardEvent, type PointerEvent } from "react";
import type { Explained } from "../api/readBox";
import { indexAfterKey } from "../controls/keys";
import { Section } from "../controls/Section";
import { boundsIn, lengthOf, nearestIndex, thicknessOf, windowAt, type Track } from "../geometry/along";
import { percent } from "../i18n/format";
import { useMessages } from "../i18n/messages";
import { Peaks } from "./Peaks";
import "./strip.css";
import { TopFive } from "./TopFive";
import { useSpotlight } from "./useSpotlight";

/** The line's pixels before and after the denoiser, its confidence in line with them, and a window to slide along. */
export function Strip({ reading }: { reading: Explained }) {
  const t = useMessages().strip;
  const { windows, peaks } = reading;
  const track: Track = { ...reading.crop, vertical: reading.direction === "vertical" };
  const length = lengthOf(track);
  const scroller = useRef<HTMLDivElement>(null);
  const lanes = useRef<HTMLDivElement>(null);
  const [chosen, setChosen] = useState<number>();
  const [hovered, setHovered] = useState(false);
  const [focused, setFocused] = useState(false);

  // Until it is moved, the window rests where there is most to see: on the weakest peak.
  const weakest = peaks.filter((peak) => peak.char.trim()).toSorted((a, b) => a.p - b.p)[0];
  const index = nearestIndex(windows, chosen === undefined ? (weakest?.position ?? 0) : chosen * length);
  const step = windows[index];
  const at = (step?.position ?? 0) / length;
  const lit = hovered || focused;
  useSpotlight(lit && step ? [windowAt(track, step.position)] : []);

  // A long row scrolls in proportion, so that every part of it can be reached without a scroll bar.
  useEffect(() => {
    const element = scroller.current;
    if (element) element.scrollLeft = at * (element.scrollWidth - element.clientWidth);
  }, [at]);

  function onPointer(event: PointerEvent) {
    const { left, top, width, height } = event.currentTarget.getBoundingClientRect();
    setChosen(
      track.vertical
        ? (event.clientY - top) / height
        : (event.clientX - left) / Math.min(width, lanes.current!.offsetWidth),
    );
    setHovered(true);
  }

  function onKeyDown(event: KeyboardEvent) {
    const stops = event.shiftKey ? peaks : windows;
    const stop = stops[indexAfterKey(event.key, nearestIndex(stops, at * length), stops.length) ?? -1];
    if (!stop) return;
    event.preventDefault();
    setChosen(stop.position / length);
  }

  if (!step) return null;
  const best = step.top[0];
  return (
    <Section title={t.title} hint={t.hint}>
      <div
        className="strip"
        data-vertical={track.vertical}
        style={{ "--aspect": length / thicknessOf(track), "--at": at } as CSSProperties}
      >
        <div
          ref={scroller}
          className="scroller"
          role="slider"
          tabIndex={0}
          aria-label={t.window}
          aria-orientation={reading.direction}
          aria-valuemin={0}
          aria-valuemax={windows.length - 1}
          aria-valuenow={index}
          aria-valuetext={best && `${best.char || t.between} ${percent(best.p)}`}
          onPointerDown={onPointer}
          onPointerMove={onPointer}
          onPointerLeave={() => setHovered(false)}
          onKeyDown={onKeyDown}
          onFocus={() => setFocused(true)}
          onBlur={() => setFocused(false)}
        >
          <div ref={lanes} className="lanes">
            <small>{t.original}</small>
            <div className="lane">
              <img src={reading.original} alt={t.original} draggable={false} />
              <span className="window" />
            </div>
            <small>{t.denoised}</small>
            <div className="lane">
              <img src={reading.denoised} alt={t.denoised} draggable={false} />
              {reading.segments.map(({ quad }, order) => (
                <span key={order} className="segment" style={inPercent(boundsIn(track, quad))} />
              ))}
            </div>
            <small>{t.peaks}</small>
            <Peaks reading={reading} track={track} />
          </div>
        </div>
        <TopFive guesses={step.top} />
      </div>
    </Section>
  );
}

function inPercent({ left, top, width, height }: ReturnType<typeof boundsIn>): CSSProperties {
  return { left: `${left * 100}%`, top: `${top * 100}%`, width: `${width * 100}%`, height: `${height * 100}%` };
}
