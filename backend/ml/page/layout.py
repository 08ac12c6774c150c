"""The lines of a page as level boxes, with the camera's turn, tilt and perspective taken out.

Rows and columns are then handled by one piece of code: each direction has its own view of the page, in which its
lines run along x and follow each other along y.
"""

import math
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from yomitori.ml.page.nearby import Nearby
from yomitori.results import Line


class Box(NamedTuple):
    start: float
    near: float  # the top of a row, or the right of a column
    end: float
    far: float

    @property
    def length(self) -> float:
        return self.end - self.start

    @property
    def thickness(self) -> float:
        return self.far - self.near

    @property
    def middle(self) -> float:
        return (self.near + self.far) / 2

    def abreast(self, other: "Box") -> float:
        """How much of the thinner one lies level with the other."""
        shared = min(self.far, other.far) - max(self.near, other.near)
        return shared / max(min(self.thickness, other.thickness), 1e-6)


class View:
    """The page as the lines of one direction see it."""

    def __init__(self, boxes: np.ndarray, patience: float) -> None:
        self.array = boxes
        self.boxes = [Box(*box) for box in boxes.tolist()]
        self.nearby = Nearby(boxes, patience)

    def before(self, index: int, among: Callable[[int], bool] = lambda _: True) -> int | None:
        """The nearest line that ends where this one has yet to start, and is level with it."""
        box = self.boxes[index]
        level = [
            other
            for other in self.nearby.meeting(-math.inf, box.near, box.start, box.far)
            if self.boxes[other].end < box.start + min(box.thickness, box.length / 2)
            and self.boxes[other].start < box.start
            and self.boxes[other].abreast(box) > 0.35
            and among(other)
        ]
        if not level:
            return None
        # Of several that stand side by side, such as a name and its note, the one that is most nearly level.
        last = max((self.boxes[other] for other in level), key=lambda other: other.end)
        stacked = [
            other for other in level if self.boxes[other].end > last.start + min(last.thickness, last.length / 2)
        ]
        return min(stacked or level, key=lambda other: abs(self.boxes[other].middle - box.middle))

    def beside(self, index: int, side: int, reach: float, slack: float = 0) -> int | None:
        """The nearest line on the near side (-1) or the far side (1), within `reach` thicknesses."""
        box = self.boxes[index]
        near, far = sorted((box.middle, box.middle + side * (0.5 + reach) * box.thickness))
        inset = min(box.thickness, box.length) / 2 - slack * box.thickness
        found = [
            other
            for other in self.nearby.meeting(box.start + inset, near, box.end - inset, far)
            if side * (self.boxes[other].middle - box.middle) > 0 and self.boxes[other].abreast(box) < 0.6
        ]
        return min(found, key=lambda other: side * self.boxes[other].middle, default=None)


class Layout:
    def __init__(self, lines: list[Line], patience: float = math.inf) -> None:
        """`lines` holds at least one. See Nearby for `patience`."""
        quads = np.array([line.quad for line in lines], float)
        self.vertical = np.array([line.direction == "vertical" for line in lines])
        self.characters = np.array([max(len(line.text) - 1, 0.01) for line in lines])  # a lone one shows no direction
        main = self.mostly_vertical(np.arange(len(lines)))
        points = _upright(quads)
        if main:
            points = points[:, [1, 2, 3, 0], ::-1] * (1, -1)
        boxes = _level(points, self.vertical == main)
        crosswise = boxes[:, [1, 2, 3, 0]] * (1, -1, 1, -1) if not main else boxes[:, [3, 0, 1, 2]] * (-1, 1, -1, 1)
        self.views = {main: View(boxes, patience), not main: View(crosswise, patience)}

    def mostly_vertical(self, indexes: np.ndarray) -> bool:
        return bool(2 * self.characters[indexes] @ self.vertical[indexes] > self.characters[indexes].sum())

    def view_of(self, index: int) -> View:
        return self.views[bool(self.vertical[index])]

    def parallel(self, index: int, other: int) -> bool:
        return bool(self.vertical[index] == self.vertical[other])


