"""OpenCV cuts a line's ink into pieces: blobs, and parts of blobs where glyphs may touch."""

from dataclasses import dataclass
from typing import NamedTuple

import cv2
import numpy as np

from yomitori.ml.handwriting.seams import seams
from yomitori.ml.strip import Pixels

INKED = 90
SPECK = 6  # pixels
# In glyph heights:
MARK = 0.3
PEN = 0.11  # the finest pens in EMNIST


class _Part(NamedTuple):
    rows: np.ndarray  # of each pixel, ascending
    columns: np.ndarray
    blob: int
    neck: int


@dataclass(frozen=True)
class Pieces:
    """In order along the line."""

    ink: Pixels
    owners: np.ndarray  # for each pixel, the number of its piece; -1 for none
    boxes: np.ndarray  # (N, 4): left, top, right, bottom
    areas: np.ndarray  # (N,) in squares of the glyph height
    blobs: np.ndarray  # (N,) the blob that each was cut from
    necks: np.ndarray  # (N,) how much ink was cut at each one's start, in pen widths
    marks: np.ndarray  # (N,) which are punctuation, and so part of no glyph
    height: float  # of a typical tall glyph
    pen: float

    def box(self, first: int, end: int) -> np.ndarray:
        return np.r_[self.boxes[first:end, :2].min(0), self.boxes[first:end, 2:].max(0)]

    def ink_of(self, first: int, end: int) -> Pixels:
        """A run of pieces alone, in a pen at least as broad as the classifier knows."""
        left, _, right, _ = self.box(first, end)
        columns = np.s_[:, max(0, left - 4) : right + 4]
        ink = self.ink[columns] * ((self.owners[columns] >= first) & (self.owners[columns] < end))
        extra = round(PEN * self.height - self.pen)
        if extra < 1:
            return ink
        return np.asarray(cv2.dilate(ink, cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (extra + 1, extra + 1))))


def cut(ink: Pixels, vertical: bool) -> Pieces:
    _, labels, stats, centres = cv2.connectedComponentsWithStats((ink > INKED).view(np.uint8))
    left, top, width, height, area = stats.T
    at_edge = (top == 0) | (top + height == len(ink))
    from_next_line = at_edge & (np.abs(centres[:, 1] / len(ink) - 0.5) > 0.36)
    rule = (width > 2 * len(ink)) & (height < len(ink) / 4)
    kept = np.flatnonzero(((area >= SPECK) & ~from_next_line & ~rule)[1:]) + 1
    upright = np.minimum(width, len(ink)) if vertical else height
    tall = float(np.quantile(upright[kept], 0.75, weights=area[kept], method="inverted_cdf")) if len(kept) else 1
    outline = cv2.norm(cv2.magnitude(*np.gradient(np.pad(ink, 1).astype(np.float32))), cv2.NORM_L1)
    pen = max(1, 2 * float(ink.sum()) / max(outline, 1))

    inked = np.r_[0, np.isin(labels, kept).sum(0).cumsum()]
    alone = inked[left + width] - inked[left] == area
    high = centres[:, 1] < len(ink) / 2 - tall / 4  # the dot of a slanted i
    punctuation = alone & (upright < MARK * tall) & ~high

    parts = [part for blob in kept.tolist() for part in _parts(labels, blob, stats[blob], tall)]
    parts.sort(key=lambda part: part.columns.mean())
    owners = np.zeros(ink.shape, np.float32)
    for number, part in enumerate(parts):
        owners[part.rows, part.columns] = number + 1
    boxes = [(part.columns.min(), part.rows[0], part.columns.max() + 1, part.rows[-1] + 1) for part in parts]
    fringed = np.where(owners > 0, owners, cv2.dilate(owners, np.ones((3, 3))))  # a stroke's faint edge goes with it
    return Pieces(
        ink,
        fringed.astype(np.int32) - 1,
        np.array(boxes, int).reshape(-1, 4),
        areas=np.array([len(part.rows) for part in parts]) / tall**2,
        blobs=np.array([part.blob for part in parts]),
        necks=np.array([part.neck for part in parts]) / pen,
        marks=np.array([punctuation[part.blob] for part in parts]),
        height=tall,
        pen=pen,
    )


def _parts(labels: np.ndarray, blob: int, stats: np.ndarray, glyph_height: float) -> list[_Part]:
    left, top, width, height, _ = stats.tolist()
    mask = labels[top : top + height, left : left + width] == blob
    crossings, rows = np.zeros(mask.shape, int), np.arange(height)
    cuts = seams(mask, glyph_height)
    np.add.at(crossings, (rows, cuts), 1)
    necks = [0, *mask[rows, cuts].sum(1).tolist()]
    rows, columns = np.nonzero(mask)
    numbers = crossings.cumsum(1)[rows, columns]
    order = np.argsort(numbers, kind="stable")
    groups = np.split(order, np.flatnonzero(np.diff(numbers[order])) + 1)
    return [_Part(top + rows[group], left + columns[group], blob, necks[numbers[group[0]]]) for group in groups]
