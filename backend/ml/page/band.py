"""The stretch of a photo that one line of text covers."""

import math
from dataclasses import dataclass, replace
from functools import cached_property

import cv2
import numpy as np


@dataclass(frozen=True, eq=False)
class Band:
    ends: np.ndarray  # (2, 2): where its axis starts and ends; a row runs to the right and a column down
    thicknesses: np.ndarray  # (2,): of its ink, at each end
    bow: float  # how far its middle lies from the straight axis, towards `normal`
    vertical: bool
    chance: float  # the detector's, that it is a line and runs this way

    @cached_property
    def length(self) -> float:
        return math.dist(*self.ends.tolist())

    @cached_property
    def thickness(self) -> float:
        return sum(self.thicknesses.tolist()) / 2

    @cached_property
    def axis(self) -> np.ndarray:
        return (self.ends[1] - self.ends[0]) / self.length

    @property
    def normal(self) -> np.ndarray:
        """Down from a row, right from a column."""
        return self.axis[::-1] * ((1, -1) if self.vertical else (-1, 1))

    def quad(self, along: float = 0, across: float = 0) -> np.ndarray:
        """Clockwise from the top left, with margins in thicknesses."""
        thicknesses = self.thicknesses[:, None]
        ends = self.ends + self.axis * thicknesses * [[-along], [along]]
        reach = self.normal * thicknesses * (0.5 + across)
        near, far = ends - reach, ends + reach
        return np.array([near[0], far[0], far[1], near[1]] if self.vertical else [*near, far[1], far[0]], np.float32)

    @cached_property
    def outline(self) -> np.ndarray:
        """What it claims of the page. The reader also reads a character that juts in at either end."""
        return self.quad(along=0.2)

    def shared_area(self, other: "Band") -> float:
        return cv2.intersectConvexConvex(self.outline, other.outline)[0]

    @cached_property
    def area(self) -> float:
        return cv2.contourArea(self.outline)


def shortened(band: Band, longest: float) -> Band:
    """Its middle, up to `longest` thicknesses."""
    share = longest * band.thickness / band.length
    if share >= 1:
        return band
    middle = band.ends.mean(0)
    ends = middle + (band.ends - middle) * share + band.normal * band.bow
    return replace(band, ends=ends, thicknesses=np.full(2, band.thickness), bow=0)
