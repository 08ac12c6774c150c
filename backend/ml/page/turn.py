"""Which way up a page is: the way in which a few of its lines read best."""

import numpy as np

from yomitori.ml.attempt import attempt
from yomitori.ml.crop import Crop
from yomitori.ml.page.band import Band, shortened
from yomitori.ml.page.cut import cut
from yomitori.ml.page.pyramid import Pyramid
from yomitori.ml.settings import Settings

SAMPLES = 4
LONGEST = 8  # thicknesses of a line that are read
# Doubt is the mean of 1 - confidence. Latin that is upside down can read with as little as 0.14, and text that is
# on its side with little under 0.3.
PLAINLY_UPRIGHT, PLAINLY_NOT_SIDEWAYS, ILLEGIBLE = 0.08, 0.18, 0.45
CLEARLY = 0.75  # most photos are upright, so another way must cut the doubt to this share


def quarter_turns(pyramid: Pyramid, bands: list[Band]) -> int:
    """How many, clockwise, set the page upright."""
    best = sorted(bands, key=lambda band: -band.chance * min(band.length / band.thickness, LONGEST * 0.7))[:SAMPLES]
    samples = [(cut(pyramid, shortened(band, LONGEST)), band.vertical) for band in best]
    doubts = {0: _doubt(samples, 0)}
    if doubts[0] > PLAINLY_UPRIGHT:
        doubts[2] = _doubt(samples, 2)
    if min(doubts.values()) > PLAINLY_NOT_SIDEWAYS:
        doubts |= {turns: _doubt(samples, turns) for turns in (1, 3)}
    turns = min(doubts, key=doubts.__getitem__)
    return turns if doubts[turns] < min(CLEARLY * doubts[0], ILLEGIBLE) else 0


def _doubt(samples: list[tuple[Crop, bool]], turns: int) -> float:
    """With the page turned so. One made-up wrong character keeps a sample of a few from looking certain."""
    confidences = [0.0]
    for crop, was_vertical in samples:
        vertical = was_vertical != bool(turns % 2)
        places = attempt(crop.turned(turns), vertical, Settings()).places
        # Latin may lie on its side in a column, but a page of such columns is a page of rows on its side.
        lying = vertical and places.text.isascii()
        for char, confidence in zip(places.text, places.confidences.tolist(), strict=True):
            if char.isalnum():
                confidences.append(confidence * (0.6 if lying else 1))
    return 1 - float(np.mean(confidences))
