"""A photo at its own size, at half of it, and so on, so that no step handles more pixels than it needs."""

import cv2
import numpy as np

from yomitori.ml.crop import Crop
from yomitori.ml.strip import Pixels


class Pyramid:
    def __init__(self, whole: Crop) -> None:
        self.whole = whole
        self._levels = [whole]

    def turned(self, turns: int) -> "Pyramid":
        return Pyramid(self.whole.turned(turns))

    def level(self, zoom: float) -> tuple[Crop, float]:
        """The smallest copy that has at least `zoom` pixels to each of the photo's, and how many it has."""
        index = max(0, int(min(-np.log2(zoom), np.log2(min(self.whole.width, self.whole.height)))))
        while len(self._levels) <= index:
            last = self._levels[-1]
            even = last.pixels[: last.height // 2 * 2, : last.width // 2 * 2]
            half = cv2.resize(even, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)
            self._levels.append(Crop(half, last.to_photo @ np.diag([2.0, 2.0, 1.0])))
        return self._levels[index], 0.5**index

    def picture(self, zoom: float) -> tuple[Pixels, np.ndarray]:
        """The photo at about `zoom`, and the exact zoom along x and y."""
        level, own = self.level(zoom)
        size = np.array([level.width, level.height])
        wanted = np.maximum(np.round(size * zoom / own), 1).astype(int)
        # Bilinear is far quicker than averaging, and drops no stroke until it shrinks by more than a third.
        method = cv2.INTER_AREA if zoom < 0.65 * own else cv2.INTER_LINEAR
        return cv2.resize(level.pixels, wanted.tolist(), interpolation=method), own * wanted / size
