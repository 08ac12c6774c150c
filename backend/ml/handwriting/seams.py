"""Where to cut a blob: paths from its top to its bottom that slant and bend to cross little ink."""

import cv2
import numpy as np

from yomitori.jit import compiled
from yomitori.ml.strip import Floats

SIDESTEP = 0.2  # what moving one column costs, in pixels of ink
# In glyph heights:
CLOSEST = 0.13
FURTHEST = 0.3  # glyphs that overlap leave no waist, so a longer stretch is cut anyway


@compiled
def _cheapest_paths(ink: Floats) -> tuple[Floats, np.ndarray]:
    """For each column of the last row, the cost of the best path up to the first, and its column in every row."""
    rows, columns = ink.shape
    costs, origins = ink.copy(), np.zeros(ink.shape, np.int64)
    for row in range(1, rows):
        for column in range(columns):
            best, origins[row, column] = costs[row - 1, column], column
            for origin in (max(column - 1, 0), min(column + 1, columns - 1)):
                cost = costs[row - 1, origin] + SIDESTEP + ink[row, origin] / 2
                if cost < best:
                    best, origins[row, column] = cost, origin
            costs[row, column] += best
    paths = np.empty((columns, rows), np.int64)
    for column in range(columns):
        paths[column, -1] = column
        for row in range(rows - 1, 0, -1):
            paths[column, row - 1] = origins[row, paths[column, row]]
    return costs[-1], paths


def seams(blob: np.ndarray, glyph_height: float) -> np.ndarray:
    """A blob's mask -> (N, rows): each cut's column in every row, from left to right."""
    ink, middle = blob.astype(np.float32), len(blob) // 2
    (upper_costs, upper), (lower_costs, lower) = (
        _cheapest_paths(ink[: middle + 1]),
        _cheapest_paths(ink[middle:][::-1].copy()),
    )
    costs = cv2.GaussianBlur((upper_costs + lower_costs)[None], (0, 0), 1)
    closest, columns = max(3, round(CLOSEST * glyph_height)), [0]
    waists = np.flatnonzero(costs <= cv2.erode(costs, np.ones((1, closest | 1)))).tolist()
    for column in [*(waist for waist in waists if waist <= blob.shape[1] - closest), blob.shape[1]]:
        start, parts = columns[-1], int(np.ceil((column - columns[-1]) / max(FURTHEST * glyph_height, 6)))
        if column - start >= closest:
            columns += [start + (column - start) * (part + 1) // parts for part in range(parts)]
    return np.hstack([upper, lower[:, -2::-1]])[columns[1:-1]]
