"""Reads the detector's candidates, settles those that overlap by how well they read, and drops what is not text."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np

from yomitori.ml.line import MAX_ASPECT, attempt, to_line
from yomitori.ml.page.band import Band
from yomitori.ml.page.cut import cut
from yomitori.ml.page.nearby import Nearby, bounds
from yomitori.ml.page.pyramid import Pyramid
from yomitori.ml.reading import read_crop
from yomitori.ml.settings import Settings
from yomitori.results import Line

SURE = 0.12  # a band whose chance is higher than its rival's by this much wins without a reading
OVERLAP = 0.4  # of a band's area


def read_bands(pyramid: Pyramid, bands: list[Band], settings: Settings) -> list[Line]:
    bands = [band for band in bands if band.length < 0.9 * MAX_ASPECT * band.thickness]
    if settings.direction != "auto":
        bands = _running(bands, settings.direction == "vertical")
    bands = _uncovered(bands, lambda band: band.chance, margin=SURE * 2)
    lines = {band: _read(pyramid, band, settings) for band in bands}
    texts = [band for band in bands if _is_text(band, lines[band])]
    return [lines[band] for band in _uncovered(texts, lambda band: _worth(band, lines[band]))]


def _running(bands: list[Band], vertical: bool) -> list[Band]:
    """Those that run one way. A lone character runs either way."""
    kept = []
    for band in bands:
        if band.vertical == vertical:
            kept.append(band)
        elif band.length < 1.5 * band.thickness:
            ends = band.ends.mean(0) + band.normal * band.thickness * np.array([[-0.5], [0.5]])
            kept.append(Band(ends, np.full(2, band.length), 0, vertical, band.chance))
    return kept


def _read(pyramid: Pyramid, band: Band, settings: Settings) -> Line:
    crop = cut(pyramid, band)
    if settings.script == "print":
        return to_line(attempt(crop, band.vertical, settings, loose=False))
    return read_crop(crop, replace(settings, direction="vertical" if band.vertical else "horizontal")).line


def _legibility(line: Line) -> float:
    """The mean confidence, which a long line earns more fully than a short one."""
    confidences = [char.confidence for char in line.chars if char.char != " "]
    return sum(confidences) / (len(confidences) + 0.7)


def _is_text(band: Band, line: Line) -> bool:
    """The less sure the detector is, the surer the reader has to be."""
    return bool(line.text.strip(" …")) and band.chance + 0.6 * _legibility(line) > 0.85


def _worth(band: Band, line: Line) -> float:
    return (band.chance + 0.3) * _legibility(line)


def _uncovered(bands: list[Band], worth: Callable[[Band], float], margin: float = 0) -> list[Band]:
    """Best first, each band that is clear of those kept before it that are worth `margin` more."""
    if not bands:
        return []
    bands = sorted(bands, key=worth, reverse=True)
    worths, nearby = list(map(worth, bands)), Nearby(bounds(np.array([band.outline for band in bands])))
    kept: dict[int, Band] = {}
    for index, band in enumerate(bands):
        rivals = [other for other in nearby.meeting(*nearby.boxes[index]) if other in kept]
        covered = sum(band.shared_area(kept[other]) for other in rivals if worths[other] - worths[index] >= margin)
        if covered < OVERLAP * band.area:
            kept[index] = band
    return _without_pieces(kept, nearby) if not margin else list(kept.values())


def _without_pieces(kept: dict[int, Band], nearby: Nearby) -> list[Band]:
    """A piece of a line may read better than the whole, and so be kept first, yet cover too little to displace it."""
    return [
        band
        for index, band in kept.items()
        if not any(
            other in kept and kept[other].area > band.area and band.shared_area(kept[other]) > 0.6 * band.area
            for other in nearby.meeting(*nearby.boxes[index])
        )
    ]
