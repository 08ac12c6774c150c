"""Finds which boxes meet, without comparing every pair."""

import math
from collections import defaultdict
from collections.abc import Iterator
from itertools import product

import numpy as np

from yomitori.errors import LimitError


def bounds(quads: np.ndarray) -> np.ndarray:
    """(N, 4, 2) -> (N, 4): left, top, right, bottom."""
    return np.concatenate([quads.min(1), quads.max(1)], axis=1)


class Nearby:
    """A grid over boxes (N, 4), with about as many cells as boxes.

    Boxes in a heap all meet, which no grid can help; so it gives up once it has looked at `patience` of them.
    """

    def __init__(self, boxes: np.ndarray, patience: float = math.inf) -> None:
        self.patience = patience
        self.boxes: list[list[float]] = boxes.tolist()
        self.low = boxes[:, :2].min(0, initial=np.inf).tolist()
        self.high = boxes[:, 2:].max(0, initial=-np.inf).tolist()
        self.steps = [
            max(high - low, 1) / (len(boxes) + 1) ** 0.5 for low, high in zip(self.low, self.high, strict=True)
        ]
        self.cells: dict[tuple[int, ...], list[int]] = defaultdict(list)
        for index, box in enumerate(self.boxes):
            cells = list(self._cells_of(box))
            self._spend(len(cells))
            for cell in cells:
                self.cells[cell].append(index)

    def _spend(self, effort: int) -> None:
        self.patience -= effort
        if self.patience < 0:
            raise LimitError("too_crowded", "Too many lines lie on or level with one another to be paired.")

    def _cells_of(self, box: list[float]) -> Iterator[tuple[int, ...]]:
        def cell(value: float, axis: int) -> int:
            return int((min(max(value, self.low[axis]), self.high[axis]) - self.low[axis]) / self.steps[axis])

        return product(*(range(cell(box[axis], axis), cell(box[axis + 2], axis) + 1) for axis in (0, 1)))

    def meeting(self, left: float, top: float, right: float, bottom: float) -> list[int]:
        """The indexes, in order, of the boxes that meet this one, whose sides may be infinite."""
        if not self.boxes:
            return []
        near = {index for cell in self._cells_of([left, top, right, bottom]) for index in self.cells.get(cell, ())}
        self._spend(len(near))
        return [
            index
            for index in sorted(near)
            if (box := self.boxes[index])[0] <= right and box[2] >= left and box[1] <= bottom and box[3] >= top
        ]
