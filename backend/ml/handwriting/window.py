"""The sliding-window reading: at each step, the likeliest glyph that is centred there, whatever its width."""

import numpy as np

from yomitori.ml.handwriting.candidates import Candidates
from yomitori.ml.handwriting.classifier import NATURAL, with_prior
from yomitori.ml.handwriting.pieces import Pieces

STEP = 6  # pixels of the ink; eight steps to the line's thickness, as for print
HEIGHT = 0.5  # a peak is where a glyph is likelier centred than not


def slide(pieces: Pieces, candidates: Candidates) -> np.ndarray:
    """(steps, 62). What a row lacks of 1 is the chance that no glyph is centred there."""
    chances = with_prior(candidates.fits, NATURAL)
    windows = np.zeros((-(-pieces.ink.shape[1] // STEP), chances.shape[1]))
    for middle, presence, row in zip(middles(candidates), _presence(pieces, candidates), chances, strict=True):
        for step in range(max(0, int(middle / STEP) - 1), min(len(windows), int(middle / STEP) + 2)):
            centred = presence * np.exp(-(((step + 0.5 - middle / STEP) / 1.1) ** 4))
            if centred > windows[step].sum():
                windows[step] = centred * row
    return windows


def peaks(pieces: Pieces, candidates: Candidates) -> np.ndarray:
    """The numbers of the candidates at the peaks, in order. A peak hides the lower ones that share its ink."""
    presence, taken, found = _presence(pieces, candidates), np.zeros(len(pieces.boxes), bool), []
    for number in np.argsort(-presence, kind="stable").tolist():
        run = slice(*candidates.runs[number])
        if presence[number] > HEIGHT and not taken[run].any():
            taken[run] = True
            found.append(number)
    return np.array(sorted(found), int)


def middles(candidates: Candidates) -> np.ndarray:
    return candidates.boxes[:, [0, 2]].mean(1)


def _presence(pieces: Pieces, candidates: Candidates) -> np.ndarray:
    """The stem of an H makes a fine I, so a window whose edges cut through ink is doubted."""
    cuts = np.append(pieces.necks > 0, False)[candidates.runs].sum(1)
    return candidates.whole * 0.85**cuts
