"""Training glyphs: bent, noisy, badly cut, or not one glyph at all."""

from collections.abc import Iterator
from random import choice, gauss, randint, uniform

import cv2
import numpy as np
import torch
from torch import Tensor

from training.chance import chance
from training.handwriting.datasets import Glyphs
from training.lines.camera import salt_and_pepper
from training.lines.paint import field, noise
from training.lines.typeset import paste
from yomitori.ml.handwriting.classifier import network_input
from yomitori.ml.handwriting.glyph import SIDE, ink_box, to_glyph
from yomitori.ml.strip import Pixels

BATCH = 80
NO_GLYPH = -1
MIDDLE = (SIDE - 1) / 2
ROWS, COLUMNS = np.indices((SIDE, SIDE), np.float32) - MIDDLE


def bent(glyph: Pixels) -> Pixels:
    """Slanted and wavering, but hardly stretched or blurred: breadth parts 0 from O, and sharpness O from o."""
    a, b, c, d = gauss(1, 0.04), gauss(0, 0.09), gauss(0, 0.05), gauss(1, 0.025)
    waver, cell = uniform(0, 1.1), choice([10, 15, 29])
    columns = MIDDLE + a * COLUMNS + b * ROWS + waver * field(glyph.shape, cell)
    rows = MIDDLE + c * COLUMNS + d * ROWS + waver * field(glyph.shape, cell)
    glyph = np.asarray(cv2.remap(glyph, columns, rows, cv2.INTER_CUBIC))
    if chance(0.05):  # seldom, as a pen's breadth is the one clue to a glyph's size, and so to its case
        glyph = (255 * (glyph / np.float32(255)) ** choice([uniform(0.5, 1), uniform(1, 2.5)])).astype(np.uint8)
    return glyph


def with_noise(glyph: Pixels) -> Pixels:
    if chance(0.5):
        return salt_and_pepper(glyph, uniform(0.02, 0.07))
    return np.clip(glyph + noise(SIDE, SIDE) * uniform(15, 45), 0, 255).astype(np.uint8)


def rescaled(glyph: Pixels, zoom: float) -> Pixels:
    return np.asarray(cv2.resize(glyph, None, fx=zoom, fy=zoom, interpolation=cv2.INTER_CUBIC))


def inked_columns(glyph: Pixels) -> Pixels:
    left, _, width, _ = ink_box(glyph)
    return glyph[:, max(left - 1, 0) : left + width + 1]


def side_by_side(first: Pixels, second: Pixels, gap: int) -> Pixels:
    both = np.zeros((SIDE + 4, 3 * SIDE), np.uint8)
    paste(both, first, 0, 2)
    paste(both, second, first.shape[1] + gap, randint(0, 4))
    return both


def badly_cut(glyph: Pixels, neighbour: Pixels) -> Pixels:
    """A glyph parted from one that it touched: a sliver has gone from it, or come with it."""
    glyph = inked_columns(glyph)
    flip = choice([1, -1])
    both = side_by_side(glyph[:, ::flip], inked_columns(neighbour)[:, ::flip], randint(-6, -2))
    return to_glyph(np.ascontiguousarray(both[:, : max(4, glyph.shape[1] + randint(-3, 1))][:, ::flip]))


def no_glyph(glyph: Pixels, neighbour: Pixels) -> Pixels:
    """What a wrong cut gives: part of a wide glyph, or a glyph with much or all of its neighbour."""
    if chance(0.25):  # a small letter
        neighbour = np.pad(rescaled(neighbour, 0.7), ((7, 0), (0, 0)))
    glyph, neighbour, flip = inked_columns(glyph), inked_columns(neighbour), choice([1, -1])
    width = glyph.shape[1]
    if width > 15 and chance(0.3):
        wrong = glyph[:, ::flip][:, : round(width * uniform(0.25, 0.6))]
    else:
        gap = choice([randint(-7, -2), randint(-4, 3)])
        both = side_by_side(glyph[:, ::flip], neighbour[:, ::flip], gap)
        start = round(width * uniform(0.3, 0.6)) if width > 15 and chance(0.25) else 0
        wrong = both[:, start : width + gap + choice([SIDE, randint(9, 16)])]
    return to_glyph(np.ascontiguousarray(wrong[:, ::flip]))


def sample(glyph: Pixels, label: int, neighbour: Pixels, for_lines: bool) -> tuple[Pixels, int]:
    """`for_lines` adds what reading whole lines calls for: wrong cuts and noise."""
    if for_lines and chance(0.13):
        glyph, label = no_glyph(glyph, neighbour), NO_GLYPH
    elif for_lines and chance(0.07):
        glyph = badly_cut(glyph, neighbour)
    elif for_lines and chance(0.18):  # or resampling alone would give the wrong cuts away
        glyph = to_glyph(rescaled(bent(glyph), uniform(0.65, 1.5)))
    elif chance(0.88):
        glyph = bent(glyph)
    return with_noise(glyph) if for_lines and chance(0.2) else glyph, label


def batches(glyphs: Glyphs, for_lines: bool) -> Iterator[tuple[Tensor, Tensor]]:
    """(B, 1, 28, 28) and (B,), a whole shuffled pass at a time."""
    images, labels = glyphs
    while True:
        for chosen in np.array_split(np.random.permutation(len(labels)), max(1, len(labels) // BATCH)):
            pairs = zip(chosen, np.roll(chosen, 1), strict=True)
            drawn, targets = zip(
                *(sample(images[own], int(labels[own]), images[other], for_lines) for own, other in pairs), strict=True
            )
            yield torch.from_numpy(network_input(np.stack(drawn))), torch.tensor(targets)