def _upright(quads: np.ndarray) -> np.ndarray:
    """Turned about their middle so that the text's right is +x; the quads themselves say where that is."""
    right = (quads[:, 1] + quads[:, 2] - quads[:, 0] - quads[:, 3]).sum(0)
    down = (quads[:, 3] + quads[:, 2] - quads[:, 0] - quads[:, 1]).sum(0)
    angle = math.atan2(right[1] - down[0], right[0] + down[1])
    return (quads - quads.mean((0, 1))) @ [[math.cos(angle), -math.sin(angle)], [math.sin(angle), math.cos(angle)]]


def _level(quads: np.ndarray, guides: np.ndarray) -> np.ndarray:
    """Boxes, after the warp that makes the rows among `guides` parallel and stands their margins upright."""
    middles = (quads + np.roll(quads, -1, 1)) / 2  # of the top, right, bottom and left sides
    start, end = middles[guides, 3], middles[guides, 1]
    thickness = np.maximum(middles[guides, 2, 1] - middles[guides, 0, 1], 1)
    span = max(float(np.abs(quads).max()), 1)

    slope, fan = _in_line((start + end) / 2, thickness, span, *_slopes(start, end, thickness, span))
    xs, ys = _unfanned(middles, slope, fan / span)
    xs = xs - _lean(xs[guides, 3], ys[guides, 3], thickness) * ys
    return np.stack([xs.min(1), ys.min(1), xs.max(1), ys.max(1)], axis=1)


def _unfanned(points: np.ndarray, slope: np.ndarray, fan: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Levels rows whose slope is `slope + fan * y`, as it is in perspective."""
    xs, ys = points[..., 0], points[..., 1]
    depth = np.maximum(1 + fan * xs, 0.3)
    return xs / depth, (ys - slope * xs) / depth


def _slopes(start: np.ndarray, end: np.ndarray, thickness: np.ndarray, span: float) -> np.ndarray:
    """The rows' slope in the middle of the page, and how much more it is `span` further down."""
    lengths, rises = (end - start).T / thickness
    terms = np.stack([lengths, lengths * (start + end)[:, 1] / 2 / span], axis=1)
    weights = np.ones(len(terms))
    for _ in range(4):  # a stamp or a note at an angle counts for less each time
        weighted = terms.T * weights
        fit = np.linalg.lstsq(weighted @ terms + np.diag([0.1, 1]), weighted @ rises)[0]
        weights = 1 / (1 + ((rises - terms @ fit) / 0.2) ** 2)
    return fit


def _in_line(centres: np.ndarray, thickness: np.ndarray, span: float, slope: float, fan: float) -> np.ndarray:
    """The slope and fan, near those given, that bring most lines level with another.

    A short name's own slope is too rough to lead to a price twenty characters away.
    """
    nudges = np.stack(np.meshgrid(np.linspace(-0.05, 0.05, 21), np.linspace(-0.08, 0.08, 17)), axis=2).reshape(-1, 2)
    slopes, fans = (nudges + np.array([slope, fan])).T[..., None]
    steps = np.diff(np.sort(_unfanned(centres, slopes, fans / span)[1], axis=1), axis=1)
    level = np.exp(-((steps / (0.2 * np.median(thickness))) ** 2)).sum(1)
    doubt = ((nudges / (0.04, 0.08)) ** 2).sum(1)
    return nudges[np.argmax(level - (0.1 * level.max() + 2) * doubt)] + (slope, fan)


def _lean(xs: np.ndarray, ys: np.ndarray, thickness: np.ndarray) -> float:
    """How far the margins lean: the shear at which most lines start in line with others."""
    if len(xs) < 6:
        return 0
    leans = np.linspace(-0.3, 0.3, 61)
    starts = np.sort(xs - leans[:, None] * ys, axis=1)
    aligned = np.exp(-(starts[:, 2:] - starts[:, :-2]) / (0.3 * np.median(thickness))).sum(1)
    return float(leans[np.argmax(aligned * (1 - np.abs(leans)) - np.abs(leans))])
