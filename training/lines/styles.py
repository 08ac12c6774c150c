"""The choices that hold for a whole line: its faces, spacing, and the forms that its characters take."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from random import choice, choices, uniform

from training import fonts
from training.chance import chance
from training.lines.atlas import Atlas, atlases_in
from training.lines.glyphs import EM, Font, Typeface
from training.lines.pen import Hand, Penmanship
from training.lines.traced import Tracing

# How often each kind of Japanese line takes each style. "pen" is a writer made up from stroke data;
# "traced" follows a brush or pen face with another pen.
JAPANESE_STYLES = ["gothic", "mincho", "rounded", "display", "brush", "hand", "pen", "traced", "dot"]
JAPANESE_MIX: dict[str, list[float]] = {
    "menu": [14, 12, 6, 6, 21, 12, 15, 16, 0.5],
    "prose": [22, 33, 4, 2, 11, 9, 10, 11, 0.5],
    "till": [54, 8, 8, 0, 0, 2, 2, 0, 26],
    "random": [22, 32, 6, 4, 13, 9, 8, 6, 1],
}
LATIN_STYLES = ["serif", "sans", "mono", "dot", "script", "hand", "pen"]
LATIN_MIX = {
    "menu": [25, 25, 3, 1, 8, 14, 24],
    "prose": [56, 22, 8, 2, 5, 5, 2],
    "till": [8, 33, 23, 32, 0, 2, 2],
    "random": [30, 28, 22, 12, 1, 4, 3],
}


@dataclass
class Style:
    face: Typeface
    latin_face: Typeface
    fallback: Typeface  # for what the face lacks
    tracking: float
    space: float
    wobble: float  # how much one glyph differs from the next in size and place
    tight: bool  # kana take only their own width
    kana_scale: float
    kana_squeeze: float
    mixed_sizes: bool
    mixed_tones: bool
    smudged: bool
    wide_digits: bool
    wide_marks: bool
    half_width_kana: bool
    curly_quotes: bool
    ligatures: bool


class Foundry:
    def __init__(self, data: Path, font_folder: Path) -> None:
        faces = fonts.catalogue()
        packed = faces[0].atlas_in(font_folder).exists()
        loaded: Sequence[Font | Atlas] = (
            atlases_in(font_folder, faces) if packed else [Font(face, font_folder) for face in faces]
        )
        self.faces: dict[tuple[str, str], list[Font | Atlas]] = {}
        for face, font in zip(faces, loaded, strict=True):
            self.faces.setdefault((face.script, face.style), []).append(font)
        self.penmanship = Penmanship(data)

    def pick(self, script: str, style: str) -> Typeface:
        if style == "pen":
            return Hand(self.penmanship, self.fallback("hand"))
        if style == "traced":
            return Tracing(self.pick("ja", choice(["brush", "brush", "hand"])), self.fallback("hand"))
        return choice(self.faces[script, style])

    def fallback(self, style: str) -> Typeface:
        return choice([font for font in self.faces["ja", style] if font.complete])

    def style_for(self, text: str, kind: str, vertical: bool) -> Style:
        english = text.isascii()
        latin = self.pick("latin", choices(LATIN_STYLES, LATIN_MIX[kind])[0])
        japanese = self.pick("ja", choices(JAPANESE_STYLES, JAPANESE_MIX[kind])[0])
        face = latin if english and chance(0.4 if kind == "menu" else 0.88) else japanese
        written = face.style in ("brush", "hand")
        by_hand = chance(0.9 if isinstance(face, Hand | Tracing) else 0.6 if written else 0.03)
        if english and " " in text:
            tracking = choice([0, 0, uniform(-0.04, 0.03), uniform(0, 0.1)])
        else:
            widest = 0.1 if len(text) > 7 or english else choice([0.8, 1.5, 3 if len(text) < 5 else 1])
            tracking = choice([0, 0, 0, uniform(-0.08, 0.1), uniform(0, 0.3), uniform(-0.05, widest)])
        fixed_pitch = face.style in ("mono", "dot")
        return Style(
            face=face,
            latin_face=latin if not english and chance(0.15) else face,
            fallback=self.fallback("hand" if written else choice(["gothic", "mincho"])),
            tracking=EM * (tracking - (uniform(0, 0.1) if by_hand and not english else 0)),
            space=EM
            * (uniform(0.42, 1.1) if not english else uniform(0.45, 0.7) if fixed_pitch else uniform(0.2, 0.55)),
            wobble=uniform(0.02, 0.14) if by_hand else 0,
            tight=chance(0.75 if by_hand else 0.2),
            kana_scale=uniform(0.5 if by_hand else 0.6, 1) if chance(0.7 if by_hand else 0.1) else 1,
            kana_squeeze=uniform(0.7, 1) if by_hand else 1,
            mixed_sizes=chance(0.3 if kind == "menu" else 0.06),
            mixed_tones=chance(0.06),
            smudged=chance(0.02 if english else 0.05),
            wide_digits=not english and chance(0.25),
            wide_marks=not english and chance(0.55),
            half_width_kana=not vertical and chance(0.35 if kind == "till" else 0.04),
            curly_quotes=chance(0.7),
            ligatures=face.style == "serif" and chance(0.7),
        )
