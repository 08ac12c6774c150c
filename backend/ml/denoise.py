"""The line denoiser: a small U-Net that redraws a strip as its ink on plain paper."""

import cv2
import numpy as np

from yomitori.ml.runtime import session
from yomitori.ml.strip import Floats, Pixels, standardise

REDRAWN_CONTRAST = 64  # grey levels for one unit of the network's output
NOISY = 0.08  # of the strip's spread
_NEITHER_EDGE_NOR_SLOPE = np.array([1, -2, 1], np.float32) / 6**0.5


def noise_level(strip: Floats) -> float:
    """The spread of pixel noise, from a filter that ignores straight strokes (Immerkær, 1996)."""
    grain = np.abs(cv2.sepFilter2D(strip, -1, _NEITHER_EDGE_NOR_SLOPE, _NEITHER_EDGE_NOR_SLOPE)[1:-1:2, ::2]).ravel()
    third = len(grain) // 3  # corners of glyphs may cover more than half
    return float(np.partition(grain, third)[third]) / 0.43


def is_noisy(strip: Floats) -> bool:
    return noise_level(strip) > NOISY


def denoise_strip(strip: Floats) -> Floats:
    (clean,) = session("line-denoiser").run(None, {"strip": strip[None, None]})
    return standardise(clean[0, 0] * REDRAWN_CONTRAST)


def as_picture(strip: Floats, vertical: bool) -> Pixels:
    """A strip as a person would look at it: upright, at full contrast unless it is nearly blank."""
    low, high = np.percentile(strip, [0.5, 99.5])
    levels = 127.5 + (strip - (low + high) / 2) * (255 / max(high - low, 1.5))
    picture = np.clip(levels, 0, 255).astype(np.uint8)
    return cv2.transpose(picture) if vertical else picture
