import { boundsOf, CORNERS, edgeMiddle, edgeVector, type Corner, type Quad } from "../geometry/quad";
import { quadToScreen } from "../geometry/view";
import { useMessages } from "../i18n/messages";
import { useLines, type Line } from "../state/lines";
import { useViewing } from "../state/viewing";
import { useWork } from "../state/work";
import { gripAttributes } from "./grips";

const ROOM_FOR_EDGE_HANDLE = 26;

/** Every box, as elements: the browser then does the hit testing, the cursors and the keyboard focus. */
export function Outlines() {
  const { view, scene, spotlight } = useViewing();
  const { width, height } = scene.stage;
  const selectedId = useWork((work) => work.selectedId);
  const lines = useLines();
  const selected = lines.find((line) => line.crop.id === selectedId);

  return (
    <svg className="outlines" viewBox={`${-width / 2} ${-height / 2} ${width} ${height}`}>
      {lines.map((line) => (
        <Outline
          key={line.crop.id}
          line={line}
          quad={quadToScreen(view, line.crop.quad)}
          selected={line === selected}
        />
      ))}
      {spotlight && <polygon className="spotlight" points={quadToScreen(view, spotlight).join(" ")} />}
      {selected && <Handles cropId={selected.crop.id} quad={quadToScreen(view, selected.crop.quad)} />}
    </svg>
  );
}

function Outline({ line, quad, selected }: { line: Line; quad: Quad<"screen">; selected: boolean }) {
  const { left, top } = boundsOf(quad);
  return (
    <g
      className="outline"
      data-selected={selected}
      data-waiting={line.waiting}
      data-failed={line.problem !== undefined}
      aria-hidden
      {...gripAttributes(line.crop.id, { kind: "body" })}
    >
      <polygon className="halo" points={quad.join(" ")} />
      <polygon className="edge" points={quad.join(" ")} />
      {!selected && (
        <g className="badge" transform={`translate(${left - 3} ${top - 3})`}>
          <circle r={9} />
          <text>{line.number}</text>
        </g>
      )}
    </g>
  );
}

function Handles({ cropId, quad }: { cropId: string; quad: Quad<"screen"> }) {
  const t = useMessages();
  return (
    <>
      {CORNERS.map((index) => (
        <EdgeHandle key={index} cropId={cropId} quad={quad} index={index} />
      ))}
      {CORNERS.map((index) => (
        <g
          key={index}
          className="handle corner"
          transform={`translate(${quad[index].join(" ")})`}
          role="button"
          tabIndex={0}
          aria-label={t.stage.corners[index]}
          {...gripAttributes(cropId, { kind: "corner", index })}
        >
          <circle className="reach" r={2} />
          <circle r={4.5} />
        </g>
      ))}
      {CORNERS.map((index) => (
        // Above the corners, so that the end of a thin box resizes it rather than skewing it.
        <path
          key={index}
          className="edge-middle"
          d={`M${edgeMiddle(quad, index).join(" ")}h0`}
          style={{ cursor: resizeCursor(quad, index) }}
          {...gripAttributes(cropId, { kind: "edge", index })}
        />
      ))}
    </>
  );
}

function resizeCursor(quad: Quad<"screen">, edge: Corner) {
  const [x, y] = edgeVector(quad, edge);
  return Math.abs(x) > Math.abs(y) ? "ns-resize" : "ew-resize";
}

function EdgeHandle({ cropId, quad, index }: { cropId: string; quad: Quad<"screen">; index: Corner }) {
  const [x, y] = edgeVector(quad, index);
  const length = Math.hypot(x, y);
  return (
    <g
      className="handle"
      transform={`translate(${edgeMiddle(quad, index).join(" ")}) rotate(${(Math.atan2(y, x) * 180) / Math.PI})`}
      style={{ cursor: resizeCursor(quad, index) }}
      {...gripAttributes(cropId, { kind: "edge", index })}
    >
      <rect className="edge-reach" x={-length / 2} y={-4} width={length} height={7} />
      {length > ROOM_FOR_EDGE_HANDLE && <rect x={-7} y={-2.5} width={14} height={5} rx={2.5} />}
    </g>
  );
}
