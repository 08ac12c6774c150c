"""What the detector should say of each cell, given the quads of the text."""

import math

import numpy as np

from yomitori.jit import compiled
from yomitori.ml.page.maps import CELL, USUAL_THICKNESS
from yomitori.ml.strip import Floats

CORE = 0.3  # of a line's thickness, on each side of its axis: the cores of close lines stay apart
IN_CORE, DIRECTION, OFFSET, LOG_THICKNESS, TILT, IN_LINE = range(6)


@compiled
def cell_targets(runs: Floats, side: int) -> Floats:
    """Quads whose first side lies along the text -> (side / 4, side / 4, 6). DIRECTION is as the picture shows it."""
    count = side // CELL
    targets = np.zeros((count, count, 6), np.float32)
    nearest = np.full((count, count), np.inf)
    for quad in runs:
        start, end = (quad[0] + quad[3]) / 2, (quad[1] + quad[2]) / 2
        length = math.hypot(end[0] - start[0], end[1] - start[1]) + 1e-6
        dx, dy = (end - start) / length
        vertical = abs(dy) > abs(dx)
        tilt = math.atan(-dx / dy if vertical else dy / dx)
        nx, ny = (math.cos(tilt), math.sin(tilt)) if vertical else (-math.sin(tilt), math.cos(tilt))
        first = abs((quad[3, 0] - quad[0, 0]) * nx + (quad[3, 1] - quad[0, 1]) * ny)
        last = abs((quad[2, 0] - quad[1, 0]) * nx + (quad[2, 1] - quad[1, 1]) * ny)
        overhang = max(1.0, (max(0.5 * first, 1.25 * CELL) - length) / 2)  # a lone "1" gets cells too
        for row in range(max(int(quad[:, 1].min() / CELL) - 3, 0), min(int(quad[:, 1].max() / CELL) + 4, count)):
            for column in range(max(int(quad[:, 0].min() / CELL) - 3, 0), min(int(quad[:, 0].max() / CELL) + 4, count)):
                x, y = (column + 0.5) * CELL - start[0], (row + 0.5) * CELL - start[1]
                along, offset = x * dx + y * dy, -(x * nx + y * ny)
                thickness = max(first + (last - first) * min(max(along / length, 0.0), 1.0), 1.0)
                core = max(CORE * thickness, 0.6 * CELL)
                beyond = max(-along, along - length) - overhang
                if beyond > CELL / 2 or abs(offset) > core * 0.5 / CORE or abs(offset) / core > nearest[row, column]:
                    continue
                nearest[row, column] = abs(offset) / core
                cell = targets[row, column]
                # Soft edges, so that the cells do not flicker as the text moves across them.
                cell[IN_CORE] = min(max(0.5 + (core - abs(offset)) / (0.5 * core), 0.0), 1.0)
                cell[IN_CORE] *= min(0.5 - beyond / CELL, 1.0)
                cell[DIRECTION], cell[OFFSET], cell[TILT] = vertical, offset / thickness, tilt
                cell[LOG_THICKNESS], cell[IN_LINE] = math.log(thickness / USUAL_THICKNESS), 1
    return targets
