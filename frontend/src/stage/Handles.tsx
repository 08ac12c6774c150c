import { CORNERS, edgeMiddle, edgeVector, type Corner, type Quad } from "../geometry/quad";
import { useMessages } from "../i18n/messages";
import { gripAttributes } from "./grips";

const ROOM_FOR_EDGE_HANDLE = 34;

/** The selected box's edges, which resize it, and its corners, which pull it into perspective. */
export function Handles({ cropId, quad }: { cropId: string; quad: Quad<"screen"> }) {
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
          <circle r={4} />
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
