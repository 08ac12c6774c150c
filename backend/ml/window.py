"""The sliding-window reading: the text at the peaks of a classifier that sees one place at a time."""

import numpy as np

from yomitori.ml.alphabet import ALPHABET, BLANK
from yomitori.ml.frames import Scores
from yomitori.ml.language import LAST_ASCII

HEIGHT = 0.5  # a peak is where a character is likelier centred than not


def best_characters(scores: Scores) -> tuple[np.ndarray, np.ndarray]:
    """Each frame's likeliest class other than the blank, and its chance."""
    at = np.arange(len(scores.chances)), (scores.top_classes[:, 0] == BLANK).astype(int)
    return scores.top_classes[at], scores.top_chances[at]


def peaks(scores: Scores) -> list[tuple[int, str, float]]:
    """(frame, character, chance), in order. A peak hides lower ones within its character's half-width."""
    classes, chances = best_characters(scores)
    centred = 1 - scores.chances[:, BLANK]
    # Smoothing puts the peak in the middle of the plateau of three frames that a clear character makes.
    height = np.convolve(chances, [0.3, 1, 0.3], "same") + 0.2 * np.convolve(centred, [1, 0, 1], "same")
    free, found = centred > HEIGHT, []
    for frame in np.argsort(-height, kind="stable").tolist():
        if free[frame]:
            reach = 1 if classes[frame] <= LAST_ASCII else 2
            free[max(0, frame - reach) : frame + reach + 1] = False
            found.append((frame, ALPHABET[classes[frame]], float(chances[frame])))
    return sorted(found)
