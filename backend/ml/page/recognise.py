"""Reads the detector's candidates, settles those that overlap by how well they read, and drops what is not text."""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import cache, partial
from typing import NamedTuple

import numpy as np

from yomitori.ml.attempt import MAX_ASPECT, attempt
from yomitori.ml.line import to_line
from yomitori.ml.page.band import Band, shortened
from yomitori.ml.page.cut import cut
from yomitori.ml.page.pyramid import Pyramid
from yomitori.ml.page.rivals import best_of, mended, worth_reading
from yomitori.ml.page.spacing import LEADERS
from yomitori.ml.reading import read_crop
from yomitori.ml.second_look import reconsidered
from yomitori.ml.settings import Settings
from yomitori.results import Line

# Out of 2. Food and wallpaper give a doubtful word here and there, but only a page of text has a sure one.
LINE_EVIDENCE, PAGE_EVIDENCE = 1.08, 1.35
SURE = 0.6  # a line this likely to be exact is not worth reading again
NOT_WRITING = re.compile(f"[{LEADERS}. ]*|[-=*_~#一二三水 ]{{5,}}")  # leaders, and rules as the reader spells them


class _Read(NamedTuple):
    line: Line
    second_look: Callable[[], Line] | None = None  # for a doubtful line


def read_bands(pyramid: Pyramid, bands: list[Band], settings: Settings) -> list[Line]:
    if settings.direction != "auto":
        bands = _running(bands, settings.direction == "vertical")
    bands = worth_reading(bands)
    read = cache(partial(_read, pyramid, settings))
    if not any(_evidence(band, read(band).line) > PAGE_EVIDENCE for band in bands):
        return []

    def best(rivals: list[Band]) -> list[Band]:
        lines = ((band, read(band).line) for band in rivals)
        return best_of({band: _merit(band, line) for band, line in lines if _evidence(band, line) > LINE_EVIDENCE})

    bands = best(bands)
    chosen = best(bands + mended(bands))
    return [second_look() if second_look else line for line, second_look in map(read, chosen)]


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


def _read(pyramid: Pyramid, settings: Settings, band: Band) -> _Read:
    crop = cut(pyramid, shortened(band, 0.9 * MAX_ASPECT))  # no text is that long, but a rule may be
    if settings.script == "print":
        reading = attempt(crop, band.vertical, settings)
        line = to_line(reading)
        del reading.frames.sequence  # megabytes a line, and cheap to score again
        return _Read(line) if line.confidence > SURE else _Read(line, lambda: to_line(reconsidered(reading, settings)))
    return _Read(read_crop(crop, replace(settings, direction="vertical" if band.vertical else "horizontal")).line)


def _evidence(band: Band, line: Line) -> float:
    """The detector's chance plus the reader's mean confidence, which a long line earns more fully than a short one."""
    if NOT_WRITING.fullmatch(line.text):
        return 0
    confidences = [char.confidence for char in line.chars if char.char != " "]
    return band.chance + sum(confidences) / (len(confidences) + 0.7)


def _merit(band: Band, line: Line) -> float:
    """About how many characters it has right. Misread scenery is long and doubtful, so doubt counts for little."""
    right = sum(char.confidence**2 for char in line.chars if char.char not in LEADERS + " ")
    return band.chance * right * right / (right + 0.7)  # a whole line is worth more than its pieces
