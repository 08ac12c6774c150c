import { memo } from "react";
import { quadToScreen, type View } from "../geometry/view";
import { useLines, useSelectedLine, type Line } from "../state/lines";
import { useViewing } from "../state/viewing";
import { gripAttributes } from "./grips";
import { Handles } from "./Handles";

/** Every box, as elements: the browser then does the hit testing, the cursors and the keyboard focus. */
export function Outlines() {
  const { view, scene, spotlights } = useViewing();
  const { width, height } = scene.stage;
  const lines = useLines();
  const selected = useSelectedLine();
  const quad = selected && quadToScreen(view, selected.crop.quad);

  return (
    <svg className="outlines" viewBox={`${-width / 2} ${-height / 2} ${width} ${height}`}>
      <g transform={fromImage(view)} aria-hidden>
        <Unselected lines={lines} selected={selected} />
      </g>
      {Object.values(spotlights)
        .flat()
        .map((lit, index) => (
          <polygon key={index} className="spotlight" points={quadToScreen(view, lit).join(" ")} />
        ))}
      {selected && quad && (
        <>
          <g
            className="selection"
            data-waiting={selected.waiting}
            data-failed={selected.problem !== undefined}
            aria-hidden
            {...gripAttributes(selected.crop.id, { kind: "body" })}
          >
            <polygon className="halo" points={quad.join(" ")} />
            <polygon className="edge" points={quad.join(" ")} />
          </g>
          <Handles cropId={selected.crop.id} quad={quad} />
        </>
      )}
    </svg>
  );
}

const fromImage = ({ scale, turns, centre: [x, y] }: View) =>
  `scale(${scale}) rotate(${90 * turns}) translate(${-x} ${-y})`;

/** In the photo's own pixels, so that a pan or a zoom changes one attribute however many lines there are. */
const Unselected = memo(function Unselected({ lines, selected }: { lines: Line[]; selected?: Line }) {
  return lines.map((line) => (
    <polygon
      key={line.crop.id}
      className="outline"
      points={line.crop.quad.join(" ")}
      data-line={line.crop.id}
      data-selected={line === selected}
      data-doubtful={line.doubts.length > 0}
    />
  ));
});
