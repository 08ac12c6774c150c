"""What lies under a page's text: how bright the paper is at each place, and where it is not paper at all."""

from dataclasses import dataclass

import cv2
import numpy as np

from yomitori.ml.strip import Floats, Pixels

OVERVIEW_PIXELS = 2_000_000  # a larger page is surveyed at this size
CELL = 4  # pixels of the overview for each entry of a map
WINDOW_SHARE = 0.2  # of the page's side: wider than a heading's strokes
LEAST_WINDOW = 129  # pixels: wider than a stain on a small scan
LIGHTER = 1.3  # what outshines its ground by this much is light ink, or part of a picture
TOO_DARK = 0.3  # of the page's white: a ground this dark is a band or a table top, not paper in shadow


@dataclass(frozen=True)
class Paper:
    """Coarse maps of a page, in the polarity that makes most of its ink dark."""

    shape: tuple[int, ...]
    inverted: bool
    white: float
    level: Floats
    foreign: Floats  # 1 round light ink and pictures, which cleaning would wipe out; 0 on paper

    def over(self, chart: Floats, rows: slice, columns: slice) -> Floats:
        """`level` or `foreign` at every pixel of a part of the page."""
        down, across = np.divide(chart.shape, self.shape)
        warp = [[across, 0, (columns.start + 0.5) * across - 0.5], [0, down, (rows.start + 0.5) * down - 0.5]]
        size = columns.stop - columns.start, rows.stop - rows.start
        flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
        return np.asarray(cv2.warpAffine(chart, np.array(warp), size, flags=flags, borderMode=cv2.BORDER_REPLICATE))


def survey(grey: Pixels, inverted: bool | None = None) -> Paper:
    """`inverted` says whether the ink is light, if that is known."""
    zoom = min(1, (OVERVIEW_PIXELS / grey.size) ** 0.5)
    overview = _resized(grey, np.multiply(grey.shape, zoom), cv2.INTER_AREA)
    cells = np.divide(overview.shape, CELL)
    window = int(max(LEAST_WINDOW, WINDOW_SHARE * overview.size**0.5) / CELL) | 1
    # Ink is the minority nearly everywhere, so a median finds the paper whichever of the two is darker.
    level = _median(_resized(overview, cells, cv2.INTER_NEAREST), window)
    ground = _resized(level, overview.shape, cv2.INTER_LINEAR)
    calm = np.asarray(cv2.medianBlur(overview, 3))
    if inverted is None:
        inverted = cv2.norm(cv2.subtract(calm, ground)) > cv2.norm(cv2.subtract(ground, calm))
    if inverted:
        level, calm = ~level, ~calm

    white = max(float(np.percentile(_resized(calm, cells, cv2.INTER_NEAREST), 99)), 1)
    foreign = np.maximum(_round_light_ink(calm, level, window), level < TOO_DARK * white)
    # Where dense text lies on a stain, the two together outvote the paper.
    level = np.asarray(cv2.morphologyEx(level, cv2.MORPH_CLOSE, _square(window)))
    smooth = cv2.blur(level.astype(np.float32), (3, 3))
    return Paper(grey.shape, inverted, white, np.maximum(smooth, TOO_DARK * white), foreign)


def _round_light_ink(overview: Pixels, level: Pixels, window: int) -> Floats:
    """Light ink outshines its ground and is enclosed by it; paper beside a shadow or a stain runs on into more."""
    ground, darkest = (
        _resized(chart, overview.shape, cv2.INTER_LINEAR) for chart in (level, cv2.erode(level, _square(window)))
    )
    count, regions = cv2.connectedComponents(_outshines(overview, darkest, LIGHTER))
    enclosed = np.ones(count, np.uint8)
    enclosed[0] = enclosed[regions[_outshines(overview, ground, 1.05) == 0]] = 0
    light = enclosed[regions] * _outshines(overview, ground, LIGHTER)
    crowded = cv2.blur(_resized(light, level.shape, cv2.INTER_AREA), (7, 7)) > 8  # lone specks are noise
    reach = window // 4 | 1
    return np.asarray(cv2.blur(cv2.dilate(crowded.astype(np.float32), _square(reach)), (reach, reach)))


def _outshines(image: Pixels, ground: Pixels, factor: float) -> Pixels:
    return np.asarray(cv2.compare(image, cv2.convertScaleAbs(ground, alpha=factor, beta=8), cv2.CMP_GT))


def _square(side: int) -> Pixels:
    return np.ones((side, side), np.uint8)


def _resized(image: np.ndarray, shape: np.ndarray | tuple[int, ...], interpolation: int) -> Pixels:
    height, width = (max(1, round(side)) for side in shape)
    return np.asarray(cv2.resize(image, (width, height), interpolation=interpolation))


def _median(image: Pixels, window: int) -> Pixels:
    """Mirrored at the border, where OpenCV would repeat the last pixels and let a frame outvote the paper."""
    reach = window // 2
    padded = cv2.copyMakeBorder(image, reach, reach, reach, reach, cv2.BORDER_REFLECT)
    return np.asarray(cv2.medianBlur(padded, window))[reach:-reach, reach:-reach]
