import random
from dataclasses import replace

import pytest

from tests.page.made_up import CAMERAS, column, row, seen_through
from yomitori.ml.page.furigana import without_furigana
from yomitori.ml.page.order import in_reading_order
from yomitori.ml.page.spacing import join_spaced
from yomitori.ml.page.tiers import part_tiers
from yomitori.results import Char


def rows(x, y, count, length=12):
    return [row("あ" * length, x, y + 28 * index) for index in range(count)]


def columns(x, y, count):
    return [column("あ" * 10, x - 28 * index, y) for index in range(count)]


def price_list(x):
    return [line for y in range(0, 150, 30) for line in (row("焼き鳥", x, y), row("350円", x + 200, y))]


PAGES = {
    "two columns between a title and a footer": [
        *rows(100, 0, 1, 17),
        *rows(0, 50, 6),
        *rows(290, 50, 5),
        *rows(0, 260, 1, 26),
    ],
    "two tiers of columns under a row": [*rows(100, 0, 1), *columns(400, 50, 8), *columns(400, 300, 6)],
    "two price lists": [*price_list(0), *price_list(320)],
    "a table": [row(text, x, y) for y in (0, 30, 60) for text, x in (("名前", 0), ("住所", 100), ("電話", 200))],
    "prices under columns": [
        line for x in (90, 60, 30, 0) for line in (column("焼き鳥", x, 0), column("三五〇円", x, 200))
    ],
}


@pytest.mark.parametrize("camera", CAMERAS.values(), ids=CAMERAS)
@pytest.mark.parametrize("page", PAGES.values(), ids=PAGES)
def test_shuffled_lines_come_back_in_order(page, camera):
    lines = seen_through(page, camera)
    assert in_reading_order(random.Random(0).sample(lines, len(lines))) == lines


def test_no_line_is_lost_however_they_lie():
    draw = random.Random(1)
    lines = [
        draw.choice([row, column])(
            draw.choice(["品", "350円", "本日のおすすめ"]), draw.random() * 500, draw.random() * 500
        )
        for _ in range(300)
    ]
    assert sorted(map(id, in_reading_order(lines))) == sorted(map(id, lines))


@pytest.mark.parametrize(
    ("base", "small", "dropped"),
    [
        (row("鰻重と吸い物", 0, 20, 40), row("うなじゅう", 0, 2, 18), True),
        (column("鰻重と吸い物", 0, 0, 40), column("うなじゅう", 42, 0, 18), True),
        (row("鰻重と吸い物", 0, 20, 40), row("うなじゅう", 0, 62, 18), False),  # on the wrong side
        (row("鰻重と吸い物", 0, 20, 40), row("数量限定", 0, 2, 18), False),
        (row("ラーメン", 0, 20, 40), row("あっさり", 0, 2, 18), False),  # no kanji to gloss
        (row("鰻重", 0, 20), row("うどん", 0, 0), False),
    ],
)
def test_furigana(base, small, dropped):
    assert without_furigana([base, small]) == ([base] if dropped else [base, small])


def test_a_spread_name_is_joined_but_not_to_its_price_or_to_other_names():
    lines = [row("天", 0, 0), row("丼", 140, 0), row("九〇〇円", 200, 0), row("そば", 0, 30), row("うどん", 90, 30)]
    joined = join_spaced(lines)
    assert [line.text for line in joined] == ["天丼", "九〇〇円", "そば", "うどん"]
    assert joined[0].quad == ((0, 0), (160, 0), (160, 20), (0, 20))


def spelt(line):
    """With a box for each character of a column."""
    (left, top), (right, _) = line.quad[:2]
    size = right - left
    quads = [column(char, left, top + size * place, size).quad for place, char in enumerate(line.text)]
    return replace(line, chars=[Char(char, 1.0, quad, []) for char, quad in zip(line.text, quads, strict=True)])


def test_a_price_is_parted_from_the_next_tier_only_where_other_prices_end():
    merged = spelt(column("三五〇円焼き鳥", 0, 100))
    assert part_tiers([merged]) == [merged]
    price, name, *_ = part_tiers([merged, column("四八〇円", 30, 100), column("一二〇〇円", 60, 80)])
    assert (price.text, price.quad[2], name.text, name.quad[0]) == ("三五〇円", (20, 180), "焼き鳥", (0, 180))


@pytest.mark.parametrize(
    ("others", "texts"),
    [
        pytest.param([spelt(column("丼丼", 100, 0))], ["天丼", "牛丼"], id="spread names"),
        pytest.param(
            [row("かけそば", 40, 0), row("肉うどん", 40, 20)], ["天牛", "かけそば", "肉うどん"], id="a heading"
        ),
    ],
)
def test_a_column_with_a_price_to_each_character(others, texts):
    lines = join_spaced([spelt(column("天牛", 0, 0)), *others, row("900円", 200, 0), row("800円", 200, 20)])
    assert [line.text for line in lines] == [*texts, "900円", "800円"]
