import pytest
from hypothesis import given
from hypothesis import strategies as st

from yomitori.ml.page.prices import split_prices


@pytest.mark.parametrize(
    ("text", "price"),
    [
        ("¥1,380", 1380),
        ("￥１，３８０－", 1380),
        ("1380円", 1380),
        ("1.000円", 1000),
        ("1, 200 円", 1200),
        ("1 1 0 0円", 1100),
        ("一二〇〇", 1200),
        ("一二○○円", 1200),
        ("三五〇", 350),
        ("ーニ〇〇", 1200),
        ("千二百円", 1200),
        ("八百五十円", 850),
        ("一万二千円", 12000),
        ("1万円", 10000),
        ("1,000円(税込1,100円)", 1000),
        ("税込1,100円 本体1,000円", 1100),
        ("800(880)", 800),
        ("(1.100円)", 1100),
        ("1,100円から", 1100),
        ("450〜", 450),
        ("$12.50", 12.5),
        ("1,234.50", 1234.5),
    ],
)
def test_a_price_alone(text, price):
    assert split_prices(text) == [("", price)]


@pytest.mark.parametrize(
    ("text", "pairs"),
    [
        ("◆天丼・・・・1,750円", [("天丼", 1750)]),
        ("餃子6個 380円", [("餃子6個", 380)]),
        ("セット2 500円", [("セット2", 500)]),
        ("かきあげ四〇〇", [("かきあげ", 400)]),
        ("レモンサワー四五〇", [("レモンサワー", 450)]),
        ("五目そば 九〇〇円", [("五目そば", 900)]),
        ("①ランチ ¥900(税込)", [("①ランチ", 900)]),
        ("冷酒 300ml 1000円", [("冷酒 300ml", 1000)]),
        ("味噌汁100円・ご飯200円", [("味噌汁", 100), ("ご飯", 200)]),
        ("Apple pie 4.50", [("Apple pie", 4.5)]),
    ],
)
def test_names_with_their_prices(text, pairs):
    assert split_prices(text) == pairs


@pytest.mark.parametrize(
    "text",
    [
        "",
        "五目そば",
        "三〇〇ml",
        "1985年11月",
        "TEL 03-1234-5670",
        "17:30",
        "No.120",
        "千",
        "三十",
        "12",
        "1980円で買った本を読む。",
    ],
)
def test_other_numbers_are_no_prices(text):
    assert split_prices(text) == []


@given(st.text("0159〇一二十百千万円¥,.、・ ()税込丼٣²", max_size=14))
def test_any_text_gives_positive_prices_or_none(text):
    assert all(price > 0 for _, price in split_prices(text))
