"""Pairs each dish with its price, from the lines' texts and quads alone, so that corrected lines pair again."""

import math
import re

from yomitori.ml.page.layout import Layout
from yomitori.ml.page.prices import clean_name, split_prices
from yomitori.results import Item, Line

# A receipt's sums, and other things that have a figure but are not for sale.
NOT_A_DISH = re.compile(
    r"[合小総] ?計|[消外内]費?税|税[額率]|対象|お?釣り?$|おつり|お?預か?り|現金|クレジット|ポイント"
    r"|[値割]引|支払|電話|番号|残高|^(?:数量|期間)?限定(?:.{1,3}[名食]様?)?$"
    r"|(?i:\b(?:(?:sub ?)?total|cash|change|tax|vat|gst|round(?:ing|ed)|discount|balance|tender(?:ed)?|paid|payment"
    r"|amount|visa|tel|fax)\b)"
)
MEASURE = re.compile(
    r"\(.*\)|[\d.〇一二三四五六七八九]+ ?(?:[A-Za-z]{1,2}|人前|[個本枚貫合杯皿点名切串])?|[^\w]*|[A-Z外内軽]{1,2}"
)
UNFINISHED, CONTINUING = tuple("のとや&・、+"), tuple("の&+(")
SECOND_PRICE = ("(", "（", "税", "+税", "本体")
LONGEST_NAME = 40
SMALLER = 0.8  # of a name's thickness: below this a line is a note on it


def pair_items(lines: list[Line], patience: float = math.inf) -> list[Item]:
    """In the order of `lines`. A dish whose price is in doubt is left out. See Nearby for `patience`."""
    return _Pairing(lines, patience).items() if lines else []


