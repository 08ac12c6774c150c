"""The evaluation sets: a folder each, of images and their labels in pages.jsonl."""

import json
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from benchmarks.metric import Tally, fold
from yomitori.ml.crop import Crop
from yomitori.ml.image import load_image
from yomitori.ml.strip import Pixels

SETS = ("menus", "documents-ja", "lines-en", "receipts-en")


@dataclass(frozen=True)
class Labelled:
    set: str
    file: str
    photo: Pixels
    quad: np.ndarray
    text: str
    vertical: bool
    style: str
    spaces: bool
    caseless: bool

    @property
    def crop(self) -> Pixels:
        return Crop.whole(self.photo).rectify(self.quad).pixels

    def fold(self, text: str) -> str:
        return fold(text, self.spaces, self.caseless)


ROWS: dict[str, Callable[[Labelled], bool]] = {
    "menus": lambda line: line.set == "menus",
    "menus, vertical": lambda line: line.set == "menus" and line.vertical,
    "menus, print": lambda line: line.set == "menus" and line.style == "print",
    "menus, brush and hand": lambda line: line.set == "menus" and line.style != "print",
    "documents-ja": lambda line: line.set == "documents-ja",
    "lines-en": lambda line: line.set == "lines-en",
    "receipts-en": lambda line: line.set == "receipts-en",
}


def labelled_lines(folder: Path, sets: tuple[str, ...] = SETS) -> Iterator[Labelled]:
    for name in sets:
        for row in map(json.loads, (folder / name / "pages.jsonl").read_text(encoding="utf-8").splitlines()):
            photo = load_image(folder / name / row["file"])
            spaces, caseless = bool(row.get("spaces")), bool(row.get("caseless"))
            for line in row["lines"]:
                quad = np.array(line["quad"], np.float32)
                yield Labelled(
                    name, row["file"], photo, quad, line["text"], line["vertical"], line["style"], spaces, caseless
                )


def tally(lines: list[Labelled], readings: list[str]) -> dict[str, Tally]:
    """The errors under each of ROWS."""
    tallies = {row: Tally() for row in ROWS}
    for line, reading in zip(lines, readings, strict=True):
        for row, belongs in ROWS.items():
            if belongs(line):
                tallies[row].add(line.fold(line.text), line.fold(reading))
    return tallies
