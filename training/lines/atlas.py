"""Faces as sheets of ready-drawn glyphs, a fraction of the size of their font files."""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import cv2
import numpy as np

from training.fonts import Face
from training.lines.glyphs import Glyph

SHEET_WIDTH = 2048
GREYS = {"kanji": 3, "other": 4}  # each part has a sheet of its own, since a grey more costs a fifth more bytes
LOSSLESS = [cv2.IMWRITE_WEBP_QUALITY, 101]


def _part_of(char: str) -> str:
    return "kanji" if "一" <= char <= "鿿" else "other"


def _places(shapes: list[list[int]]) -> Iterator[tuple[slice, slice]]:
    """Rows and columns of a sheet for glyphs of these heights and widths, the tallest last."""
    x = y = bottom = 0
    for height, width in shapes:
        if x + width > SHEET_WIDTH:
            x, y = 0, bottom
        yield np.s_[y : y + height, x : x + width]
        x, bottom = x + width, y + height


def save_atlas(glyphs: dict[str, Glyph], path: Path) -> None:
    arrays = {}
    for part in set(map(_part_of, glyphs)):
        chars = sorted((char for char in glyphs if _part_of(char) == part), key=lambda c: (len(glyphs[c].ink), c))
        shapes = [list(glyphs[char].ink.shape) for char in chars]
        places = list(_places(shapes))
        sheet = np.zeros((places[-1][0].stop, SHEET_WIDTH), np.uint8)
        for char, place in zip(chars, places, strict=True):
            sheet[place] = glyphs[char].ink
        step = 255 / (GREYS[part] - 1)
        arrays[f"{part} sheet"] = cv2.imencode(".webp", (np.round(sheet / step) * step).astype(np.uint8), LOSSLESS)[1]
        arrays[f"{part} codes"] = np.diff([0, *map(ord, chars)]).astype(np.int32)  # differences compress better
        arrays[f"{part} shapes"] = np.array(shapes, np.uint8).T
        arrays[f"{part} metrics"] = np.array([glyphs[char][1:] for char in chars], np.float16).T
    np.savez_compressed(path, allow_pickle=False, **arrays)


def load_atlas(path: Path) -> dict[str, Glyph]:
    glyphs = {}
    with np.load(path) as arrays:
        for part in (part for part in GREYS if f"{part} sheet" in arrays):
            sheet = np.asarray(cv2.imdecode(arrays[f"{part} sheet"], cv2.IMREAD_GRAYSCALE))
            chars, metrics = map(chr, arrays[f"{part} codes"].cumsum()), arrays[f"{part} metrics"].T.tolist()
            for char, place, own in zip(chars, _places(arrays[f"{part} shapes"].T.tolist()), metrics, strict=True):
                glyphs[char] = Glyph(sheet[place], *own)
    return glyphs


class Atlas:
    """A face that may lack some rare kanji, which it borrows from the face of its style that is nearest in weight."""

    def __init__(self, face: Face, atlases: dict[Face, dict[str, Glyph]]) -> None:
        self.style, self.complete, self.glyphs = face.style, face.complete, atlases[face]
        kin = [other for other in atlases if (other.script, other.style) == (face.script, face.style)]
        self.lenders = [atlases[other] for other in sorted(kin, key=lambda o: abs(int(o.weight) - int(face.weight)))]

    def flat(self, char: str) -> Glyph | None:
        if char in self.glyphs or _part_of(char) != "kanji":
            return self.glyphs.get(char)
        return next((lender[char] for lender in self.lenders if char in lender), None)


def atlases_in(folder: Path, faces: list[Face]) -> list[Atlas]:
    with ThreadPoolExecutor() as pool:
        loaded = dict(zip(faces, pool.map(load_atlas, (face.atlas_in(folder) for face in faces)), strict=True))
    return [Atlas(face, loaded) for face in faces]
