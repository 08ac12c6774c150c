"""Undoes what fills the gaps of a price list: dot leaders, and names that are spread out, such as 天　　　丼."""

import math
import re
from dataclasses import replace

from yomitori.ml.page.layout import Layout
from yomitori.ml.page.pieces import joined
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
    lines = [_closed_up(_without_leaders(line)) for line in lines]
    lines = _facing_their_neighbours(_without_repeats(_regrouped(lines)))
    layout = Layout(lines)
    following: dict[int, int] = {}
    for index in range(len(lines)):
        previous = layout.view_of(index).before(index)
        if previous is not None and previous not in following and _continues(previous, index, lines, layout):
            following[previous] = index
    whole, followers = [], set(following.values())
    for index, line in enumerate(lines):
        if index not in followers:
            while index in following:
                index = following[index]
                line = joined(line, lines[index])
            whole.append(line)
    return whole


def _without_leaders(line: Line) -> Line:
    """The detector stops at a leader, give or take a dot. A dot before a name is a bullet, and stays."""
    end = len(line.text.rstrip(LEADERS + " ") if line.text.endswith("・") else line.text)
    bare = line.text.lstrip(LEADERS + " ")
    start = len(line.text) - len(bare) if is_figure(bare) else 0
    return replace(line, text=line.text[start:end], chars=line.chars[start:end]) if start < end else line


def _closed_up(line: Line) -> Line:
    """Gaps between all the characters are letter-spacing, not spaces."""
    if (line.text.count(" ") < 2 and len(line.text) > 3) or not SPACED_OUT.fullmatch(line.text):
        return line
    return replace(line, text=line.text.replace(" ", ""), chars=[char for char in line.chars if char.char != " "])


def _without_repeats(lines: list[Line]) -> list[Line]:
    """Drops a lone character whose place a longer or better line has read too, as happens where rows met columns."""
    view = Layout(lines).views[False]
    ranks = [(len(line.text), line.confidence * _squareness(line), index) for index, line in enumerate(lines)]

    def repeats(index: int) -> bool:
        box = view.boxes[index]
        x, y = (box.start + box.end) / 2, box.middle
        return any(ranks[other] > ranks[index] for other in view.nearby.meeting(x, y, x, y))

    return [line for index, line in enumerate(lines) if len(line.text) > 1 or not repeats(index)]


def _squareness(line: Line) -> float:
    """Of two readings of one character, the squarer box shows better where it stands."""
    sides = math.dist(*line.quad[:2]), math.dist(*line.quad[1:3])
    return min(sides) / max(*sides, 1)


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
    if len({line.direction for line in lines}) < 2:
        return lines
    pieces = [_scattered(line) for line in lines]
    layout = Layout([*lines, *(piece for own in pieces for piece in own)])
    regrouped, index = [], len(lines)
    for line, own in zip(lines, pieces, strict=True):
        priced = {_price_after(index + place, lines, layout) for place in range(len(own))} - {None}
        regrouped += own if len(priced) >= max(2, 0.7 * len(own)) else [line]
        index += len(own)
    return regrouped


def _scattered(line: Line) -> list[Line]:
    """Each character of a would-be name as a line that runs the other way."""
    chars = [char for char in line.chars if char.char != " "]
    if not JAPANESE.fullmatch(line.text.replace(" ", "")) or split_prices(line.text):
        return []
    return [Line(char.char, char.confidence, ACROSS[line.direction], char.quad, [char], []) for char in chars]


def _price_after(index: int, lines: list[Line], layout: Layout) -> int | None:
    """The price that is in line with a character, unless a whole name lies between them, as beside a heading."""
    view = layout.view_of(index)
    box = view.boxes[index]
    ahead = view.nearby.meeting(box.end, box.middle, box.end + 2 * WIDEST * box.length, box.middle)
    for other in sorted(ahead, key=lambda other: view.boxes[other].start):
        if other < len(lines) and layout.parallel(index, other) and len(lines[other].text) > 2:
            alike = 0.5 < box.length / view.boxes[other].thickness < 2.2
            return other if alike and _ends_a_name(lines[other].text) is not None else None
    return None


def _ends_a_name(text: str) -> str | None:
    """For a price, the last character of its name if that has run into it, or else ""; for other text, None."""
    prices = split_prices(text)
    return prices[0].name if prices and len(prices[0].name) < 2 else None


def _continues(first: int, second: int, lines: list[Line], layout: Layout) -> bool:
    last = _ends_a_name(lines[second].text)
    texts = lines[first].text.replace(" ", ""), last or lines[second].text.replace(" ", "")
    if not layout.parallel(first, second) or not all(map(JAPANESE.fullmatch, texts)) or split_prices(texts[1]):
        return False
    a, b = (layout.view_of(first).boxes[index] for index in (first, second))
    thinner, thicker = sorted((a.thickness, b.thickness))
    # The characters of a piece that is itself spread out are as good as lone ones.
    loose = [len(text) == 1 or box.length > 1.25 * len(text) * thicker for text, box in zip(texts, (a, b), strict=True)]
    if all(loose) and 1 in map(len, texts):
        widest = WIDEST
    else:
        widest = 3 if any(loose) and min(map(len, texts)) < 3 and not last else 0
    return thicker < 1.5 * thinner and a.abreast(b) > 0.7 and b.start - a.end < widest * thicker
