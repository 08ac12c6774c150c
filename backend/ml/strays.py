"""Marks that a loose crop catches at its very ends: a neighbour's bracket, a leader's first dot, a frame's edge."""

from dataclasses import replace

from yomitori.ml.attempt import Attempt
from yomitori.ml.strip import FRAME, THICKNESS

NEVER_FIRST = "、。,:;)]」』】〕〉》/|"
NEVER_LAST = "・([「『【〔〈《/|"
VERGE = 0.45 * THICKNESS  # whoever leaves slack beside a line leaves about as much beyond its ends
PRESENT = 0.6  # a character there that is less surely present is what the language model made of a speck


def without_strays(reading: Attempt) -> Attempt:
    places, text = reading.places, reading.places.text
    if not text.strip(NEVER_FIRST + NEVER_LAST + " "):
        return reading
    first, last = (places.frames[[0, -1]] + 0.5) * FRAME
    start, end = 0, len(text)
    if first < VERGE and (text[0] in NEVER_FIRST or places.presence[0] < PRESENT):
        start = len(text) - len(text[1:].lstrip())
    if last > reading.strip.shape[1] - VERGE and (text[-1] in NEVER_LAST or places.presence[-1] < PRESENT):
        end = len(text[:-1].rstrip())
    return replace(reading, places=places[start:end])
