import { useLayoutEffect, useRef, useState } from "react";
import { useSize } from "../controls/useSize";
import { useMessages } from "../i18n/messages";
import type { Photo } from "../photo/photo";
import { selectedLine } from "../state/lines";
import { bringIntoView, resizeStage, useViewing } from "../state/viewing";
import { useWork } from "../state/work";
import { Caption } from "./Caption";
import { FindStatus } from "./FindStatus";
import { Outlines } from "./Outlines";
import { Pager } from "./Pager";
import { PhotoCanvas } from "./PhotoCanvas";
import "./stage.css";
import { onStageKeyDown, onStageKeyUp } from "./stageKeys";
import { Toolbar } from "./Toolbar";
import { usePointers } from "./usePointers";
import { useWheel } from "./useWheel";

/** The photo, the boxes on it and the tools. The two are separate layers, so that a drag never redraws the photo. */
export function Stage({ photo }: { photo: Photo }) {
  const t = useMessages();
  const surface = useRef<HTMLDivElement>(null);
  const tool = useViewing((viewing) => viewing.tool);
  const [tabbedTo, setTabbedTo] = useState(false);
  const size = useSize(surface);
  useLayoutEffect(() => {
    if (!size?.height) return;
    resizeStage(size);
    const selected = selectedLine(useWork.getState());
    if (selected) bringIntoView(selected.crop.quad);
  }, [size]);
  useWheel(surface);
  const pointers = usePointers();

  return (
    <div className="stage">
      <div
        ref={surface}
        className="surface"
        data-tool={tool}
        role="application"
        aria-label={t.stage.label}
        aria-description={t.stage.keys}
        tabIndex={0}
        onKeyDown={onStageKeyDown}
        onKeyUp={onStageKeyUp}
        onFocus={({ target }) => setTabbedTo(target.matches(":focus-visible"))}
        onBlur={() => {
          onStageKeyUp();
          setTabbedTo(false);
        }}
        {...pointers}
      >
        <PhotoCanvas photo={photo} />
        <Outlines />
        <Caption />
        {tabbedTo && <p className="keyboard-hint">{t.stage.keys}</p>}
      </div>
      <Toolbar />
      <div className="stage-notes">
        <Pager file={photo.file} />
        <FindStatus />
      </div>
    </div>
  );
}
