"""What a glyph's shape leaves open, its place settles: the spaces, case, and 0/O or 1/l/I."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from yomitori.ml.handwriting.classifier import CHARACTERS, NATURAL, with_prior


def _among(chars: str) -> np.ndarray:
    return np.array([char in chars for char in CHARACTERS])


# How far each character rises above the baseline and drops below it, in capital heights.
RISES = np.where(_among("acegmnopqrsuvwxyz"), 0.62, np.where(_among("ijt"), 0.88, 1))
DROPS = np.where(_among("gjpqy"), 0.36, 0)
SIZE_SPREAD = 0.12
ODD_SIZE = 0.02  # the floor under a size's likelihood; some hands write small capitals

# Per thousand letters of English, with a floor for names and codes.
_LETTERS = np.array(
    [82, 15, 28, 43, 127, 22, 20, 61, 70, 2, 8, 40, 24, 67, 75, 19, 1, 60, 63, 91, 28, 10, 24, 2, 20, 1]
)
_LETTERS = (_LETTERS + 8) / (_LETTERS + 8).sum()
DIGITS, CAPITALS, SMALL = np.zeros((3, len(CHARACTERS)))
DIGITS[:10], CAPITALS[10:36], SMALL[36:] = 0.1, _LETTERS, _LETTERS
ANY = (NATURAL + 1 / len(CHARACTERS)) / 2
# A word's kinds: how common each is, and the priors of its first character and of the others.
KINDS = [
    (0.22, DIGITS, DIGITS),
    (0.3, SMALL, SMALL),
    (0.18, CAPITALS, SMALL),
    (0.18, CAPITALS, CAPITALS),
    (0.04, (DIGITS + CAPITALS) / 2, (DIGITS + CAPITALS) / 2),
    (0.08, ANY, ANY),
]


def space_chances(boxes: np.ndarray, height: float) -> np.ndarray:
    """(N - 1,) that each gap between glyphs is a space: much wider than the line's usual gap."""
    if len(boxes) < 2:
        return np.empty(0)
    gaps = (boxes[1:, 0] - boxes[:-1, 2]) / height
    usual = np.clip(np.quantile(gaps, 0.4), 0, 0.45)
    # People who write loosely give a 1 or an l nearly the room of any other glyph.
    slack = usual * np.maximum(0.7 - (boxes[:, 2] - boxes[:, 0]) / height, 0) * 0.7
    return 0.5 + np.tanh((gaps - slack[1:] - slack[:-1] - usual - 0.34) / 0.12) / 2


def by_size(fits: np.ndarray, boxes: np.ndarray) -> np.ndarray:
    """`fits` weighed by where each glyph of a row starts and ends.

    The capital height is not known, so several are tried, and so is a hand that makes every glyph one size.
    """
    if len(boxes) < 2:
        return fits
    tops, bottoms = boxes[:, 1], boxes[:, 3]
    tallest, chances = np.quantile(bottoms - tops, 0.8), with_prior(fits, ANY)
    hands = [(tallest * scale, RISES, DROPS) for scale in (0.9, 1, 1.15, 1.35, 1.6)]
    hands.append((np.median(bottoms - tops), np.ones_like(RISES), np.zeros_like(DROPS)))
    weighed, evidence = [], []
    for height, rises, drops in hands:
        baseline = _running_median(bottoms - chances @ drops * height)
        above, below = (baseline - tops) / height, (bottoms - baseline) / height
        distances = (above[:, None] - rises) ** 2 + (below[:, None] - drops) ** 2
        likelihoods = np.exp(-distances / (2 * SIZE_SPREAD**2)) + ODD_SIZE
        totals = (chances * likelihoods).sum(1, keepdims=True)
        weighed.append(fits * likelihoods / totals)
        evidence.append(np.log(totals).sum())
    return np.average(weighed, axis=0, weights=np.exp(np.array(evidence) - max(evidence)))


def _running_median(values: np.ndarray) -> np.ndarray:
    """A hand drifts, so the baseline is local."""
    return np.median(sliding_window_view(np.pad(values, 4, "reflect"), 9), axis=1)


def by_neighbours(fits: np.ndarray) -> np.ndarray:
    """The chances of one word's characters, given that most words are all digits, or letters of one case."""
    chances, evidence = [], []
    for share, first, others in KINDS:
        priors = np.vstack([first, np.tile(others, (len(fits) - 1, 1))])
        chances.append(with_prior(fits, priors))
        evidence.append(np.log(share) + np.log((fits * priors).sum(1) + 1e-30).sum())
    return np.average(chances, axis=0, weights=np.exp(np.array(evidence) - max(evidence)))
