"""Marks that a loose crop catches at its very ends: a neighbour's bracket, a leader's first dot, a frame's edge."""

from dataclasses import replace

from yomitori.ml.attempt import Attempt
from yomitori.ml.strip import FRAME, THICKNESS

NEVER_FIRST = "、。,:;)]」』】〕〉》/|"
NEVER_LAST = "・([「『【〔〈《/|"
VERGE = 0.45 * THICKNESS  # whoever leaves slack beside a line leaves about as much beyond its ends


def without_strays(reading: Attempt) -> Attempt:
    places, text = reading.places, reading.places.text
    if len(text.strip(NEVER_FIRST + NEVER_LAST + " ")) == 0:
        return reading
    first, last = (places.frames[[0, -1]] + 0.5) * FRAME
    if text[0] in NEVER_FIRST and first < VERGE:
        text = " " + text[1:]
    if text[-1] in NEVER_LAST and last > reading.strip.shape[1] - VERGE:
        text = text[:-1]
    return replace(reading, places=places[len(text) - len(text.lstrip()) : len(text.rstrip())])
