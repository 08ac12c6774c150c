"""The EMNIST classifier: glyphs -> how well each fits the 62 characters."""

import string

import numpy as np

from yomitori.ml.runtime import session
from yomitori.ml.strip import Floats, Pixels

CHARACTERS = string.digits + string.ascii_uppercase + string.ascii_lowercase
# Each class's count in the official ByClass training set.
COUNTS = np.array([
    34585, 38374, 34203, 35143, 33535, 31416, 34232, 35754, 33946, 33847,
    6407, 3878, 10094, 4562, 4934, 9182, 2517, 3152, 11946, 3762, 2468, 5076, 9002,
    8237, 24983, 8347, 2605, 5073, 20764, 9820, 12602, 4637, 4695, 2771, 4743, 2701,
    10033, 5159, 2854, 10177, 24631, 2561, 3687, 8738, 2725, 1896, 2491, 15318, 2645,
    11418, 2749, 2448, 2994, 14105, 2699, 18262, 2830, 2910, 2697, 2822, 2365, 2725,
])  # fmt: skip
NATURAL = COUNTS / COUNTS.sum()
BATCH = 64
SURE = 0.9  # under this, a glyph is looked at again a pixel to each side, which evens out the network's strides
SHIFTS = ((0, 1), (0, -1), (1, 0), (-1, 0))


def classify(glyphs: Pixels) -> tuple[Floats, Floats]:
    """(N, 28, 28) -> (N, 62) chances if all classes were equally common, and (N,) that each is one whole glyph."""
    fits, whole = _look(glyphs)
    doubtful = (whole > 0.5) & (fits.max(1) < SURE)
    logs = [np.log(_look(np.roll(glyphs[doubtful], shift, (1, 2)))[0] + 1e-30) for shift in SHIFTS]
    fits[doubtful] = with_prior(fits[doubtful] ** (1 / 3), np.exp(np.mean(logs, axis=0) * (2 / 3)))
    return fits, whole


def _look(glyphs: Pixels) -> tuple[Floats, Floats]:
    fits, whole = np.empty((len(glyphs), len(CHARACTERS)), np.float32), np.empty(len(glyphs), np.float32)
    for start in range(0, len(glyphs), BATCH):
        batch = slice(start, start + BATCH)
        fits[batch], whole[batch] = session("handwriting").run(None, {"glyphs": network_input(glyphs[batch])})
    return fits, whole


def network_input(glyphs: Pixels) -> Floats:
    return np.divide(glyphs[:, None], 255, dtype=np.float32)


def with_prior(fits: np.ndarray, prior: np.ndarray) -> np.ndarray:
    weighed = fits * prior + 1e-30
    return weighed / weighed.sum(-1, keepdims=True)
