"""Reading order: block by block, rows from the top and columns from the right, each price after its dish."""

from collections import defaultdict
from collections.abc import Iterator

import numpy as np

from yomitori.ml.page.items import is_dish
from yomitori.ml.page.layout import Layout
from yomitori.ml.page.prices import is_figure, split_prices
from yomitori.results import Line

NARROWEST_BLOCK = 6  # thicknesses; anything narrower is a column of a table, which is read across
CLOSE = 4  # thicknesses; only a price belongs to a line from further off
OVERHANG = 0.4  # thicknesses by which a quad may reach past its text, into a gutter


def in_reading_order(lines: list[Line]) -> list[Line]:
    if not lines:
        return []
    layout = Layout(lines)
    entries = _entries(lines, layout)
    return [lines[index] for head in _Cutter(layout, entries).ordered() for index in entries[head]]


def _entries(lines: list[Line], layout: Layout) -> dict[int, list[int]]:
    """Each line that is no mere figure, with the figures that follow it on its row or column."""
    heads, entries = list(range(len(lines))), defaultdict(list)
    for index in sorted(heads, key=lambda index: layout.view_of(index).boxes[index].start):
        view = layout.view_of(index)
        previous = view.before(index) if is_figure(lines[index].text) else None
        if previous is not None and layout.parallel(index, previous):
            close = view.boxes[index].start - view.boxes[previous].end < CLOSE * view.boxes[index].thickness
            if close or (split_prices(lines[index].text) and is_dish(lines[heads[previous]].text)):
                heads[index] = heads[previous]
        entries[heads[index]].append(index)
    return entries


def _runs(starts: np.ndarray, ends: np.ndarray) -> list[np.ndarray]:
    """The indexes of each run of stretches that overlap, in order."""
    order = np.argsort(starts, kind="stable")
    return np.split(order, np.flatnonzero(starts[order][1:] > np.maximum.accumulate(ends[order])[:-1]) + 1)


class _Cutter:
    """Cuts the page along its gutters, and between its lines where there is none, until single entries are left."""

    def __init__(self, layout: Layout, entries: dict[int, list[int]]) -> None:
        self.layout, self.heads = layout, np.array(list(entries))
        self.boxes = {vertical: view.array.copy() for vertical, view in layout.views.items()}
        self.thickness = np.array([layout.view_of(i).boxes[i].thickness for i in range(len(layout.vertical))])
        for head, members in entries.items():
            vertical = bool(layout.vertical[head])
            own, other = self.boxes[vertical], self.boxes[not vertical]
            own[head, 2] = own[members, 2].max()
            other[head, 3 if vertical else 1] = other[members, 3].max() if vertical else other[members, 1].min()

    def ordered(self) -> Iterator[int]:
        waiting = [self.heads]
        while waiting:
            group = waiting.pop()
            if len(group) == 1:
                yield int(group[0])
            else:
                waiting += self.parts(group)[::-1]

    def parts(self, group: np.ndarray) -> list[np.ndarray]:
        """Two or more, in order."""
        vertical = self.layout.mostly_vertical(group)
        if len(blocks := self.blocks(group, vertical)) > 1:
            return blocks
        start, near, end, far = self.boxes[vertical][group].T
        trim = 0.3 * self.thickness[group]
        strips = [group[run] for run in _runs(near + trim, far - trim)]
        if len(strips) > 1:
            return self.sections(strips, vertical)
        if len(cells := _runs(start + trim, end - trim)) > 1:
            return [group[cell] for cell in cells]
        return np.array_split(group[np.argsort(near + far, kind="stable")], 2)

    def blocks(self, group: np.ndarray, vertical: bool) -> list[np.ndarray]:
        """The group, cut at each gutter that has a block on both sides."""
        start, _, end, _ = self.boxes[vertical].T
        thickness = np.median(self.thickness[group])
        blocks: list[np.ndarray] = []
        narrow = group[:0]
        overhang = np.minimum(OVERHANG * self.thickness[group], (end[group] - start[group]) / 2)
        for run in _runs(start[group] + overhang, end[group] - overhang):
            part = group[run]
            wide = end[part].max() - start[part].min() > NARROWEST_BLOCK * thickness
            if wide or self.layout.mostly_vertical(part) != vertical:
                blocks.append(np.r_[narrow, part])
                narrow = group[:0]
            else:
                narrow = np.r_[narrow, part]
        return [*blocks[:-1], np.concatenate([*blocks[-1:], narrow])]

    def sections(self, strips: list[np.ndarray], vertical: bool) -> list[np.ndarray]:
        """Strips, with those that share a gutter put together again: the columns under a heading that spans them."""
        sections: list[np.ndarray] = []
        first = 0
        while first < len(strips):
            last = first
            if len(self.blocks(strips[first], vertical)) > 1:
                last = self.reach(strips, first, vertical)
            section = np.concatenate(strips[first : last + 1])
            while last > first and sections and self.leads_into(sections[-1], section, vertical):
                section = np.r_[sections.pop(), section]
            sections.append(section)
            first = last + 1
        return sections

    def leads_into(self, strip: np.ndarray, section: np.ndarray, vertical: bool) -> bool:
        """Whether a strip is the start of one of a section's blocks, which begins a little before the others."""
        boxes = self.boxes[vertical]
        close = boxes[section, 1].min() - boxes[strip, 3].max() < self.thickness[strip].max()
        return close and len(self.blocks(np.r_[strip, section], vertical)) > 1

    def reach(self, strips: list[np.ndarray], first: int, vertical: bool) -> int:
        """The last strip down to which a gutter runs from `first`, found by halving."""
        low, high = first, len(strips) - 1
        while low < high:
            middle = (low + high + 1) // 2
            if len(self.blocks(np.concatenate(strips[first : middle + 1]), vertical)) > 1:
                low = middle
            else:
                high = middle - 1
        return low
