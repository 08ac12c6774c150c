"""Whole training samples: a phrase is typeset, framed as a person would crop it, painted and photographed."""

from dataclasses import dataclass
from pathlib import Path
from random import choice, gauss, uniform

import cv2
import numpy as np

from training import corpus
from training.chance import chance
from training.lines import clutter
from training.lines.camera import photograph
from training.lines.clutter import Box
from training.lines.glyphs import EM
from training.lines.paint import Painter, fade, reweigh, wobble
from training.lines.styles import Foundry, Style
from training.lines.typeset import AXIS, Setting, typeset
from training.phrases import Phrases
from yomitori.ml.alphabet import ALPHABET, UNKNOWN
from yomitori.ml.strip import FRAME, THICKNESS, Floats, Pixels, resize

# Lines are stretched to the nearest of a few lengths: no padding to pay for, and few shapes for oneDNN to plan.
LENGTHS = np.array([16, 24, 32, 48, 64, 80, 96, 120, 144, 176, 208, 256, 304, 368, 448, 544, 656, 784])
OVERSAMPLING = 1.5


@dataclass
class Sample:
    image: Pixels  # (32, L); a column is transposed
    ink: Floats  # the same line with nothing wrong with it: 1 for light ink, -1 for dark, 0 for paper
    text: str
    centres: Floats  # of each character, in pixels along the image
    vertical: bool
    noisy: bool = False  # it has heavy Gaussian or salt-and-pepper noise


def nearest_length(wanted: float, least: float = 0) -> int:
    allowed = LENGTHS[min(least, LENGTHS[-1]) <= LENGTHS]
    return int(allowed[np.abs(np.log(allowed / wanted)).argmin()])


def ink_box(setting: Setting) -> Box:
    """The box round the ink. A line of dashes or small letters keeps the thickness that its face gives it."""
    x, y, w, h = cv2.boundingRect(setting.mask)
    if h < 0.4 * EM or chance(0.15):
        top, bottom = min(y, AXIS - 20), max(y + h, AXIS + 20)
        y, h = top, bottom - top
    return Box(x, y, w, h)


def frame(mask: Pixels, box: Box, style: Style, vertical: bool, furigana: bool) -> Floats:
    """The corners of a crop round `box`. What such a crop catches is added to `mask`."""
    x, y, w, h = box
    slack = choice([0.04, 0.12, 0.2, 0.28, 0.38])
    above, below = (h * uniform(-0.04, slack) for _ in range(2))
    if chance(0.03):  # a careless crop clips the text
        above, below = choice([(above, -h * uniform(0.05, 0.2)), (-h * uniform(0.05, 0.15), below)])
    before, after = (h * uniform(-0.02, choice([slack, slack, 0.7, 2 if chance(0.2) else 0.3])) for _ in range(2))
    if chance(0.08):  # the locator has taken the slack from a loose crop's sides, but not from its ends
        before, after = (h * uniform(0.4, 0.9) for _ in range(2))
    if furigana:
        reach = clutter.add_furigana(mask, box, style.fallback, vertical) * uniform(0.3, 1.15)
        above, below = (above / 2, reach) if vertical else (reach, below / 2)
    else:
        clutter.add_neighbours(mask, box)
    clutter.add_cut_glyphs(mask, box, style.face, before, after)
    clutter.add_end_marks(mask, box, before, after)
    clutter.add_rules(mask, box)
    clutter.add_stamp(mask, box)
    left, right, top, bottom = x - before, x + w + after, y - above, y + h + below
    quad = np.array([[left, top], [right, top], [right, bottom], [left, bottom]], np.float32)
    if slack > 0.1 and chance(0.5):  # tilt and perspective
        quad[:, 1] += np.array([-1, -1, 1, 1]) * np.abs(np.random.normal(0, 0.08 * h, 4))
    if chance(0.25):
        shear = np.clip(gauss(0, 0.16), -0.4, 0.4) * h
        quad[:, 0] += [min(shear, 0), max(shear, 0), max(-shear, 0), min(-shear, 0)]
    return quad


def stretch(kind: str, text: str, vertical: bool) -> float:
    """How much wider than its face draws it a line is set."""
    if not vertical and len(text) < 10 and chance(0.01 if kind != "till" else 0.08 if text.isascii() else 0.25):
        return uniform(1.6, 2.3)  # a till's double width
    if vertical and text[0] in "一二三四五六七八九" and chance(0.4):
        return uniform(0.55, 0.85)  # a price is flattened to fit under its dish
    if not vertical and chance(0.2 if kind == "till" else 0.05):
        return uniform(0.5, 0.8)  # condensed, or a till's double height
    return float(np.exp(np.clip(gauss(-0.02, 0.18), -0.6, 0.45))) if chance(0.5) else 1


