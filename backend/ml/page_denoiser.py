"""The page denoiser: a U-Net redraws a page as its ink on white paper, one tile at a time."""

from itertools import product

import cv2
import numpy as np

from yomitori.ml.paper import Paper, survey
from yomitori.ml.runtime import session
from yomitori.ml.strip import Floats, Pixels

STRIDE = 16  # of the network's coarsest map; tiles start on its grid, so they agree wherever they meet
TILE = 832
HALO = 64  # pixels further away change the result by less than a grey level
STROKE = np.ones((7, 7), np.uint8)  # wider than a stroke of body text
BLURRED_STROKE = np.ones((13, 13), np.uint8)
NEARBY = np.ones((31, 31), np.uint8)


def denoise_page(rgb: Pixels) -> Pixels:
    """A grey page of the same size. Dark text comes out on white, and a page of light text on black."""
    grey: np.ndarray = cv2.cvtColor(rgb, cv2.COLOR_RGB2GRAY)
    return denoise_grey(grey, survey(grey))


def denoise_grey(grey: Pixels, paper: Paper, tile: int = TILE) -> Pixels:
    clean = np.empty_like(grey)
    for (rows, own_rows), (columns, own_columns) in product(*(_spans(side, tile) for side in grey.shape)):
        part = ~grey[rows, columns] if paper.inverted else grey[rows, columns]
        ink = _ink(darkness(part, paper.over(paper.level, rows, columns)))
        redrawn = 1 - (np.maximum(ink, _faint_strokes(part)) if paper.soft else ink)
        redrawn += paper.over(paper.foreign, rows, columns) * (part / np.float32(paper.white) - redrawn)
        result: np.ndarray = cv2.convertScaleAbs(redrawn[own_rows, own_columns], alpha=255)
        clean[rows, columns][own_rows, own_columns] = ~result if paper.inverted else result
    return clean


def darkness(grey: Pixels, level: Floats) -> Floats:
    """The network's input, (2, H, W): how dark each pixel is against the paper, and against what is just beside it.

    The second already lacks stains and shadows, but also the inside of any thick stroke.
    """
    return np.stack([np.maximum(1 - grey / level, -1), _darker_than_beside(grey, STROKE)])


def _faint_strokes(grey: Pixels) -> Floats:
    """Every narrow mark among text. Blur leaves hairlines as pale as the creases that the network removes."""
    marks = _darker_than_beside(grey, BLURRED_STROKE)
    strongest = cv2.blur(cv2.dilate(marks, NEARBY), NEARBY.shape)
    return np.minimum(1.4 * marks - 0.03, 1) * np.clip((strongest - 0.2) / 0.1, 0, 1)


def _darker_than_beside(grey: Pixels, reach: Pixels) -> Floats:
    beside = cv2.morphologyEx(grey, cv2.MORPH_CLOSE, reach).astype(np.float32)
    return (beside - grey) / (beside + 8)


def _spans(length: int, tile: int) -> list[tuple[slice, slice]]:
    """Each tile's stretch of the page with its halo, and its own part of that."""
    spans = []
    for start in range(0, length, tile):
        first = max(0, start - HALO)
        spans.append((slice(first, min(length, start + tile + HALO)), slice(start - first, start - first + tile)))
    return spans


def _ink(planes: Floats) -> Floats:
    """The network errs differently at each place in its 2×2 cells, so two passes, a pixel apart, are averaged."""
    return (_drawn(planes, shift=0) + _drawn(planes, shift=1)) / 2


def _drawn(planes: Floats, shift: int) -> Floats:
    _, height, width = planes.shape
    margins = [(shift, -(side + shift) % STRIDE) for side in (height, width)]
    (ink,) = session("page-denoiser").run(None, {"darkness": np.pad(planes, [(0, 0), *margins], "symmetric")[None]})
    return np.clip(ink[0, 0, shift : shift + height, shift : shift + width], 0, 1)
