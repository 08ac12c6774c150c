"""Parts a price from the dish that follows it closely, where two lists meet end to end."""

import re

from yomitori.ml.page.layout import Layout
from yomitori.ml.page.pieces import line_of
from yomitori.ml.page.prices import is_aside, is_figure, split_prices
from yomitori.results import Line

PRICE_THEN_NAME = re.compile(r"(?:\d ?円|〇円?) *(?=[^ 〇円(\d][^(]+)")
WITNESSES = 2  # lines beside it that end in a price at the same place


def part_tiers(lines: list[Line]) -> list[Line]:
    if not any(PRICE_THEN_NAME.search(line.text) for line in lines):
        return lines
    halves = {index: parts for index, line in enumerate(lines) if (parts := _halves(line))}
    ending = [line for line in lines if split_prices(line.text)]
    layout, parted = Layout([*lines, *ending, *(first for first, _ in halves.values())]), {}
    for at, (index, parts) in enumerate(halves.items(), len(lines) + len(ending)):
        view = layout.view_of(at)
        _, near, end, far = view.boxes[at]
        slack, reach = 0.7 * (far - near), 12 * (far - near)
        beside = view.nearby.meeting(end - slack, near - reach, end + slack, far + reach)
        witnesses = [i for i in beside if i >= len(lines) and i != at and abs(view.boxes[i].end - end) < slack]
        if len(witnesses) >= WITNESSES:
            parted[index] = parts
    return [part for index, line in enumerate(lines) for part in parted.get(index, (line,))]


def _halves(line: Line) -> tuple[Line, Line] | None:
    for match in PRICE_THEN_NAME.finditer(line.text):
        first, rest = line.text[: match.end()].rstrip(), line.text[match.end() :]
        if split_prices(first) and not is_aside(rest) and not is_figure(rest):
            return line_of(line, line.chars[: len(first)]), line_of(line, line.chars[match.end() :])
    return None
