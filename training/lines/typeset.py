"""Text -> a mask of ink, with the centre of every character."""

import re
import unicodedata
from dataclasses import dataclass
from random import choice, gauss, randint, uniform

import cv2
import numpy as np

from training.chance import chance
from training.lines.glyphs import BASELINE, EM, Glyph, Pose, Typeface, posed
from training.lines.styles import Style
from yomitori.ml.alphabet import ALPHABET, CLASS_OF, UNKNOWN
from yomitori.ml.strip import Floats, Pixels

AXIS = 2 * EM  # the row of the mask that the line runs along
HALF_WIDTH = {unicodedata.normalize("NFKC", chr(code)): chr(code) for code in range(0xFF66, 0xFFA0)}
OTHER_FORMS = {"〇": "〇○", "¥": "¥￥", "〜": "〜～", "-": "-----–−", "・": "・・・・･"}
VARIANT_FORMS = [  # all that is drawn for a label other than its own code point
    *(chr(code + 0xFEE0) for code in range(0x21, 0x7F)),
    *HALF_WIDTH.values(),
    *"".join(OTHER_FORMS.values()),
    *"’‘”“ﬁﬂ",
]
STRANGERS = [  # JIS kanji that the alphabet lacks
    char for char in map(chr, range(0x4E00, 0x9FA1)) if char not in CLASS_OF and char.encode("shift_jis", "ignore")
]
RUNS = re.compile(r"\([^()]*\)|[0-9][0-9.,]*|[A-Za-z]+|[!?]+|円|[^(0-9A-Za-z!?円]+|.")


@dataclass
class Setting:
    mask: Pixels
    text: str  # what was drawn, which lacks any character that no face has
    centres: Floats


def paste(mask: Pixels, ink: Pixels, x: float, y: float) -> None:
    """Add `ink` with its corner at (x, y); what falls outside is lost."""
    left, top = round(x), round(y)
    ink = ink[max(0, -top) :, max(0, -left) :]
    area = mask[max(0, top) :, max(0, left) :][: ink.shape[0], : ink.shape[1]]
    np.maximum(area, ink[: area.shape[0], : area.shape[1]], out=area)


def joined(glyphs: list[Glyph]) -> Glyph:
    """Several glyphs of a row, as one."""
    cell = np.zeros((2 * AXIS, (len(glyphs) + 2) * EM), np.uint8)
    x = 0.0
    for ink, along, across, advance in glyphs:
        paste(cell, ink, EM + x + along, AXIS + across)
        x += advance
    left, top, w, h = cv2.boundingRect(cell)
    return Glyph(cell[top : top + h, left : left + w], left - EM, top - AXIS, x)


def glyphs_of(face: Typeface, chars: str) -> list[Glyph]:
    """A glyph for each of `chars`, or none at all."""
    glyphs = [glyph for char in chars if (glyph := face.flat(char))]
    return glyphs if len(glyphs) == len(chars) else []


