"""Every run of neighbouring pieces may be a glyph. The classifier judges them all, and the best cover wins."""

from dataclasses import dataclass

import numpy as np

from yomitori.ml.handwriting.classifier import classify, with_prior
from yomitori.ml.handwriting.context import ANY
from yomitori.ml.handwriting.glyph import SIDE, to_glyph
from yomitori.ml.handwriting.pieces import Pieces
from yomitori.ml.strip import Floats

MOST_PIECES = 10
# In glyph heights:
WIDEST, WIDEST_GAP, SMALLEST = 1.9, 0.3, 0.36
# Scores of a cover, in nats; tuned on lines of validation glyphs.
CUTTING = -0.5  # for each pen width of ink
JOINING = -0.5  # two blobs that are each as tall as a glyph
STEALING = -1.5  # part of one blob, joined to another
DROPPING = -60.0  # for a square of ink one glyph high; a full stop costs about 1
TOO_WIDE, TOO_SHORT = -3.0, -2.0  # for each glyph height
LEGIBILITY = 1.2  # the weight of the likeliest character's log-chance, in either case


@dataclass(frozen=True)
class Candidates:
    runs: np.ndarray  # (N, 2): the first piece, and the one after the last; ordered by that end
    boxes: np.ndarray  # (N, 4): left, top, right, bottom
    fits: Floats  # (N, 62) under an even prior
    whole: Floats  # (N,) the chance of being one whole glyph
    scores: np.ndarray  # (N,)


def candidates_of(pieces: Pieces, vertical: bool) -> Candidates:
    runs, boxes, shapes = [], [], []
    for end in range(1, len(pieces.boxes) + 1):
        box = pieces.boxes[end - 1]
        for first in range(end - 1, max(end - MOST_PIECES, 0) - 1, -1):
            gap, box = box[0] - pieces.boxes[first, 2], pieces.box(first, end)
            along, across = (box[2:] - box[:2]) / pieces.height
            if along > WIDEST or gap > WIDEST_GAP * pieces.height or pieces.marks[first]:
                break
            width, height = (across, along) if vertical else (along, across)
            if height > SMALLEST:
                runs.append((first, end))
                boxes.append(box)
                shapes.append(_shape_score(pieces, first, end, width, height))
    inks = (pieces.ink_of(*run) for run in runs)
    glyphs = np.array([to_glyph(np.ascontiguousarray(ink.T) if vertical else ink) for ink in inks], np.uint8)
    fits, whole = classify(glyphs.reshape(-1, SIDE, SIDE))
    digits, capitals, small = np.split(with_prior(fits, ANY), [10, 36], axis=1)
    scores = np.log(whole + 1e-9) + LEGIBILITY * np.log(np.hstack([digits, capitals + small]).max(1))
    scores += np.array(shapes)
    return Candidates(np.array(runs, int).reshape(-1, 2), np.array(boxes, int).reshape(-1, 4), fits, whole, scores)


def _shape_score(pieces: Pieces, first: int, end: int, width: float, height: float) -> float:
    size = TOO_WIDE * max(width - 1, 0) + TOO_SHORT * max(0.7 - height, 0)
    tall = pieces.boxes[first:end, 3] - pieces.boxes[first:end, 1] > 0.6 * pieces.height
    joins = max(0, len(set(pieces.blobs[first:end][tall].tolist())) - 1)
    steals = pieces.necks[first] > 0 and len(set(pieces.blobs[first:end].tolist())) > 1
    return size + CUTTING * pieces.necks[first] + JOINING * joins + STEALING * steals


def best_cover(pieces: Pieces, candidates: Candidates) -> np.ndarray:
    """The numbers of the candidates that score best together, in order."""
    count = len(pieces.boxes)
    bounds = np.searchsorted(candidates.runs[:, 1], np.arange(count + 1), "right")
    totals, last = np.zeros(count + 1), np.full(count + 1, -1)
    for end in range(1, count + 1):
        totals[end] = totals[end - 1] + DROPPING * pieces.areas[end - 1]
        for number in range(bounds[end - 1], bounds[end]):
            total = totals[candidates.runs[number, 0]] + candidates.scores[number]
            if total > totals[end]:
                totals[end], last[end] = total, number
    cover, end = [], count
    while end:
        if last[end] < 0:
            end -= 1
        else:
            cover.append(last[end])
            end = candidates.runs[last[end], 0]
    return np.array(cover[::-1], int)
