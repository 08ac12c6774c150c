"""The segmentation reading: OpenCV cuts the ink into pieces, and the window head says which belong together.

Shape alone cannot tell 川 from three strokes of 111, or 三 from 一二. So every run of neighbouring pieces is a
candidate, scored by how sure the window head is of a character at its middle, and the best cover of the line wins.
"""

from dataclasses import dataclass
from itertools import pairwise

import cv2
import numpy as np

from yomitori.ml.alphabet import ALPHABET, BLANK
from yomitori.ml.frames import Classes, Scores
from yomitori.ml.language import SPACE
from yomitori.ml.strip import FRAME, THICKNESS, Floats, Pixels, resize
from yomitori.ml.window import best_characters

ZOOM = 2  # gaps between glyphs are often under a pixel of the strip
WIDEST = 2 * THICKNESS * ZOOM  # a till's double width
# Scores of a cover, in nats.
PER_SEGMENT = 1.5
CUTTING_INK = -0.6
DROPPING_A_PIECE = -1.0


@dataclass(frozen=True)
class Segments:
    boxes: np.ndarray  # (N, 4): start and end along the strip, and across it, in its pixels
    classes: Classes  # (N, K), best first
    chances: np.ndarray
    text: str


def ink_mask(strip: Floats) -> Pixels:
    """The line's ink, without specks or what reaches in from its neighbours."""
    grey = cv2.normalize(strip, np.empty(0), 0, 255, cv2.NORM_MINMAX, cv2.CV_8U)
    _, light = cv2.threshold(resize(grey, grey.shape[1] * ZOOM, THICKNESS * ZOOM), 0, 1, cv2.THRESH_OTSU)
    paper_is_light = light[[0, -1]].mean() + light.mean() > 1
    _, labels, stats, centres = cv2.connectedComponentsWithStats(1 - light if paper_is_light else light)
    top, width, height, area = stats[:, 1:].T
    at_edge = (top == 0) | (top + height == len(light))
    stray = at_edge & (np.abs(centres[:, 1] / len(light) - 0.5) > 0.4)
    rule = (width > WIDEST) & (height < len(light) / 5)
    keep = (area > 3) & ~stray & ~rule
    keep[0] = False
    return keep.astype(np.uint8)[labels]


def pieces_of(mask: Pixels) -> list[tuple[int, int]]:
    """Stretches between gaps in the ink, cut again at each waist, where glyphs may touch."""
    profile = mask.sum(0, dtype=np.float32)
    edges = np.flatnonzero(np.diff(profile > 0, prepend=False, append=False)).tolist()
    smooth = cv2.GaussianBlur(profile[None], (0, 0), 1)[0]
    waists = np.flatnonzero(smooth <= cv2.erode(smooth[None], np.ones((1, 4 * ZOOM + 1)))[0])
    pieces: list[tuple[int, int]] = []
    for start, end in zip(edges[::2], edges[1::2], strict=True):
        cuts = [start]
        for waist in waists[slice(*np.searchsorted(waists, [start, end - 3 * ZOOM]))].tolist():
            if waist - cuts[-1] >= 3 * ZOOM:
                cuts.append(waist)
        pieces += pairwise([*cuts, end])
    return pieces


def _middle_frame(start: int, end: int) -> int:
    return (start + end) // (2 * ZOOM * FRAME)


def best_cover(pieces: list[tuple[int, int]], sureness: list[float], classes: list[int]) -> list[tuple[int, int]]:
    """The (start, end) of the runs of pieces that score best, given each frame's log-chance and class."""
    totals, runs, middles = [0.0], [(0, False)], [-FRAME]
    for last, (_, end) in enumerate(pieces):
        total, run, middle = totals[last] + DROPPING_A_PIECE, (last, False), middles[last]
        for first in range(last, -1, -1):
            start = pieces[first][0]
            if end - start > WIDEST:
                break
            frame, previous = _middle_frame(start, end), middles[first]
            if (
                frame - previous <= 2
                and classes[frame] == classes[previous]
                and min(sureness[previous : frame + 1]) > -1
            ):
                continue  # the two halves of one character
            score = totals[first] + PER_SEGMENT + sureness[frame]
            score += CUTTING_INK if first and pieces[first - 1][1] == start else 0
            if score > total:
                total, run, middle = score, (first, True), frame
        totals.append(total)
        runs.append(run)
        middles.append(middle)

    cover, end = [], len(pieces)
    while end:
        first, kept = runs[end]
        if kept:
            cover.append((pieces[first][0], pieces[end - 1][1]))
        end = first
    return cover[::-1]


def read_segments(strip: Floats, window: Scores) -> Segments:
    mask = ink_mask(strip)
    classes, chances = best_characters(window)
    centred = 1 - window.chances[:, BLANK] - window.chances[:, SPACE]
    sureness = np.log(np.maximum(centred, 1e-6) * np.sqrt(np.maximum(chances, 0.05)))
    cover = best_cover(pieces_of(mask), sureness.tolist(), classes.tolist())

    boxes, text, previous = [], "", None
    frames = [_middle_frame(start, end) for start, end in cover]
    for (start, end), frame in zip(cover, frames, strict=True):
        _, top, _, height = cv2.boundingRect(mask[:, start:end])
        boxes.append((start, end, top, top + height))
        if previous is not None and SPACE in window.top_classes[previous + 1 : frame, 0]:
            text += " "
        text, previous = text + ALPHABET[classes[frame]], frame

    # A segment is taken to be a character, so the blank's share is set aside.
    order = np.argsort(window.top_classes[frames] == BLANK, axis=1, kind="stable")
    top_classes = np.take_along_axis(window.top_classes[frames], order, 1)
    top_chances = np.take_along_axis(window.top_chances[frames], order, 1)
    inked = np.maximum(1 - window.chances[frames, BLANK], top_chances[:, :-1].sum(1))
    return Segments(np.reshape(boxes, (-1, 4)) / ZOOM, top_classes, top_chances / inked[:, None], text)
