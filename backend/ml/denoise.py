"""The line denoiser: a small U-Net that redraws a strip as its ink on plain paper."""

import cv2
import numpy as np

from yomitori.ml.runtime import session
from yomitori.ml.strip import Floats, Pixels, standardise


def denoise_strip(strip: Floats) -> Floats:
    (clean,) = session("line-denoiser").run(None, {"strip": strip[None, None]})
    return standardise(clean[0, 0] * 64)


def as_picture(strip: Floats, vertical: bool) -> Pixels:
    """A strip as a person would look at it: upright, at full contrast unless it is nearly blank."""
    low, high = np.percentile(strip, [0.5, 99.5])
    levels = 127.5 + (strip - (low + high) / 2) * (255 / max(high - low, 1.5))
    picture = np.clip(levels, 0, 255).astype(np.uint8)
    return cv2.transpose(picture) if vertical else picture
