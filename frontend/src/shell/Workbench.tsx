import { useRef, useState, type CSSProperties, type KeyboardEvent, type PointerEvent } from "react";
import { ARROWS } from "../controls/keys";
import { clamp } from "../geometry/point";
import { useMessages } from "../i18n/messages";
import type { Photo } from "../photo/photo";
import { Stage } from "../stage/Stage";
import { Panel } from "./Panel";

// The results' share of a phone's height, in percent.
const [LEAST, USUAL, MOST] = [12, 44, 76];

/** The photo and the results: side by side on a laptop, and on a phone with a divider to pull up and down. */
export function Workbench({ photo }: { photo: Photo }) {
  const t = useMessages().tabs;
  const main = useRef<HTMLElement>(null);
  const dragged = useRef(false);
  const [share, setShare] = useState(USUAL);
  const resize = (to: number) => setShare(Math.round(clamp(to, LEAST, MOST)));

  function onPointerDown(event: PointerEvent) {
    event.currentTarget.setPointerCapture(event.pointerId);
    dragged.current = false;
  }

  function onPointerMove(event: PointerEvent) {
    if (!event.currentTarget.hasPointerCapture(event.pointerId)) return;
    const { bottom, height } = main.current!.getBoundingClientRect();
    const to = (100 * (bottom - event.clientY)) / height + 1;
    dragged.current ||= Math.abs(to - share) > 3;
    if (dragged.current) resize(to);
  }

  const onKeyDown = (event: KeyboardEvent) => resize(share - 8 * (ARROWS[event.key]?.[1] ?? 0));

  return (
    <main ref={main} className="workbench" style={{ "--results": `${share}%` } as CSSProperties}>
      <Stage photo={photo} />
      <div
        className="divider"
        role="separator"
        tabIndex={0}
        aria-label={t.divider}
        aria-valuemin={LEAST}
        aria-valuemax={MOST}
        aria-valuenow={share}
        onPointerDown={onPointerDown}
        onPointerMove={onPointerMove}
        onClick={() => dragged.current || resize(share === USUAL ? MOST : USUAL)}
        onKeyDown={onKeyDown}
      />
      <Panel photo={photo} />
    </main>
  );
}
