"""Loose crops, as a person drags them: of a line among its neighbours, tilted, with the line's edges known."""

from dataclasses import dataclass
from random import choice, gauss, randint, uniform

import cv2
import numpy as np

from training.chance import chance
from training.lines import clutter
from training.lines.camera import photograph
from training.lines.generator import LineGenerator, ink_box, stretch
from training.lines.glyphs import EM
from training.lines.paint import fade, reweigh
from training.lines.typeset import paste, typeset
from yomitori.ml.strip import Pixels

ZOOM = 0.6  # blocks are painted smaller than lines, as the locator sees them small
MAX_TILT = np.radians(9)
WHOLE_LINE = 0.88  # of its thickness, from end to end


@dataclass
class LooseCrop:
    image: Pixels
    edges: np.ndarray  # as in yomitori.ml.locate.Band: near at the start and the end, then far
    several_lines: bool


@dataclass
class Block:
    image: Pixels
    lines: list[np.ndarray]  # (left, top, right, bottom) of each


def draw_block(generator: LineGenerator) -> Block:
    vertical = chance(0.35)
    text, kind = generator.phrases.draw(vertical)
    if chance(0.12):  # the strokes of one or two glyphs are easily taken for several lines
        text = text[: choice([1, 1, 2])].strip()
    elif kind == "prose" and chance(0.35):
        text += generator.phrases.english() if text.isascii() else generator.phrases.japanese_prose()
    style = generator.foundry.style_for(text, kind, vertical)
    setting = typeset(text, style, vertical)
    if not setting.mask.any():
        return draw_block(generator)
    box = ink_box(setting)
    if max(text) >= "一" and chance(0.08):
        clutter.add_furigana(setting.mask, box, style.fallback, vertical)
    clutter.add_rules(setting.mask, box)

    reach = min(760, int(choice([4, 4, 7]) * EM + box.w * np.tan(MAX_TILT)))
    mask = np.zeros((2 * reach + box.h, box.w + 4 * EM), np.uint8)
    paste(mask, setting.mask, 2 * EM - box.x, reach - box.y)
    others, leading = [], EM * choice([uniform(0.05, 0.4), uniform(0.2, 1), uniform(0.5, 2.5)])
    for side in () if chance(0.15) else (-1, 1):
        edge = reach + box.h / 2 + side * box.h / 2
        for _ in range(choice([0, 0, 1, 6, 6])):
            length = choice([len(text), len(text), randint(1, len(text) + 3)])
            words = (text * 3)[randint(0, len(text)) :][:length]
            other = typeset(words, style, vertical)
            x, y, w, h = cv2.boundingRect(other.mask)
            if w and chance(0.2):  # a heading, or small print
                zoom = uniform(0.55, 1.3)
                other.mask = cv2.resize(other.mask, None, fx=zoom, fy=zoom)
                x, y, w, h = cv2.boundingRect(other.mask)
            top = edge + leading if side > 0 else edge - leading - h
            if not w or not -h < top < len(mask):
                break
            left = 2 * EM + choice([0, 0, uniform(-EM, box.w / 2)])
            paste(mask, other.mask[y : y + h, x : x + w], left, top)
            others.append(np.array([left, top, left + w, top + h]))
            edge += side * (leading + h)

    scale = np.array([min(ZOOM * stretch(kind, text, vertical), 3000 / mask.shape[1]), ZOOM])
    ink = cv2.resize(mask, None, fx=scale[0], fy=scale[1], interpolation=cv2.INTER_AREA).astype(np.float32) / 255
    ink = reweigh(ink) if chance(0.2) else ink
    image = generator.painter.paint(fade(ink, till=False), decorated=kind == "menu")
    line = np.array([2 * EM, reach, 2 * EM + box.w, reach + box.h])
    if not others and chance(0.6):
        image = generator.painter.mount(image, line * np.tile(scale, 2))
    shot = photograph(255 - image if chance(0.22) else image, intricate=True, noisy=chance(0.12))
    scale = np.tile(np.divide(shot.shape, mask.shape)[::-1], 2)
    return Block(shot, [box * scale for box in (line, *others)])


def loose_crop(block: Block) -> LooseCrop:
    """A box round the block's first line. Where it holds other whole lines too, the middle one is meant."""
    left, top, right, bottom = block.lines[0]
    angle = choice([0, gauss(0, 0.015), gauss(0, 0.015), uniform(-MAX_TILT, MAX_TILT)])
    turn = np.array([[np.cos(angle), -np.sin(angle)], [np.sin(angle), np.cos(angle)]])
    points = np.array([[left, top], [right, top], [right, bottom], [left, bottom]]) @ turn.T
    slack = choice([0.06, 0.2, 0.35, 0.7, 0.7, 1.1] + [2, 3.5] + [2, 3.5, 6] * (len(block.lines) > 1))
    margins = np.random.uniform(-0.03, [[min(slack, 1), slack]] * 2) * (bottom - top)
    low, high = points.min(0) - margins[0], points.max(0) + margins[1]
    width, height = np.maximum(np.round(high - low), 4).astype(int).tolist()
    warp = np.c_[turn, turn @ (0.5, 0.5) - 0.5 - low]
    image = cv2.warpAffine(block.image, warp, (width, height), borderMode=cv2.BORDER_REPLICATE)

    def edges(line: np.ndarray, xs: np.ndarray) -> np.ndarray:
        """Where a line's two edges cross two columns of the crop: (edge, column)."""
        return line[[1, 3], None] / np.cos(angle) + (xs + low[0]) * np.tan(angle) - low[1]

    whole = [block.lines[0]]
    for line in block.lines[1:]:
        xs = np.clip(line[[0, 2]], left, right) * np.cos(angle) - line[1] * np.sin(angle) - low[0]
        inside = np.diff(np.clip(edges(line, xs), 0, height), axis=0).min() / (line[3] - line[1])
        if xs[1] - xs[0] > 0.3 * (right - left) and inside > WHOLE_LINE:
            whole.append(line)
    bands = [edges(line, np.array([0, width])).ravel() / height for line in whole]
    if len(whole) > 1 and width < 3 * height and chance(0.25):  # taken in the wrong direction, there is no line to find
        return LooseCrop(cv2.transpose(image), np.array([0, 0, 1, 1]), True)
    return LooseCrop(image, min(bands, key=lambda band: abs(band.mean() - 0.5)), len(whole) > 1)
