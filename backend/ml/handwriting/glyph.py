"""A patch of ink as EMNIST shows it: light on black, centred by its box, with its proportions kept."""

import cv2
import numpy as np

from yomitori.ml.strip import Pixels

SIDE = 28
SPAN = 22.3  # the longer side of an EMNIST glyph's box, at half brightness
INKED = 127


def ink_box(ink: Pixels) -> tuple[int, int, int, int]:
    """Left, top, width and height."""
    left, top, width, height = cv2.boundingRect((ink > min(INKED, int(ink.max()) // 2)).view(np.uint8))
    return left, top, width, height


def to_glyph(ink: Pixels) -> Pixels:
    """Upright ink of any size -> (SIDE, SIDE)."""
    left, top, width, height = ink_box(ink)
    zoom = SPAN / max(width, height, 1)
    if zoom < 0.9:
        padded = cv2.copyMakeBorder(ink, 4, 4, 4, 4, cv2.BORDER_CONSTANT)
        ink, left, top = np.asarray(cv2.GaussianBlur(padded, (0, 0), 0.35 / zoom)), left + 4, top + 4
    centre = np.array([left + (width - 1) / 2, top + (height - 1) / 2])
    glyph = cv2.warpAffine(ink, np.c_[zoom * np.eye(2), (SIDE - 1) / 2 - zoom * centre], (SIDE, SIDE))
    return np.asarray(cv2.normalize(glyph, np.empty(0), 255, 0, cv2.NORM_INF))
