import { ChevronRight } from "lucide-react";
import { useState } from "react";
import { IconButton } from "../controls/IconButton";
import { useMessages } from "../i18n/messages";
import { MarkedText } from "./MarkedText";
import { useSpotlight } from "../inspector/useSpotlight";
import { useLines, type Line } from "../state/lines";
import { showCrop, showTab } from "../state/panel";
import { useWork } from "../state/work";
import { scrollIntoView } from "./scrollIntoView";

/** Lines as rows, each tied to its place on the photo. */
export function LineList({ lines }: { lines: Line[] }) {
  const t = useMessages();
  const all = useLines();
  const selectedId = useWork((work) => work.selectedId);
  const [hovered, setHovered] = useState<Line>();
  useSpotlight(hovered && [hovered.crop.quad]);

  return (
    <ol className="rows" onPointerLeave={() => setHovered(undefined)}>
      {lines.map((line) => {
        const selected = line.crop.id === selectedId;
        const status = line.text ? null : line.waiting ? t.line.reading : line.problem ? t.text.failed : t.text.blank;
        return (
          <li
            key={line.crop.id}
            ref={selected ? scrollIntoView : undefined}
            data-selected={selected}
            onPointerEnter={() => setHovered(line)}
          >
            <button aria-current={selected} onClick={() => (selected ? showTab("line") : showCrop(line.crop))}>
              <small className="number">{all.indexOf(line) + 1}</small>
              <MarkedText line={line} />
              {status && <small>{status}</small>}
            </button>
            {selected && <IconButton icon={ChevronRight} label={t.text.inspect} onClick={() => showTab("line")} />}
          </li>
        );
      })}
    </ol>
  );
}
