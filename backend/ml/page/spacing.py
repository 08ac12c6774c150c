"""Undoes what fills the gaps of a price list: dot leaders, and names that are spread out, such as 天　　　丼."""

import math
import re
from dataclasses import replace

from yomitori.ml.page.layout import Layout
from yomitori.ml.page.prices import is_figure, split_prices
from yomitori.results import Direction, Line

JAPANESE = re.compile("[々ぁ-ゖァ-ー㐀-鿿]+")
LEADERS = "・…"
WIDEST = 10  # thicknesses between two characters of one name
ACROSS: dict[Direction, Direction] = {"horizontal": "vertical", "vertical": "horizontal"}
SPACED_OUT = re.compile("(?:[^ -~] )+[^ -~]{1,2}")


def join_spaced(lines: list[Line]) -> list[Line]:
    if not lines:
        return []
    lines = _regrouped(_facing_their_neighbours([_closed_up(_without_leaders(line)) for line in lines]))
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


def _without_leaders(line: Line) -> Line:
    """The detector stops at a leader, give or take a dot. A dot before a name is a bullet, and stays."""
    end = (
        len(line.text.rstrip(LEADERS + " ")) if split_prices(line.text) or line.text.endswith("・") else len(line.text)
    )
    bare = line.text.lstrip(LEADERS + " ")
    start = len(line.text) - len(bare) if is_figure(bare) else 0
    return replace(line, text=line.text[start:end], chars=line.chars[start:end]) if start < end else line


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


def _regrouped(lines: list[Line]) -> list[Line]:
    """Spread names set one under another look like columns. Their prices give them away, one to each character."""
    pieces = [
        [Line(char.char, char.confidence, ACROSS[line.direction], char.quad, [char], []) for char in line.chars]
        if JAPANESE.fullmatch(line.text.replace(" ", "")) and not split_prices(line.text)
        else []
        for line in lines
    ]
    prices = [line for line in lines if is_figure(line.text) and split_prices(line.text)]
    if len({line.direction for line in lines}) < 2 or not prices:
        return lines
    pieces = [[piece for piece in own if piece.text != " "] for own in pieces]
    layout = Layout([*prices, *(piece for own in pieces for piece in own)])
    regrouped, index = [], len(prices)
    for line, own in zip(lines, pieces, strict=True):
        priced = {_price_after(index + place, len(prices), layout) for place in range(len(own))} - {None}
        regrouped += own if own and len(priced) == len(own) else [line]
        index += len(own)
    return regrouped


def _price_after(index: int, prices: int, layout: Layout) -> int | None:
    """A price that is in line with a character, where the prices come first in `layout`."""
    view = layout.view_of(index)
    box = view.boxes[index]
    for other in view.nearby.meeting(box.end, box.middle, box.end + 2 * WIDEST * box.length, box.middle):
        price = view.boxes[other]
        in_line = abs(price.middle - box.middle) < 0.35 * price.thickness and 0.6 < box.length / price.thickness < 1.6
        if other < prices and layout.parallel(index, other) and in_line:
            return other
    return None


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
