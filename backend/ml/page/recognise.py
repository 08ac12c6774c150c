"""Reads the detector's candidates, settles those that overlap by how well they read, and drops what is not text."""

from dataclasses import replace

import numpy as np

from yomitori.ml.line import MAX_ASPECT, attempt, to_line
from yomitori.ml.page.band import Band
from yomitori.ml.page.cut import cut
from yomitori.ml.page.pyramid import Pyramid
from yomitori.ml.page.rivals import best_of, worth_reading
from yomitori.ml.page.spacing import LEADERS
from yomitori.ml.reading import read_crop
from yomitori.ml.settings import Settings
from yomitori.results import Line


def read_bands(pyramid: Pyramid, bands: list[Band], settings: Settings) -> list[Line]:
    bands = [band for band in bands if band.length < 0.9 * MAX_ASPECT * band.thickness]
    if settings.direction != "auto":
        bands = _running(bands, settings.direction == "vertical")
    bands = worth_reading(bands)
    lines = {band: _read(pyramid, band, settings) for band in bands}
    merits = {band: _merit(band, line) for band, line in lines.items() if _is_text(band, line)}
    return [lines[band] for band in best_of(merits)]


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
    return bool(line.text.strip(LEADERS + " .")) and band.chance + 0.6 * _legibility(line) > 0.85


def _merit(band: Band, line: Line) -> float:
    """About how many characters it has right. Misread scenery is long and doubtful, so doubt counts for little."""
    return band.chance * sum(char.confidence**2 for char in line.chars if char.char not in LEADERS + " ")
