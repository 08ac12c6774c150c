"""Which way up a page is: the way in which a few of its lines read best."""

from dataclasses import replace

import numpy as np

from yomitori.ml.crop import Crop
from yomitori.ml.line import attempt
from yomitori.ml.page.band import Band
from yomitori.ml.page.cut import cut
from yomitori.ml.page.pyramid import Pyramid, turned
from yomitori.ml.settings import Settings

SAMPLES = 6
LONGEST = 8  # thicknesses of a line that are read
PLAINLY_UPRIGHT = 0.85  # the mean confidence at which no other way is tried


def quarter_turns(pyramid: Pyramid, bands: list[Band]) -> int:
    """How many, clockwise, set the page upright."""
    best = sorted(bands, key=lambda band: -band.chance * min(band.length / band.thickness, LONGEST * 0.7))[:SAMPLES]
    samples = [(cut(pyramid, _shortened(band)), band.vertical) for band in best]
    upright = _confidences(samples, 0)
    if not samples or (len(upright) >= 3 * len(samples) and upright.mean() > PLAINLY_UPRIGHT):
        return 0
    # Most photos are upright, and 0, 8, 一 and 田 read well either way up, so another way has to win clearly.
    merits = [1.25 * (upright**2).sum() + 1, *((_confidences(samples, turns) ** 2).sum() for turns in (1, 2, 3))]
    return int(np.argmax(merits))


def _shortened(band: Band) -> Band:
    share = LONGEST * band.thickness / band.length
    if share >= 1:
        return band
    middle = band.ends.mean(0)
    ends = middle + (band.ends - middle) * share + band.normal * band.bow
    return replace(band, ends=ends, thicknesses=np.full(2, band.thickness), bow=0)


def _confidences(samples: list[tuple[Crop, bool]], turns: int) -> np.ndarray:
    """Of every character that is read with the page turned so."""
    confidences = []
    for crop, was_vertical in samples:
        vertical = was_vertical != bool(turns % 2)
        places = attempt(turned(crop, turns), vertical, Settings(), loose=False).places
        for char, confidence in zip(places.text, places.confidences.tolist(), strict=True):
            # Latin may lie on its side in a column, so there it says little about which way is up.
            if char.isalnum() or not char.isascii():
                confidences.append(confidence * (0.6 if vertical and char.isascii() else 1))
    return np.array(confidences)
