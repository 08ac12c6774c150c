"""A band -> the upright crop that the reader is given."""

from typing import cast

import cv2
import numpy as np

from yomitori.ml.crop import Crop
from yomitori.ml.page.band import Band
from yomitori.ml.page.pyramid import Pyramid
from yomitori.ml.strip import THICKNESS, Pixels

ALONG, ACROSS = 0.27, 0.11  # margins round the ink, in thicknesses


def cut(pyramid: Pyramid, band: Band) -> Crop:
    level, zoom = pyramid.level(THICKNESS / band.thickness)
    # Quads are straight, so that of a bowed line runs between its middle and its ends.
    sag = band.bow * zoom
    room = round(abs(sag) * 2 / 3)
    shift = band.normal * sag * 2 / 3
    if abs(band.bow) < 0.1 * band.thickness or not room:
        return level.rectify(band.quad(ALONG, ACROSS) * zoom + shift)
    wide = level.rectify(band.quad(ALONG, ACROSS + room / zoom / band.thickness) * zoom + shift)
    return _straightened(wide, band.vertical, sag, room)


def _straightened(crop: Crop, vertical: bool, sag: float, room: int) -> Crop:
    """Follows a parabola through a crop that has `room` pixels to spare on each side."""
    size = (crop.height, crop.width - 2 * room) if vertical else (crop.height - 2 * room, crop.width)
    ys, xs = np.indices(size, np.float32)
    along, across = (ys, xs) if vertical else (xs, ys)
    across += room + sag * (1 / 3 - (2 * along / along.max(initial=1) - 1) ** 2)
    pixels = cv2.remap(crop.pixels, xs, ys, cv2.INTER_CUBIC, borderMode=cv2.BORDER_REPLICATE)
    inset = [[1, 0, room * vertical], [0, 1, room * (not vertical)], [0, 0, 1]]
    return Crop(cast(Pixels, pixels), crop.to_photo @ inset)
