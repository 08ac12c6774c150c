"""What a crop catches that is not its text."""

from random import choice, choices, randint, uniform
from typing import NamedTuple

import cv2
import numpy as np

from training.chance import chance
from training.lines.glyphs import EM, Typeface
from training.lines.typeset import glyphs_of, joined, paste
from yomitori.ml.strip import Pixels

HIRAGANA = [chr(code) for code in range(0x3042, 0x3094)]


class Box(NamedTuple):
    x: int
    y: int
    w: int
    h: int


def add_furigana(mask: Pixels, box: Box, face: Typeface, vertical: bool) -> float:
    """Small kana above a row or right of a column. Returns how far they reach from the text."""
    reach, x = 0.0, box.x + choice([0, uniform(0, box.w / 2)])
    scale, gap = uniform(0.35, 0.52), uniform(1, 6)
    while x < box.x + box.w - EM / 2:
        for glyph in glyphs_of(face, "".join(choices(HIRAGANA, k=randint(2, 7)))):
            ink = cv2.resize(glyph.ink, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
            ink = cv2.transpose(ink) if vertical else ink
            paste(mask, ink, x, box.y + box.h + gap if vertical else box.y - gap - len(ink))
            x, reach = x + EM * scale, max(reach, gap + len(ink))
        x += uniform(0.2, 4) * EM
    return reach


def add_neighbours(mask: Pixels, box: Box) -> None:
    """The lines on either side; only their edges show, so the line's own mirror image will do."""
    mirrored = cv2.flip(mask[box.y : box.y + box.h], 1)
    for side in (-1, 1):
        if chance(0.2):
            gap = box.h * uniform(0.03, 0.3)
            paste(mask, mirrored, uniform(-2 * EM, EM), box.y + side * (box.h + gap))


def add_cut_glyphs(mask: Pixels, box: Box, face: Typeface, before: float, after: float) -> None:
    """A sliver of the character that comes before or after the crop, whose margins are given."""
    for margin, at_start in ((before, True), (after, False)):
        if margin > 8 and chance(0.22) and (glyphs := glyphs_of(face, choice("円円品のすン定焼MS80e・・・〇()"))):
            ink = joined(glyphs).ink
            shown = min(margin - 5, ink.shape[1] * uniform(0.05, 0.4 if ink.shape[1] > EM / 3 else 0.7))
            x = box.x - margin + shown - ink.shape[1] if at_start else box.x + box.w + margin - shown
            paste(mask, ink, x, box.y + (box.h - len(ink)) / 2)


def add_end_marks(mask: Pixels, box: Box, before: float, after: float) -> None:
    """What lies past a line's ends: a balloon's outline, a brace round several lines, or the edge of a picture."""
    for side, margin in ((-1, before), (1, after)):
        if margin < 0.25 * box.h or not chance(0.3):
            continue
        end, stray = box.x + (side > 0) * box.w, mask * 0
        if chance(0.5):
            reach, y = box.h * uniform(0.3, 3), box.y + box.h * uniform(-0.5, 1.5)
            centre = round(end + side * (uniform(0.2 * box.h, margin) - reach)), round(y)
            axes, facing = (round(reach), round(box.h * uniform(1.3, 3))), 90 - 90 * side
            cv2.ellipse(stray, centre, axes, 0, facing - 70, facing + 70, randint(110, 255), randint(2, 6))
            stray[:, box.x : box.x + box.w] = 0
        else:
            radius = round(box.h * uniform(0.2, 1))
            centre = round(end + side * (margin * uniform(0.5, 0.9) + radius)), box.y + randint(-8, box.h + 8)
            cv2.circle(stray, centre, radius, randint(70, 255), choice([-1, randint(2, 5)]))
        paste(mask, stray, 0, 0)


def add_rules(mask: Pixels, box: Box) -> None:
    """Table rules, cell borders, underlines and stray pen strokes."""
    x, y, w, h = box
    for side in (-1, 1):
        if chance(0.07):
            at = int(y + h / 2 + side * h * uniform(0.5, 0.7))
            dash = choice([mask.shape[1], mask.shape[1], randint(8, 30)])
            tone, width = randint(100, 255), randint(1, 3)
            for start in range(0, mask.shape[1], dash):
                cv2.line(mask, (start, at), (start + dash * 2 // 3 + EM * (dash > EM), at), tone, width)
        if chance(0.03):
            at = int(x + w / 2 + side * (w / 2 + h * uniform(0.12, 0.4)))
            cv2.line(mask, (at, 0), (at, len(mask)), randint(100, 255), randint(1, 3))
    stray = mask * 0
    if chance(0.04):
        at = y + h - randint(0, 4)
        cv2.line(stray, (x, at), (x + w, at + randint(-3, 3)), randint(120, 255), randint(1, 4))
    elif chance(0.035):
        centre, axes = (x + randint(0, w), y + randint(-h, 2 * h)), (randint(h, 4 * h), randint(h // 2, 2 * h))
        cv2.ellipse(stray, centre, axes, uniform(-40, 40), 0, uniform(90, 360), randint(70, 200), randint(1, 3))
    paste(mask, stray, 0, 0)


def add_stamp(mask: Pixels, box: Box) -> None:
    """Paler writing, larger and askew, across part of the line."""
    if chance(0.02):
        piece = cv2.flip(mask[box.y : box.y + box.h, box.x : box.x + 3 * EM], 1)
        turn = cv2.getRotationMatrix2D((0, 0), uniform(-40, 40), uniform(1.1, 2)) + np.array([[0, 0, 0], [0, 0, EM]])
        stamp = cv2.convertScaleAbs(cv2.warpAffine(piece, turn, (5 * EM, 3 * EM)), alpha=uniform(0.25, 0.6))
        paste(mask, stamp, box.x + uniform(-2 * EM, box.w - EM), box.y - uniform(0.5, 2) * EM)
