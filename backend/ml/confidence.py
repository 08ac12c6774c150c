"""The chance that a whole line is right."""

import json
import math
from functools import cache

import numpy as np

from yomitori.ml.language import LAST_ASCII, SPACE
from yomitori.ml.runtime import model_path
from yomitori.ml.sequence import Places


def raw_log_odds(places: Places) -> float:
    """As if the network's chances were true and independent."""
    best = places.classes[:, 0]
    counted = (best != SPACE) | (best.max(initial=0) <= LAST_ASCII)
    chance = min(max(float(np.prod(places.confidences[counted])) * places.nothing_missed, 1e-9), 1 - 1e-6)
    return math.log(chance / (1 - chance))


@cache
def _calibration() -> dict[str, float]:
    return json.loads(model_path("calibration.json").read_bytes())


def line_confidence(places: Places) -> float:
    fit = _calibration()
    return 1 / (1 + math.exp(-fit["slope"] * raw_log_odds(places) - fit["offset"]))