class _Pairing:
    def __init__(self, lines: list[Line], patience: float) -> None:
        self.layout = Layout(lines, patience)
        self.texts = [line.text.strip() for line in lines]
        self.prices = [split_prices(text) for text in self.texts]
        self.taken = {index for index, prices in enumerate(self.prices) if prices}

    def items(self) -> list[Item]:
        pairs: list[tuple[list[int], int]] = []  # the lines of a name, and the line of its price
        alone = [index for index, prices in enumerate(self.prices) if prices and not prices[0].name]
        alone = [index for index in alone if not self.restates(index)]
        # A price on a dish's own row has the first claim to it, and the most nearly level of those.
        claims = {index: names for index in alone if (names := self.along(index)) is not None}
        for index in sorted(claims, key=lambda index: self.misfit(index, claims[index])):
            if claims[index] and self.taken.isdisjoint(claims[index]):
                pairs.append((claims[index], index))
                self.taken.update(claims[index])
        for index in alone:
            if index not in claims and (names := self.above(index)):
                pairs.append((names, index))
                self.taken.update(names)

        items = []
        for names, index in pairs:
            names = self.whole_name(names, index)
            items.append(Item(self.name_of(names), self.prices[index][0].price, sorted([*names, index])))
        for index, prices in enumerate(self.prices):
            for rank, (name, price) in enumerate(prices):
                if name:
                    opening = [] if rank else self.opening(index, index)
                    items.append(Item(_joined([self.name_of(opening), name]), price, sorted([*opening, index])))
        return sorted((item for item in items if is_dish(item.name)), key=lambda item: item.lines[0])

    def name_of(self, indexes: list[int]) -> str:
        return clean_name(_joined([self.texts[index] for index in indexes]))

    def is_free(self, index: int | None, like: int) -> bool:
        """Whether a line could be part of a name that runs the same way as line `like`."""
        return index is not None and index not in self.taken and self.layout.parallel(index, like)

    def size(self, index: int) -> float:
        return self.layout.view_of(index).boxes[index].thickness

    def misfit(self, price: int, names: list[int]) -> float:
        boxes = self.layout.view_of(price).boxes
        return abs(boxes[price].middle - boxes[names[0]].middle) if names else 0

    def restates(self, price: int) -> bool:
        """Whether a price is the one above it over again, with or without tax: in brackets, or so marked."""
        upper = self.layout.view_of(price).beside(price, -1, reach=1)
        if upper is None or not self.prices[upper]:
            return False
        return self.texts[price].startswith(SECOND_PRICE) and not self.texts[upper].startswith(SECOND_PRICE)

    def along(self, price: int) -> list[int] | None:
        """The name before a price on its row: none at all if it is a second price, and None if the row is empty."""
        names: list[int] = []
        at = price
        while (previous := self.layout.view_of(price).before(at)) is not None:
            if self.prices[previous]:
                # Far from that price and under a name, this one belongs to the next block.
                return None if not names and self.under_its_own_name(price, previous) else []
            if not self.layout.parallel(previous, price) and len(self.texts[previous]) > 2:
                return None
            names.insert(0, previous)
            if not MEASURE.fullmatch(self.texts[previous]):
                return None if self.under_its_own_name(price, previous) else names
            at = previous
        return None

    def under_its_own_name(self, price: int, rival: int) -> bool:
        """Whether a price hangs under a name that starts after `rival` ends, as in a grid of captions."""
        view, names = self.layout.view_of(price), self.above(price)
        if not names:
            return False
        name, gap = view.boxes[names[0]], view.boxes[price].start - view.boxes[rival].end
        heads_a_list = (below := view.beside(price, 1, reach=1.5)) is not None and bool(self.prices[below])
        return name.start > view.boxes[rival].end and gap > 1.5 * name.thickness and not heads_a_list

    def above(self, price: int) -> list[int]:
        """The name that a price is set under, or, for a row, the column that it is set at the foot of."""
        view = self.layout.view_of(price)
        name = view.beside(price, -1, reach=1.5, slack=1.5)
        if name is not None and self.is_free(name, price) and not MEASURE.fullmatch(self.texts[name]):
            return [name] if clean_name(self.texts[name]) else []
        column = self.layout.views[True].before(price)
        if column is None or self.layout.vertical[price] or not self.layout.vertical[column] or column in self.taken:
            return []
        return [column]

    def whole_name(self, names: list[int], price: int) -> list[int]:
        """Adds the other line of a name of two, or goes up from a description to the name that it describes."""
        view, first = self.layout.view_of(names[0]), names[0]
        at = first
        for _ in range(4):
            upper = view.beside(at, -1, reach=0.9)
            if upper is None or not self.is_free(upper, first):
                break
            if self.size(first) < SMALLER * self.size(upper) and self.describes(first):
                self.taken.add(upper)
                return [upper]
            at = upper
        return self.opening(first, price) + names + self.closing(first, price)

    def describes(self, index: int) -> bool:
        return len(self.texts[index]) > 14 or self.texts[index].endswith(("。", "."))

    def twin(self, name: int, side: int) -> int | None:
        """A free line of the same size, right beside a name."""
        other = self.layout.view_of(name).beside(name, side, reach=0.7)
        if other is None or not self.is_free(other, name) or self.texts[other].startswith(("【", "[", "〈", "《", "<")):
            return None
        return other if SMALLER < self.size(other) / max(self.size(name), 1e-6) < 1 / SMALLER else None

    def opening(self, name: int, price: int) -> list[int]:
        """The first line of a name, which unlike a heading is set closer than the list's other lines, or runs on."""
        first = self.twin(name, -1)
        if first is None or self.texts[first].endswith(("。", "!")):
            return []
        runs_on = self.texts[first].endswith(UNFINISHED) or self.texts[name].startswith(CONTINUING)
        return self.claim(first) if runs_on or self.set_together(first, name, price) else []

    def closing(self, name: int, price: int) -> list[int]:
        last = self.twin(name, 1)
        if last is None or self.describes(last):
            return []
        boxes = self.layout.view_of(name).boxes
        straddles = boxes[price].abreast(boxes[last]) > 0.3 and boxes[price].abreast(boxes[name]) < 0.8
        return self.claim(last) if straddles or self.texts[name].endswith(UNFINISHED) else []

    def set_together(self, first: int, second: int, price: int) -> bool:
        """Whether two lines are closer to each other than to the lines on either side."""
        view = self.layout.view_of(first)
        boxes = view.boxes
        last = price if boxes[price].abreast(boxes[second]) < 0.35 else second
        outer = [(first, view.beside(first, -1, reach=3)), (last, view.beside(last, 1, reach=3))]
        pitches = [abs(boxes[own].middle - boxes[other].middle) for own, other in outer if other is not None]
        return boxes[second].middle - boxes[first].middle < 0.85 * min(pitches, default=1.6 * self.size(first))

    def claim(self, index: int) -> list[int]:
        self.taken.add(index)
        return [index]


def _joined(parts: list[str]) -> str:
    """With a space only where one is written: between Latin words or figures."""
    text = ""
    for part in filter(None, parts):
        text += " " + part if text and text[-1].isascii() and part[0].isascii() else part
    return text


def is_dish(name: str) -> bool:
    wordy = len(name) > (2 if name.isascii() else 1) * LONGEST_NAME or "。" in name
    return any(map(str.isalpha, name)) and not wordy and not NOT_A_DISH.search(name)
