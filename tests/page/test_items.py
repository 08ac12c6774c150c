from dataclasses import replace

import pytest

from tests.page.made_up import CAMERAS, column, row, seen_through
from yomitori.ml.page.items import pair_items
from yomitori.results import Item

MENU = [
    (name, 300 + 50 * index) for index, name in enumerate(["焼き鳥", "だし巻き玉子", "冷奴", "鶏の唐揚げ", "枝豆"] * 2)
]


def pairs(lines):
    return [(item.name, item.price) for item in pair_items(lines)]


@pytest.mark.parametrize("camera", CAMERAS.values(), ids=CAMERAS)
@pytest.mark.parametrize("vertical", [False, True])
def test_a_close_list_pairs_across_a_wide_gap(camera, vertical):
    def put(text, along, index):
        return column(text, 400 - 24 * index, along) if vertical else row(text, along, 24 * index)

    lines = [line for i, (name, price) in enumerate(MENU) for line in (put(name, 0, i), put(f"{price}円", 400, i))]
    assert pair_items(seen_through(lines, camera)) == [
        Item(name, price, [2 * index, 2 * index + 1]) for index, (name, price) in enumerate(MENU)
    ]


@pytest.mark.parametrize(
    ("lines", "wanted"),
    [
        pytest.param([], [], id="no lines"),
        pytest.param([row("天丼…900円", 0, 0)], [("天丼", 900)], id="one line"),
        pytest.param(
            [row("天丼", 0, 0), row("1,000円", 200, 0), row("(1,100円)", 300, 0)], [("天丼", 1000)], id="tax beside"
        ),
        pytest.param(
            [row("天丼", 0, 0), row("1,000円", 200, 0), row("ご飯", 0, 22), row("(税込1,100円)", 190, 22, 14)],
            [("天丼", 1000)],
            id="tax below",
        ),
        pytest.param(
            [row("そば", 0, 0), row("600円", 150, 0), row("うどん", 300, 0), row("650円", 450, 0)],
            [("そば", 600), ("うどん", 650)],
            id="two lists side by side",
        ),
        pytest.param(
            [row("かつ丼", 0, 0), row("親子丼", 200, 0), row("900円", 10, 26), row("850円", 210, 26)],
            [("かつ丼", 900), ("親子丼", 850)],
            id="captions",
        ),
        pytest.param(
            [row("真鯛と野菜の", 0, 0), row("天ぷら盛り", 0, 30), row("1200円", 300, 30)],
            [("真鯛と野菜の天ぷら盛り", 1200)],
            id="a name that runs on",
        ),
        pytest.param(
            [row("冷奴 300円", 0, 0), row("北海道産", 0, 50), row("ほっけ焼き", 0, 73), row("980円", 40, 98)],
            [("冷奴", 300), ("北海道産ほっけ焼き", 980)],
            id="under a name of two lines",
        ),
        pytest.param(
            [row("一品料理", 0, 0), row("冷奴", 0, 30), row("300円", 200, 30), row("枝豆 350円", 0, 60)],
            [("冷奴", 300), ("枝豆", 350)],
            id="a heading is no part of a name",
        ),
        pytest.param(
            [row("天丼", 0, 0, 30), row("海老二本と季節の野菜をのせました。", 0, 36, 14), row("900円", 300, 34)],
            [("天丼", 900)],
            id="past a description",
        ),
        pytest.param(
            [column("冷酒", 0, 0), column("三〇〇ml", 0, 100), column("千二百円", 0, 300)],
            [("冷酒三〇〇ml", 1200)],
            id="past a measure",
        ),
        pytest.param(
            [column("焼き鳥", 0, 0, 40), row("350円", -5, 130)], [("焼き鳥", 350)], id="a row at the foot of a column"
        ),
        pytest.param([row("刺身", 0, 0), row("時価", 200, 0), row("500円", 200, 200)], [], id="too far to tell"),
        pytest.param(
            [row("牛乳", 0, 0), row("¥198", 200, 0), row("合計", 0, 30), row("¥198", 200, 30)],
            [("牛乳", 198)],
            id="a total is no dish",
        ),
    ],
)
def test_layouts(lines, wanted):
    assert pairs(lines) == wanted


def test_corrected_text_pairs_again():
    name, price = row("天井", 0, 0), row("9O口円", 200, 0)
    assert pairs([name, price]) == []
    assert pairs([replace(name, text="天丼"), replace(price, text="900円")]) == [("天丼", 900)]


def test_emptied_lines_and_flat_quads_do_no_harm():
    flat = replace(row("点", 0, 0), quad=((5.0, 90.0),) * 4)
    assert pairs([replace(row("消した", 0, 40), text=""), flat, row("そば 600円", 0, 0)]) == [("そば", 600)]
