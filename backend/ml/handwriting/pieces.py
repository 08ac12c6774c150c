"""OpenCV cuts a line's ink into pieces: blobs, and parts of blobs where glyphs may touch."""

from dataclasses import dataclass
from itertools import pairwise

import cv2
import numpy as np

from yomitori.ml.strip import Pixels

INKED = 90
SPECK = 6  # pixels
# In glyph heights:
NARROWEST = 0.17
PEN = 0.11  # the finest pens in EMNIST


@dataclass(frozen=True)
class Pieces:
    """In order along the line."""

    ink: Pixels
    owners: np.ndarray  # for each pixel, the number of its piece; -1 for none
    boxes: np.ndarray  # (N, 4): left, top, right, bottom
    areas: np.ndarray  # (N,) in squares of the glyph height
    blobs: np.ndarray  # (N,) the blob that each was cut from
    necks: np.ndarray  # (N,) how much ink was cut at each one's start, in pen widths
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


def cut(ink: Pixels) -> Pieces:
    _, labels, stats, centres = cv2.connectedComponentsWithStats((ink > INKED).view(np.uint8))
    _, top, width, height, area = stats.T
    at_edge = (top == 0) | (top + height == len(ink))
    from_next_line = at_edge & (np.abs(centres[:, 1] / len(ink) - 0.5) > 0.36)
    rule = (width > 2 * len(ink)) & (height < len(ink) / 4)
    kept = np.flatnonzero(((area >= SPECK) & ~from_next_line & ~rule)[1:]) + 1
    tall = float(np.quantile(height[kept], 0.6, weights=area[kept], method="inverted_cdf")) if len(kept) else 1
    outline = cv2.norm(cv2.magnitude(*np.gradient(np.pad(ink, 1).astype(np.float32))), cv2.NORM_L1)
    pen = max(1, 2 * float(ink.sum()) / max(outline, 1))

    found = []
    for blob in kept.tolist():
        left, span = stats[blob, [0, 2]].tolist()
        mask = labels[:, left : left + span] == blob
        profile = mask.sum(0, dtype=np.float32)
        for start, end in pairwise([0, *_waists(profile, tall), span]):
            neck = profile[start] / pen if start else 0
            middle = start + np.average(np.arange(end - start), weights=profile[start:end])
            found.append((left + middle, left + start, mask[:, start:end], blob, neck))
    found.sort(key=lambda piece: piece[0])

    owners, boxes = np.zeros(ink.shape, np.float32), np.empty((len(found), 4), int)
    for number, (_, left, mask, _, _) in enumerate(found):
        owners[:, left : left + mask.shape[1]][mask] = number + 1
        rows = np.flatnonzero(mask.any(1))
        boxes[number] = left, rows[0], left + mask.shape[1], rows[-1] + 1
    fringed = np.where(owners > 0, owners, cv2.dilate(owners, np.ones((3, 3))))  # a stroke's faint edge goes with it
    return Pieces(
        ink,
        fringed.astype(np.int32) - 1,
        boxes,
        areas=np.array([piece[2].sum() for piece in found]) / tall**2,
        blobs=np.array([piece[3] for piece in found]),
        necks=np.array([piece[4] for piece in found]),
        height=tall,
        pen=pen,
    )


def _waists(profile: np.ndarray, tall: float) -> list[int]:
    """The columns of a blob with less ink than any near them."""
    least = max(3, round(NARROWEST * tall))
    smooth = cv2.GaussianBlur(profile[None], (0, 0), 1)
    waists = [0]
    for column in np.flatnonzero(smooth <= cv2.erode(smooth, np.ones((1, least | 1)))).tolist():
        if waists[-1] + least <= column <= len(profile) - least:
            waists.append(column)
    return waists[1:]
