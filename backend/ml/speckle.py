"""Removes salt and pepper while each speck is still one pixel; scaling a crop would smear it into its neighbours."""

import cv2
import numpy as np

from yomitori.ml.strip import Pixels

SAMPLE = 96  # pixels a side; specks fall everywhere alike, so part of a crop tells
SPECKLED = 0.006  # the share of pixels that are specks
STANDS_OUT = 110  # grey levels


def is_speckled(crop: Pixels) -> bool:
    top, left = (max(0, (side - SAMPLE) // 2) for side in crop.shape[:2])
    sample = crop[top : top + SAMPLE, left : left + SAMPLE, 1].copy()
    ground = cv2.medianBlur(sample, 3)
    lone = cv2.absdiff(sample, ground) > STANDS_OUT
    if np.count_nonzero(lone) <= SPECKLED * sample.size:  # as in most crops
        return False
    lone &= _saturated(sample, 1)
    calm = cv2.absdiff(cv2.blur(np.where(lone, ground, sample), (5, 5)), ground) < 12  # a till's dots crowd together
    return bool((lone & calm).mean() > SPECKLED)


def without_specks(crop: Pixels) -> Pixels:
    # A stroke of one pixel's breadth has two neighbours like it, and stays.
    specks = _saturated(crop, 2)
    sound = (~specks).astype(np.float32)
    around = cv2.GaussianBlur(crop * sound, (3, 3), 0.6) / (cv2.GaussianBlur(sound, (3, 3), 0.6) + 1e-6)
    return np.where(specks, around + 0.5, crop).astype(np.uint8)


def _saturated(image: Pixels, together: int) -> np.ndarray:
    """Where it is pure black or pure white, with no more than `together` such pixels in the 3×3 around."""
    black, white = (
        pure
        & (cv2.boxFilter(pure.view(np.uint8), -1, (3, 3), normalize=False, borderType=cv2.BORDER_CONSTANT) <= together)
        for pure in (image == 0, image == 255)
    )
    return black | white
