"""Glyph bitmaps from font files, posed for a row or for a column."""

import re
from pathlib import Path
from typing import Literal, NamedTuple, Protocol

import cv2
import numpy as np
from fontTools.ttLib import TTFont
from PIL import Image, ImageDraw, ImageFont

from training.fonts import Face
from yomitori.ml.strip import Pixels

EM = 48
BASELINE = 0.38 * EM  # below the line's axis
SMALL_KANA = "ぁぃぅぇぉっゃゅょゎァィゥェォッャュョヮヵヶ"
TURNED = "ー〜～~-－―—−–()（）[]［］「」『』【】〈〉《》<>＜＞〔〕…:：=＝→←"  # lie along a column
CORNERED = "、。，．"  # sit at the top right of a column's cell

Pose = Literal["flat", "upright", "turned"]  # in a row; standing in a column; lying along a column


class Glyph(NamedTuple):
    """Ink, where its corner lies from the pen's place on the line's axis, and how far the pen then moves."""

    ink: Pixels
    along: float
    across: float
    advance: float


class Typeface(Protocol):
    style: str

    def flat(self, char: str) -> Glyph | None: ...


def posed(glyph: Glyph, char: str, pose: Pose) -> Glyph:
    ink, x, y, advance = glyph
    if pose == "flat":
        return glyph
    if pose == "turned" or char in TURNED:
        return Glyph(cv2.flip(ink, 0), x, -y - len(ink), advance)
    shift = 0.6 * EM if char in CORNERED else 0.11 * EM if char in SMALL_KANA else 0
    step = EM if char > "~" else 0.85 * EM
    return Glyph(cv2.transpose(ink), y + step / 2 - shift, x - advance / 2 + shift, step)


class Font:
    def __init__(self, face: Face, folder: Path) -> None:
        self.style, self.complete = face.style, face.complete
        path, index = face.file_in(folder), int(face.index)
        bitmap = re.search(r"bitmap=(\d+)", face.notes)
        size = int(bitmap[1]) if bitmap else EM
        self.zoom = EM / size
        self.font = ImageFont.truetype(path, size, index, layout_engine=ImageFont.Layout.BASIC)
        codes = range(32, 127) if ".pcf" in face.path else TTFont(path, fontNumber=index, lazy=True).getBestCmap()
        self.has = set(map(chr, codes))
        if "caps-only" in face.notes:
            self.has -= set("abcdefghijklmnopqrstuvwxyz")
        if "kanji-only" in face.notes:
            self.has = {char for char in self.has if "一" <= char <= "鿿"}
        if face.script == "ja":
            self.has.discard("\\")  # many draw it as ¥
        self.drawn: dict[str, Glyph | None] = {}

    def flat(self, char: str) -> Glyph | None:
        """None if the face lacks `char` or leaves it blank."""
        if char not in self.drawn:
            self.drawn[char] = self._draw(char) if char in self.has else None
        return self.drawn[char]

    def _draw(self, char: str) -> Glyph | None:
        sheet = Image.new("L", (3 * EM, 3 * EM))
        pen = ImageDraw.Draw(sheet)
        pen.fontmode = "L" if self.zoom == 1 else "1"  # a till has no grey
        pen.text((EM, 2 * EM), char, 255, self.font, anchor="ls")
        if not (box := sheet.getbbox()):
            return None
        zoom = self.zoom
        ink = cv2.resize(np.asarray(sheet.crop(box)), None, fx=zoom, fy=zoom, interpolation=cv2.INTER_NEAREST)
        advance = self.font.getlength(char, pen.fontmode)
        return Glyph(ink, (box[0] - EM) * zoom, (box[1] - 2 * EM) * zoom + BASELINE, advance * zoom)
