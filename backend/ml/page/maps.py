"""The detector's network: a picture -> for each cell of 4×4 pixels, the row or column of text that runs through it."""

from itertools import product

import cv2
import numpy as np

from yomitori.ml.runtime import session
from yomitori.ml.strip import Floats, Pixels

CELL = 4
MULTIPLE = 32  # the network's coarsest stride
TILE = 1024  # bounds the memory, whatever the photo's size
CONTEXT = 96  # what a tile sees beyond its own part

# A cell's channels. Those of a row are followed by the same for a column, so that a cell in doubt describes both.
CHANCE = 0  # that the cell lies in the middle of such a line
OFFSET = 2  # from the cell down or right to the line's axis, in thicknesses
LOG_THICKNESS = 4  # of the line's ink, in units of USUAL_THICKNESS
TILT = 6  # clockwise, in radians, and the same for both
USUAL_THICKNESS = 16


def _local_mean(image: np.ndarray) -> Floats:
    height, width = image.shape[:2]
    coarse = cv2.resize(image, (width // 8, height // 8), interpolation=cv2.INTER_AREA)
    return cv2.resize(cv2.GaussianBlur(coarse, (0, 0), 2.5), (width, height))


def even_contrast(picture: Pixels) -> Floats:
    """RGB -> (3, H, W), with the light and the contrast evened out, so that pencil in a shadow looks like print."""
    detail = cv2.subtract(picture, _local_mean(picture), dtype=cv2.CV_32F)
    spread = _local_mean(cv2.transform(np.abs(detail), np.full((1, 3), 0.5, np.float32))) + 6
    return np.stack([plane / spread for plane in cv2.split(detail)])


def cell_maps(picture: Pixels) -> Floats:
    """(H, W, 3) -> (H / 4, W / 4, 7), rounded up."""
    height, width = picture.shape[:2]
    padded = cv2.copyMakeBorder(picture, 0, -height % MULTIPLE, 0, -width % MULTIPLE, cv2.BORDER_REPLICATE)
    maps = np.empty((padded.shape[0] // CELL, padded.shape[1] // CELL, TILT + 1), np.float32)
    for (top, bottom), (left, right) in product(*map(_tiles, padded.shape[:2])):
        y, x = max(top - CONTEXT, 0), max(left - CONTEXT, 0)
        tile = even_contrast(padded[y : bottom + CONTEXT, x : right + CONTEXT])
        cells = session("detector").run(None, {"picture": tile[None]})[0][0]
        own = maps[top // CELL : bottom // CELL, left // CELL : right // CELL]
        own[:] = cells[(top - y) // CELL :, (left - x) // CELL :][: own.shape[0], : own.shape[1]]
    return maps[: -(-height // CELL), : -(-width // CELL)]


def _tiles(length: int) -> list[tuple[int, int]]:
    count = -(-length // TILE)
    step = -(-length // (count * MULTIPLE)) * MULTIPLE
    return [(start, min(start + step, length)) for start in range(0, length, step)]
