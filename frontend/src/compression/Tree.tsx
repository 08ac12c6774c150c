import { hierarchy, tree, type HierarchyNode } from "d3-hierarchy";
import { useEffect, useRef } from "react";
import type { TreeNode } from "../api/types";
import { useMessages } from "../i18n/messages";
import { byteName } from "./bits";

const [ACROSS, DOWN, MARGIN] = [30, 36, 24];
const SMALLEST_SCALE = 0.85; // a wider tree scrolls

// A leaf keeps its element from one step to the next, so that it is seen to move.
const keyOf = (node: HierarchyNode<TreeNode>, nodes: TreeNode[]) =>
  node.children ? `inner ${nodes.indexOf(node.data)}` : `leaf ${node.data.byte}`;

/** `newest` is the byte that was just coded: its path from the root is marked. */
export function Tree({ nodes, newest }: { nodes: TreeNode[]; newest: number }) {
  const t = useMessages().compression;
  const layOut = tree<TreeNode>()
    .nodeSize([ACROSS, DOWN])
    .separation(() => 1);
  const root = layOut(hierarchy(nodes[0]!, (node) => node.children.map((index) => nodes[index]!)));
  const placed = root.descendants();
  const leaf = root.find((node) => node.data.byte === newest);
  const path = new Set(leaf?.ancestors());
  const left = Math.min(...placed.map((node) => node.x)) - MARGIN;
  const width = Math.max(...placed.map((node) => node.x)) + MARGIN - left;
  const height = root.height * DOWN + 2 * MARGIN;

  const frame = useRef<HTMLDivElement>(null);
  const across = ((leaf?.x ?? 0) - left) / width;
  useEffect(() => {
    const { scrollWidth, clientWidth } = frame.current!;
    frame.current!.scrollLeft = across * scrollWidth - clientWidth / 2;
  }, [across]);

  return (
    <div ref={frame} className="tree" role="img" tabIndex={0} aria-label={t.tree}>
      <svg
        viewBox={`${left} ${-MARGIN} ${width} ${height}`}
        style={{ maxWidth: width, minWidth: width * SMALLEST_SCALE }}
      >
        {root.links().map(({ source, target }) => (
          <path
            key={keyOf(target, nodes)}
            data-on-path={path.has(target)}
            d={`M${source.x} ${source.y}L${target.x} ${target.y}`}
          />
        ))}
        {placed.map((node) => (
          <g key={keyOf(node, nodes)} data-on-path={path.has(node)} style={{ translate: `${node.x}px ${node.y}px` }}>
            {node.children ? (
              <>
                <circle r={9} />
                <text>{node.data.weight}</text>
              </>
            ) : (
              <>
                <rect x={-13} y={-9} width={26} height={18} rx={4} />
                <text className="byte">{node.data.byte === null ? "NYT" : byteName(node.data.byte)}</text>
                <text y={16}>{node.data.weight}</text>
              </>
            )}
          </g>
        ))}
      </svg>
    </div>
  );
}