class LineGenerator:
    def __init__(self, data: Path, fonts: Path, noisy_share: float = 0.05, part: corpus.Part = "all") -> None:
        self.phrases = Phrases(corpus.load(data / "text", part=part), ALPHABET[UNKNOWN + 1 :])
        self.foundry = Foundry(data, fonts)
        self.painter = Painter(data / "backgrounds")
        self.noisy_share = noisy_share

    def draw(self) -> Sample:
        """A sample from the training mix."""
        vertical = chance(0.3)
        text, kind = self.phrases.draw(vertical)
        if chance(0.02):
            return self.render(text[:6], kind, vertical, erased=True)
        if kind == "random":
            text = "".join(ALPHABET[UNKNOWN] if char >= "一" and chance(0.025) else char for char in text)
        sample = self.render(text, kind, vertical)
        if len(sample.text) > 4 and not any(map(str.isnumeric, sample.text)) and chance(0.012):
            return upside_down(sample)
        length = sample.image.shape[1]
        stacked, narrow = (
            vertical and len(sample.text) > 1 and 32 < length < 130,
            not vertical and length <= 32 and (length < 32 or len(sample.text) > 1),
        )
        return crosswise(sample) if chance(0.08 if stacked else 0.35 if narrow else 0) else sample

    def render(self, text: str, kind: str, vertical: bool, erased: bool = False) -> Sample:
        """A sample of `text`; `erased` leaves only what would surround it."""
        style = self.foundry.style_for(text, kind, vertical)
        setting = typeset(text, style, vertical)
        if not setting.text or not setting.mask.any():
            return self.render("一品", kind, vertical)
        box, own_ink = ink_box(setting), setting.mask.copy() if erased else None
        quad = frame(setting.mask, box, style, vertical, furigana=max(text) >= "一" and chance(0.04))
        if own_ink is not None:
            setting = Setting(setting.mask * (own_ink == 0) * chance(0.5), "", setting.centres[:0])

        along, across = np.ptp(quad, axis=0)
        along *= uniform(0.65, 0.95) if style.wobble and chance(0.3) else 1  # a writer who is short of room
        length = nearest_length(along / across * THICKNESS * stretch(kind, text, vertical), FRAME * 1.7 * len(text))
        width, height = round(length * OVERSAMPLING), round(THICKNESS * OVERSAMPLING)
        warp = cv2.getPerspectiveTransform(
            quad, np.array([[0, 0], [width, 0], [width, height], [0, height]], np.float32)
        )
        ink = cv2.warpPerspective(setting.mask, warp, (width, height)).astype(np.float32) / 255
        on_axis = np.stack([setting.centres, np.full_like(setting.centres, box.y + box.h / 2), 1 + 0 * setting.centres])
        moved = warp @ on_axis

        ink = wobble(ink, uniform(0.4, 1.6)) if chance(0.6 if style.wobble else 0.1) else ink
        ink = wobble(ink, uniform(1, 2.6), 30) if style.wobble and chance(0.3) else ink  # parts out of proportion
        ink = reweigh(ink, 1.9 if text.isascii() else 1.2) if chance(0.45) else ink
        image = self.painter.paint(fade(ink, till=kind == "till"), decorated=kind != "till" and not text.isascii())
        if chance(0.2 if kind == "menu" else 0.04):
            text_box = np.array([[[box.x, box.y], [box.x + box.w, box.y + box.h]]], np.float32)
            image = self.painter.mount(image, cv2.perspectiveTransform(text_box, warp).ravel())
        if erased and chance(0.4):
            image += self.painter.texture(image.shape) * uniform(10, 60)
        light, noisy = chance(0.22), chance(self.noisy_share * (0.4 if kind == "random" or text.isascii() else 1))
        shot = photograph(255 - image if light else image, kind == "random", noisy)
        return Sample(
            image=resize(shot, length, THICKNESS),
            ink=resize(ink if light else -ink, length, THICKNESS),
            text=setting.text,
            centres=(moved[0] / moved[2] / OVERSAMPLING).astype(np.float32),
            vertical=vertical,
            noisy=noisy,
        )


def crosswise(sample: Sample) -> Sample:
    """The same crop taken in the wrong direction, where the reader should find nothing."""
    length = nearest_length(THICKNESS * THICKNESS / sample.image.shape[1])
    image, ink = (resize(cv2.transpose(picture), length, THICKNESS) for picture in (sample.image, sample.ink))
    return Sample(image, ink, "", sample.centres[:0], not sample.vertical, sample.noisy)


def upside_down(sample: Sample) -> Sample:
    """The reader should see characters that it does not know, rather than read look-alikes with confidence."""
    text = "".join(char if char == " " else ALPHABET[UNKNOWN] for char in reversed(sample.text))
    centres = sample.image.shape[1] - sample.centres[::-1]
    return Sample(cv2.flip(sample.image, -1), cv2.flip(sample.ink, -1), text, centres, sample.vertical, sample.noisy)
