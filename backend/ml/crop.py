"""Upright crops of a photo, and the way back from a crop's pixels to the photo's."""

from dataclasses import dataclass
from typing import cast

import cv2
import numpy as np
from numpy.typing import ArrayLike

from yomitori.errors import InputError
from yomitori.ml.strip import Floats, Pixels
from yomitori.results import Quad

MAX_WARPED_SIDE = 32_000  # OpenCV's limit
_ROTATIONS = {1: cv2.ROTATE_90_CLOCKWISE, 2: cv2.ROTATE_180, 3: cv2.ROTATE_90_COUNTERCLOCKWISE}
WHOLE_SPAN = np.array([[0.0, 1.0]])


def corners(width: float, height: float) -> Floats:
    return np.array([[0, 0], [width, 0], [width, height], [0, height]], np.float32)


def as_quads(points: np.ndarray) -> list[Quad]:
    """(N, 4, 2) -> plain tuples, to a tenth of a pixel."""
    return [cast(Quad, tuple(map(tuple, quad))) for quad in points.astype(float).round(1).tolist()]


@dataclass(frozen=True)
class Crop:
    pixels: Pixels
    to_photo: np.ndarray  # (3, 3). Points are on pixel edges, so a whole image spans (0, 0) to (width, height).

    @classmethod
    def whole(cls, photo: Pixels) -> "Crop":
        return cls(photo, np.eye(3))

    @property
    def width(self) -> int:
        return self.pixels.shape[1]

    @property
    def height(self) -> int:
        return self.pixels.shape[0]

    @property
    def elongation(self) -> float:
        return max(self.width, self.height) / min(self.width, self.height)

    @property
    def quad(self) -> Quad:
        return self.in_photo(corners(self.width, self.height)[None])[0]

    def in_photo(self, quads: np.ndarray) -> list[Quad]:
        if not len(quads):
            return []
        return as_quads(cv2.perspectiveTransform(quads.astype(np.float64), self.to_photo))

    def spans_in_photo(self, along: np.ndarray, vertical: bool, across: np.ndarray = WHOLE_SPAN) -> list[Quad]:
        """The quads of (N, 2) stretches along the line and across it, each given as shares of the crop."""
        xs, ys = (across, along) if vertical else (along, across)
        quads = np.empty((len(along), 4, 2))
        quads[..., 0], quads[..., 1] = xs[:, [0, 1, 1, 0]] * self.width, ys[:, [0, 0, 1, 1]] * self.height
        return self.in_photo(quads)

    def rectify(self, quad: np.ndarray) -> "Crop":
        """The upright crop of a quad of this one. Past the border, the border's pixels go on."""
        top, right, bottom, left = np.linalg.norm(np.roll(quad, -1, 0) - quad, axis=1)
        width, height = max(1, round((top + bottom) / 2)), max(1, round((left + right) / 2))
        to_parent = cv2.getPerspectiveTransform(corners(width, height), quad.astype(np.float32))
        if max(width, height, self.width, self.height) > MAX_WARPED_SIDE:
            return self._halved().rectify(quad / 2)
        # OpenCV's points are pixel centres.
        centred = _shift(-0.5) @ to_parent @ _shift(0.5)
        flags = cv2.INTER_CUBIC | cv2.WARP_INVERSE_MAP
        pixels = cv2.warpPerspective(
            self.pixels, centred, (width, height), flags=flags, borderMode=cv2.BORDER_REPLICATE
        )
        return Crop(pixels, self.to_photo @ to_parent)

    def turned(self, quarters: int) -> "Crop":
        """By 0 to 3 quarter turns clockwise."""
        if not quarters:
            return self
        pixels = cv2.rotate(self.pixels, _ROTATIONS[quarters])
        same_corners = corners(*pixels.shape[1::-1]), np.roll(corners(self.width, self.height), quarters, axis=0)
        return Crop(pixels, self.to_photo @ cv2.getPerspectiveTransform(*same_corners))

    def _halved(self) -> "Crop":
        return Crop(cv2.pyrDown(self.pixels), self.to_photo @ np.diag([2.0, 2.0, 1.0]))


def _shift(by: float) -> np.ndarray:
    return np.array([[1, 0, by], [0, 1, by], [0, 0, 1]])


def crop_of(photo: Pixels, quad: ArrayLike | None) -> Crop:
    """The crop that a user asks for. A quad that overhangs the photo a little is clipped."""
    whole = Crop.whole(photo)
    if quad is None:
        return whole
    points = _checked(quad)
    clipped = np.clip(points, 0, (whole.width, whole.height)).astype(np.float32)
    if cv2.contourArea(clipped) < cv2.contourArea(points) / 2 or not cv2.isContourConvex(clipped):
        raise InputError("bad_quad", f"`quad` lies mostly outside the image, which is {whole.width}×{whole.height}.")
    return whole.rectify(clipped)


def _checked(quad: ArrayLike) -> Floats:
    try:
        points = np.array(quad, np.float64)
    except (ValueError, TypeError, OverflowError):
        points = np.empty(0)
    if points.shape != (4, 2) or not (np.abs(points) < 1e9).all():
        raise InputError("bad_quad", "`quad` must be four [x, y] corners, in pixels.")
    quad = points.astype(np.float32)
    area = cv2.contourArea(quad, oriented=True)
    if abs(area) < 1 or not cv2.isContourConvex(quad):
        raise InputError("bad_quad", "`quad` must enclose an area, with no side crossing another or bending inwards.")
    if area < 0:
        raise InputError("bad_quad", "`quad` runs anticlockwise; its corners go clockwise from the text's top left.")
    return quad
