"""What lies under a page's text: how bright the paper is at each place, and where it is not paper at all."""

from dataclasses import dataclass

import cv2
import numpy as np

from yomitori.ml.strip import Floats, Pixels

OVERVIEW_PIXELS = 2_000_000  # a larger page is surveyed at this size
CELL = 4  # pixels of the overview for each entry of a map
WINDOW_SHARE = 0.2  # of the page's side: wider than a heading's strokes
LEAST_WINDOW = 129  # pixels: wider than a stain on a small scan
LEAST_BAND = 84  # pixels: the network itself tells a narrower band from a stain
LIGHTER = 0.3  # what outshines its ground by this share is light ink, or part of a picture
CROWDED = 0.03  # the least share of a place that writing covers
SPINDLY = 60  # an outline's length squared, over its area: a disc has 13, and a word hundreds
LEAST_MARGIN = 8.0  # grey levels
SOFT = 3.0  # grey levels of fine detail, on average; NoisyOffice's scans have twice that or more
MOSTLY = 2.5  # a page is inverted only if light ink outvotes dark by this much
TOO_DARK = 0.3  # of the page's white: a ground this dark is a band or a table top, not paper in shadow


@dataclass(frozen=True)
class Paper:
    """Coarse maps of a page, in the polarity that makes most of its ink dark."""

    shape: tuple[int, ...]
    inverted: bool
    white: float
    soft: bool  # it has little detail at the scale of a pixel, and so little noise to remove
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
    calm: np.ndarray = cv2.medianBlur(overview, 3)
    detail = cv2.absdiff(overview, calm)
    soft = cv2.mean(detail)[0] < SOFT
    margin = max(LEAST_MARGIN, 2 * float(np.median(detail[::3, ::3])))  # beyond what noise does
    samples = _resized(overview, np.divide(overview.shape, CELL), cv2.INTER_NEAREST)
    window = int(max(LEAST_WINDOW, WINDOW_SHARE * overview.size**0.5) / CELL) | 1
    # Ink is the minority nearly everywhere, so a median finds the paper whichever of the two is darker.
    level = _median(samples, window)
    if inverted is None:
        inverted = _ink_is_light(calm, level, margin)
    if inverted:
        level, samples, calm = ~level, ~samples, ~calm

    white = max(float(np.percentile(calm[::CELL, ::CELL], 99)), 1)
    # Where dense text lies on a stain, the two together outvote the paper.
    closed = cv2.morphologyEx(level, cv2.MORPH_CLOSE, _square(window)).astype(np.float32)
    foreign = (closed < TOO_DARK * white).astype(np.float32)
    for side in {window, max(window // 3, LEAST_BAND // CELL) | 1}:  # panels, then bands and badges
        ground = level if side == window else _median(samples, side)
        foreign = np.maximum(foreign, _round_light_ink(calm, ground, side, margin, inverted))
    return Paper(grey.shape, inverted, white, soft, np.maximum(cv2.blur(closed, (3, 3)), TOO_DARK * white), foreign)


def _ink_is_light(overview: Pixels, level: Pixels, margin: float) -> bool:
    """Edges vote, since text has more of them than a frame or a patch of glare."""
    edges = cv2.morphologyEx(overview, cv2.MORPH_GRADIENT, _square(3)).astype(np.float32)
    rise = overview - _resized(level, overview.shape, cv2.INTER_LINEAR).astype(np.float32)
    lighter, darker = (np.vdot(edges, np.maximum(sign * rise - margin, 0)) for sign in (1, -1))
    return bool(lighter > MOSTLY * darker)


def _round_light_ink(overview: Pixels, level: Pixels, window: int, margin: float, inverted: bool) -> Floats:
    """Light ink outshines its ground and is enclosed by it; paper beside a shadow or a stain runs on into more."""

    def outshines(ground: Pixels, by: float) -> Pixels:
        # Light multiplies the page as it was shot, so `by` is a share of that brightness.
        bar = ground + margin + np.float32(by) * (np.minimum(ground, ~ground) if inverted else ground)
        return (overview > _resized(bar.astype(np.float32), overview.shape, cv2.INTER_LINEAR)).view(np.uint8)

    def crowded(marks: np.ndarray) -> np.ndarray:
        """Lone specks are noise."""
        return cv2.blur(_resized(marks * np.uint8(255), level.shape, cv2.INTER_AREA), (7, 7)) > CROWDED * 255

    dimmest: np.ndarray = cv2.erode(level, _square(window))
    bright = outshines(dimmest, LIGHTER)
    count, labels = cv2.connectedComponents(cv2.dilate(bright, _square(7)))  # across thin dark strokes
    regions = labels.astype(np.int32, copy=False)
    # A patch that bears dark writing of its own, or meets the border, is paper showing between stains.
    dark = overview < _resized(dimmest, overview.shape, cv2.INTER_LINEAR) * np.float32(0.75)
    enclosed = np.bincount(regions[dark], minlength=count) < CROWDED * np.bincount(regions.ravel())
    enclosed[regions[bright > outshines(level, 0.05)]] = enclosed[regions[[0, -1]]] = enclosed[regions[:, [0, -1]]] = 0
    # Writing is all outline, and a gap in a stain is not.
    rims, areas = (
        np.bincount(regions[part > 0], minlength=count) for part in (bright - cv2.erode(bright, None), bright)
    )
    enclosed &= rims**2 > SPINDLY * areas
    sure = crowded(enclosed[regions] & outshines(level, LIGHTER))
    # Beside what is surely light ink, fainter marks are taken for it too.
    beside = cv2.dilate(sure.view(np.uint8), _square(2 * window + 1)) > 0
    likely = beside & crowded(outshines(level, LIGHTER / 2))
    near = cv2.dilate(likely.astype(np.float32), _square(window // 2 | 1))
    return np.asarray(cv2.blur(near, (window // 4 | 1,) * 2))


def _square(side: int) -> Pixels:
    return np.ones((side, side), np.uint8)


def _resized(image: np.ndarray, shape: np.ndarray | tuple[int, ...], interpolation: int) -> np.ndarray:
    height, width = (max(1, round(side)) for side in shape)
    return cv2.resize(image, (width, height), interpolation=interpolation)


def _median(image: Pixels, window: int) -> Pixels:
    """Mirrored at the border, where OpenCV would repeat the last pixels and let a frame outvote the paper."""
    reach = window // 2
    padded = cv2.copyMakeBorder(image, reach, reach, reach, reach, cv2.BORDER_REFLECT)
    return np.asarray(cv2.medianBlur(padded, window), np.uint8)[reach:-reach, reach:-reach]