class Compositor:
    """Sets one line, moving a pen along it."""

    def __init__(self, style: Style, vertical: bool, length: int) -> None:
        self.style, self.vertical = style, vertical
        self.mask = np.zeros((2 * AXIS, int(length * (2 * EM + 2 * max(style.tracking, 0))) + 24 * EM), np.uint8)
        self.x = 3.0 * EM
        self.text = ""
        self.centres: list[float] = []

    def label(self, chars: str, start: float, length: float) -> None:
        self.text += chars
        self.centres += [start + length * (i + 0.5) / len(chars) for i in range(len(chars))]

    def run(self, run: str, english: bool) -> None:
        """Characters that share a face, size and tone."""
        style = self.style
        face = style.latin_face if run.isascii() else style.face
        shrinks = style.mixed_sizes and (chance(0.7) if run[0] in "(円¥" else not english and chance(0.18))
        scale = uniform(0.5, 0.9) if shrinks else 1
        tone = uniform(0.45, 0.8) if style.mixed_tones and chance(0.5) else 1
        shares_a_cell = self.vertical and run.isascii() and chance({2: 0.5, 3: 0.15}.get(len(run), 0))
        if shares_a_cell and self.side_by_side(face, run):
            return
        lying = run.isascii() and len(run) > 1 and chance(0.1 if run[0].isdigit() else 0.5)
        pose: Pose = "flat" if not self.vertical else "turned" if lying else "upright"
        for chars in re.findall("f[il]|." if style.ligatures else ".", run):
            if chars == " ":
                self.space()
            elif chars == "…":
                self.leader()
            elif found := self.find(face, chars):
                self.place(posed(*found, pose), chars, scale, tone)

    def space(self) -> None:
        gap = self.style.space * (uniform(1.5, 4) if chance(0.04) else uniform(0.9, 1.1)) + max(self.style.tracking, 0)
        if self.text and self.text[-1] != " ":
            self.label(" ", self.x - self.style.tracking, gap + self.style.tracking)
        self.x += gap

    def leader(self) -> None:
        """However many dots, they read as one ellipsis, on the second."""
        step, radius = choice([16, randint(10, 30), randint(24, 56)]), uniform(1.5, 5)
        row = round(AXIS + (BASELINE - radius if not self.vertical and chance(0.2) else 0))
        self.x += choice([0, 0, uniform(0, EM / 2)])
        self.label("…", self.x + step, step)
        for _ in range(choice([3, randint(3, max(4, 330 // step))])):
            cv2.circle(self.mask, (round(self.x + step / 2), row), round(min(radius, step / 3.5)), 255, -1)
            self.x += step

    def side_by_side(self, face: Typeface, run: str) -> bool:
        """Tate-chu-yoko: a short run shares one cell of a column."""
        if not (glyphs := glyphs_of(face, run)):
            return False
        ink = joined(glyphs).ink
        cell = cv2.transpose(
            cv2.resize(ink, (min(ink.shape[1], randint(44, 56)), len(ink)), interpolation=cv2.INTER_AREA)
        )
        paste(self.mask, cell, self.x + (EM - cell.shape[1]) / 2, AXIS - len(cell) / 2)
        self.label(run, self.x, EM)
        self.x += EM + self.style.tracking
        return True

    def forms(self, chars: str) -> str:
        """The code points that may be drawn for a label, the preferred one first."""
        style = self.style
        if chars == ALPHABET[UNKNOWN]:
            return choice(STRANGERS)
        if chars in ("fi", "fl"):
            return "ﬁ" if chars == "fi" else "ﬂ"
        if chars in "'\"" and style.curly_quotes:
            opens = not self.text or self.text[-1] in " (["
            return {"'": "’‘", '"': "”“"}[chars][opens] + chars
        if chars <= "~" and (style.wide_digits if chars.isalnum() else style.wide_marks):
            between_digits = chars in ",." and self.text[-1:].isdigit()
            return chars if between_digits else chr(ord(chars) + 0xFEE0) + chars
        return choice(OTHER_FORMS.get(chars, chars)) + chars

    def find(self, face: Typeface, chars: str) -> tuple[Glyph, str] | None:
        """A glyph for a label, and the code point that was drawn."""
        if self.style.half_width_kana and "ァ" <= chars <= "ー":  # the voicing mark takes a cell of its own
            narrow = "".join(HALF_WIDTH.get(part, "\0") for part in unicodedata.normalize("NFD", chars))
            if glyphs := glyphs_of(face, narrow):
                return joined(glyphs), chars
        forms = self.forms(chars)
        for source in (face, self.style.fallback):
            for form in forms:
                if glyph := source.flat(form):
                    return glyph, form
            if len(chars) > 1 and (glyphs := glyphs_of(source, chars)):
                return joined(glyphs), chars
        return None

    def place(self, glyph: Glyph, chars: str, scale: float, tone: float) -> None:
        style = self.style
        ink, along, across, advance = glyph
        if self.vertical and chars in "一二三〇" and (style.tight or style.wobble):  # prices are set close
            gap = uniform(4, 10)
            along, advance = gap, ink.shape[1] + 2 * gap
        elif chars > "~" and (
            (style.tight and (chars < "一" or (style.wobble and chars != "一")))
            or (chars in "、。「」【】" and chance(0.5))
        ):
            along, advance = 3, ink.shape[1] + 6
        kana = "ぁ" <= chars <= ("ー" if style.wobble else "ん")
        across_scale = scale * (style.kana_scale if kana else 1) * max(0.6, gauss(1, style.wobble))
        along_scale = across_scale * (style.kana_squeeze if kana else 1) * max(0.6, gauss(1, style.wobble * 0.7))
        if along_scale != 1 or across_scale != 1:
            size = max(1, round(ink.shape[1] * along_scale)), max(1, round(len(ink) * across_scale))
            ink = cv2.resize(ink, size, interpolation=cv2.INTER_AREA if across_scale < 0.8 else cv2.INTER_LINEAR)
        start = self.x + along * along_scale
        drop = 0 if self.vertical else (1 - scale) * BASELINE
        top = AXIS + across * across_scale + drop + gauss(0, style.wobble * 0.45 * EM)
        self.label(chars, start, ink.shape[1])
        if style.wobble:
            ink, start, top = _skewed(ink, style.wobble), start - 8, top - 8
        if style.smudged and chars.isalpha() and chance(0.2):  # a blot is a doubtful character, not a gap
            spread = randint(2, 12)
            ink = cv2.GaussianBlur(np.pad(ink, spread), (0, 0), uniform(2, 10))
            start, top, tone = start - spread, top - spread, choice([1, uniform(0.8, 2)])
        paste(self.mask, ink if tone == 1 else cv2.convertScaleAbs(ink, alpha=tone), start, top)
        self.x += max(advance * along_scale + style.tracking, 7)


def _skewed(ink: Pixels, amount: float) -> Pixels:
    """Sheared and turned a little, with 8 pixels added all round."""
    h, w = ink.shape
    a, b = gauss(0, amount * 0.7), gauss(0, amount * 0.7)
    return cv2.warpAffine(ink, np.array([[1, a, 8 - a * h / 2], [b, 1, 8 - b * w / 2]]), (w + 16, h + 16))


def typeset(text: str, style: Style, vertical: bool) -> Setting:
    compositor = Compositor(style, vertical, len(text) + 8 * text.count("…"))
    for run in RUNS.findall(text):
        compositor.run(run, text.isascii())
    drawn = compositor.text.rstrip()
    centres = np.array(compositor.centres[: len(drawn)], np.float32)
    return Setting(compositor.mask[:, : int(compositor.x) + 5 * EM], drawn, centres)
