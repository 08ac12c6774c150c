"""Lines pasted together from single glyphs, for tuning and scoring the line reader."""

from dataclasses import dataclass
from random import choice, gauss, randint, uniform

import cv2
import numpy as np

from training.handwriting.datasets import Glyphs
from training.lines.typeset import paste
from yomitori.ml.handwriting.classifier import CHARACTERS
from yomitori.ml.handwriting.glyph import SIDE, SPAN, ink_box
from yomitori.ml.strip import Pixels

SHORT, HANGING = "acemnorsuvwxz", "gjpqy"
BASELINE = 1.1 * SIDE


@dataclass
class PastedLine:
    image: Pixels  # dark on white
    text: str
    touching: int  # how many glyphs touch the one before


class Scribe:
    def __init__(self, glyphs: Glyphs) -> None:
        self.forms = {char: glyphs.images[glyphs.labels == label] for label, char in enumerate(CHARACTERS)}

    def write(self, text: str, sized: bool, touching: float) -> PastedLine:
        """`sized` shrinks and lowers small letters as a hand does; about the share `touching` of pairs touch."""
        sheet = np.zeros((round(1.6 * SIDE), (2 * len(text) + 2) * SIDE), np.uint8)
        right, gap, touches, after_space = SIDE // 2, uniform(1, 6), 0, True
        for char in text:
            if char == " ":
                right, after_space = right + round(uniform(0.55, 1) * SPAN), True
                continue
            ink, top = self.posed(char, sized)
            left = right + max(0, round(gauss(gap, 1.2)))
            if not after_space and uniform(0, 1) < touching:
                meeting = (x for x in range(right, right - 8, -1) if _overlaps(sheet, ink, x, top))
                left = next(meeting, right - 3)
            touches += _overlaps(sheet, ink, left, top)
            paste(sheet, ink, left, top)
            right, after_space = left + ink.shape[1], False
        _, top, _, height = ink_box(sheet)
        rows = slice(max(0, top - randint(2, 5)), top + height + randint(2, 5))
        return PastedLine(~sheet[rows, : right + SIDE // 2], text, touches)

    def posed(self, char: str, sized: bool) -> tuple[Pixels, int]:
        """Some writer's `char`, and the row that it starts at."""
        ink = choice(self.forms[char])
        if sized:
            zoom = (uniform(0.58, 0.76) if char in SHORT else 0.85 if char == "i" else 1) * gauss(1, 0.06)
            ink = cv2.resize(ink, None, fx=zoom, fy=zoom, interpolation=cv2.INTER_AREA)
        left, top, width, height = ink_box(ink)
        ink = ink[max(top - 1, 0) : top + height + 1, max(left - 1, 0) : left + width + 1]
        if not sized:
            return ink, round(BASELINE - (SPAN + len(ink)) / 2)
        drop = uniform(0.25, 0.45) * SPAN if char in HANGING else 0
        return ink, round(BASELINE + drop - len(ink) + gauss(0, 0.8))


def _overlaps(sheet: Pixels, ink: Pixels, left: int, top: int) -> bool:
    under = sheet[top : top + len(ink), left : left + ink.shape[1]]
    return bool((np.minimum(under, ink[: len(under)]) > 100).any())
