"""Where a line's characters and words lie, for the formats that place text on the page."""

import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import accumulate, groupby, pairwise
from typing import NamedTuple

from yomitori.results import Char, Line, Page, Point, Quad


class Box(NamedTuple):
    left: int
    top: int
    right: int
    bottom: int


@dataclass(frozen=True)
class Word:
    """What stands between spaces, which in Japanese is often a whole line."""

    text: str
    confidence: float
    box: Box


def chars_match(line: Line) -> bool:
    """False once a user has corrected the text."""
    return [char.char for char in line.chars] == list(line.text)


def placed_chars(line: Line) -> list[Char]:
    """The characters of `text`: where they were read, or else spread along the line."""
    if chars_match(line):
        return line.chars
    widths = [2 if unicodedata.east_asian_width(char) in "WFA" else 1 for char in line.text]
    edges = list(accumulate(widths, initial=0))
    return [
        Char(char, line.confidence, stretch(line, start / edges[-1], end / edges[-1]), [])
        for char, (start, end) in zip(line.text, pairwise(edges), strict=True)
    ]


def stretch(line: Line, start: float, end: float) -> Quad:
    """The part of a line between two shares of its length."""
    a, b, c, d = line.quad
    if line.direction == "vertical":
        return between(a, d, start), between(b, c, start), between(b, c, end), between(a, d, end)
    return between(a, b, start), between(a, b, end), between(d, c, end), between(d, c, start)


def between(a: Point, b: Point, share: float = 0.5) -> Point:
    return a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share


def box_of(quads: Iterable[Quad], page: Page) -> Box:
    """The upright box around some quads, kept inside the page."""
    xs, ys = zip(*(point for quad in quads for point in quad), strict=True)
    left, right = (min(max(round(x), 0), page.width) for x in (min(xs), max(xs)))
    top, bottom = (min(max(round(y), 0), page.height) for y in (min(ys), max(ys)))
    return Box(left, top, right, bottom)


def words_of(line: Line, page: Page) -> list[Word]:
    runs = [list(run) for blank, run in groupby(placed_chars(line), lambda char: char.char.isspace()) if not blank]
    return [
        Word(
            "".join(char.char for char in run),
            min(char.confidence for char in run),
            box_of((char.quad for char in run), page),
        )
        for run in runs
    ]


def printed_lines(page: Page) -> list[Line]:
    return [line for line in page.lines if line.text.strip()]


def blocks_of(page: Page) -> list[list[Line]]:
    """Runs of lines that go the same way."""
    return [list(run) for _, run in groupby(printed_lines(page), lambda line: line.direction)]
