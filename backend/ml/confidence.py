"""The chance that a whole line is right."""

import math

import numpy as np

from yomitori.ml.language import LAST_ASCII, SPACE
from yomitori.ml.sequence import Places
from yomitori.ml.tuning import tuning


def raw_log_odds(places: Places) -> float:
    """As if the network's chances were true and independent."""
    best = places.classes[:, 0]
    counted = (best != SPACE) | (best.max(initial=0) <= LAST_ASCII)
    chance = min(max(float(np.prod(places.confidences[counted])) * places.nothing_missed, 1e-9), 1 - 1e-6)
    return math.log(chance / (1 - chance))


def line_confidence(places: Places) -> float:
    """Calibration forgives much doubt among known characters, but a stranger's look-alike is never right."""
    return places.all_known / (1 + math.exp(-tuning().slope * raw_log_odds(places) - tuning().offset))
