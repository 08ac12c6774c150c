"""Finds the line inside a person's crop, which is loose, a little tilted, and catches bits of its neighbours."""

from dataclasses import dataclass

import cv2
import numpy as np

from yomitori.ml.crop import Crop
from yomitori.ml.runtime import session
from yomitori.ml.strip import Floats, Pixels, contrast_grey, resize, standardise

SIDE = 64
LONGEST = 6 * SIDE  # enough to see strokes; the sketch is then squashed square
MARGIN = 0.14  # left on each side of the line, as a share of its thickness
SNUG = 0.66  # a line that fills this much of its crop from end to end is read as it is


@dataclass(frozen=True)
class Band:
    """Where the line's two edges cross the crop's two ends, as shares of the crop's thickness."""

    near: tuple[float, float]  # the top of a row, or the left of a column
    far: tuple[float, float]
    several_lines: float  # the chance that another whole line lies beside it


def sketch(crop: Pixels) -> Floats:
    """A crop whose line runs left to right -> (2, SIDE, SIDE): its tones, and how busy each part is."""
    height, width = crop.shape[:2]
    grey = standardise(contrast_grey(resize(crop, min(LONGEST, max(SIDE, SIDE * width // height)), SIDE)))
    busy = np.abs(cv2.Sobel(grey, cv2.CV_32F, 1, 0, ksize=1))
    tones, busy = (cv2.resize(plane, (SIDE, SIDE), interpolation=cv2.INTER_AREA) for plane in (grey, busy))
    return np.stack([tones, busy / (busy.mean() + 0.02) - 1])


def find_band(crop: Crop, vertical: bool) -> Band:
    pixels = cv2.transpose(crop.pixels) if vertical else crop.pixels
    near_start, near_end, far_start, far_end, odds = (
        session("locator").run(None, {"sketch": sketch(pixels)[None]})[0][0].tolist()
    )
    return Band((near_start, near_end), (far_start, far_end), float(1 / (1 + np.exp(-odds))))


def tighten(crop: Crop, band: Band, vertical: bool) -> Crop:
    """The crop of the band alone, turned level."""
    near, far = np.array(band.near), np.array(band.far)
    shares = far - near
    if (min(far.min(), 1) - max(near.max(), 0)) > SNUG or shares.min() < 0.04:
        return crop
    along, across = (crop.height, crop.width) if vertical else (crop.width, crop.height)
    middles = (near + far) / 2 * across
    direction = np.array([along, middles[1] - middles[0]])
    direction /= np.linalg.norm(direction)
    normal = np.array([-direction[1], direction[0]])
    reach = shares.mean() * across * direction[0] * (0.5 + MARGIN)
    start, end = np.array([0, middles[0]]), np.array([along, middles[1]])
    quad = np.array([start - normal * reach, end - normal * reach, end + normal * reach, start + normal * reach])
    return crop.rectify(quad[[0, 3, 2, 1], ::-1] if vertical else quad)
