"""Joins the far-flung characters of a name that is spread out to fill its place, such as 天　　　丼."""

import math
import re
from dataclasses import replace

from yomitori.ml.page.layout import Layout
from yomitori.ml.page.prices import split_prices
from yomitori.results import Line

JAPANESE = re.compile("[々ぁ-ゖァ-ー㐀-鿿]+")
WIDEST = 9  # thicknesses between two characters of one name
SPACED_OUT = re.compile("(?:[^ -~] )+[^ -~]{1,2}")


def join_spaced(lines: list[Line]) -> list[Line]:
    if not lines:
        return []
    lines = _facing_their_neighbours([_closed_up(line) for line in lines])
    layout = Layout(lines)
    following: dict[int, int] = {}
    for index in range(len(lines)):
        previous = layout.view_of(index).before(index)
        if previous is not None and previous not in following and _continues(previous, index, lines, layout):
            following[previous] = index
    joined, followers = [], set(following.values())
    for index, line in enumerate(lines):
        if index not in followers:
            while index in following:
                index = following[index]
                line = _joined(line, lines[index])
            joined.append(line)
    return joined


def _closed_up(line: Line) -> Line:
    """Gaps between all the characters are letter-spacing, not spaces."""
    if (line.text.count(" ") < 2 and len(line.text) > 3) or not SPACED_OUT.fullmatch(line.text):
        return line
    return replace(line, text=line.text.replace(" ", ""), chars=[char for char in line.chars if char.char != " "])


def _facing_their_neighbours(lines: list[Line]) -> list[Line]:
    """A lone character shows no direction, so it takes that of the longer lines round it."""
    layout, faced = Layout(lines), []
    view = layout.views[False]
    for line, box in zip(lines, view.boxes, strict=True):
        if len(line.text) == 1:
            reach = 5 * max(box.thickness, box.length)
            around = view.nearby.meeting(box.start - reach, box.near - reach, box.end + reach, box.far + reach)
            lead = sum((len(lines[other].text) - 1) * (1 if layout.vertical[other] else -1) for other in around)
            line = replace(line, direction="vertical" if lead > 0 else "horizontal") if lead else line
        faced.append(line)
    return faced


def _continues(first: int, second: int, lines: list[Line], layout: Layout) -> bool:
    texts = lines[first].text.replace(" ", ""), lines[second].text.replace(" ", "")
    if not layout.parallel(first, second) or not all(map(JAPANESE.fullmatch, texts)) or split_prices(texts[1]):
        return False
    a, b = (layout.view_of(first).boxes[index] for index in (first, second))
    thinner, thicker = sorted((a.thickness, b.thickness))
    # The characters of a piece that is itself spread out are as good as lone ones.
    loose = [len(text) == 1 or box.length > 1.25 * len(text) * thicker for text, box in zip(texts, (a, b), strict=True)]
    widest = WIDEST if all(loose) else 3 if any(loose) else 0
    return thicker < 1.4 * thinner and a.abreast(b) > 0.7 and b.start - a.end < widest * thicker


def _joined(first: Line, second: Line) -> Line:
    a, b = first.quad, second.quad
    return replace(
        first,
        text=first.text + second.text,
        confidence=round(math.prod((first.confidence, second.confidence)), 4),
        quad=(a[0], a[1], b[2], b[3]) if first.direction == "vertical" else (a[0], b[1], b[2], a[3]),
        chars=first.chars + second.chars,
    )
