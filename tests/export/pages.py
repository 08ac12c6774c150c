"""A page with every kind of line that an export has to carry."""

import cmath
import math

from yomitori.results import Char, Item, Line, Page


def line(text, x, y, *, pitch=40, vertical=False, degrees=0):
    """40-pixel glyphs, `pitch` apart, from the top left corner (x, y)."""
    turn = cmath.rect(1, math.radians(degrees))

    def quad(start, end):
        left, top, right, bottom = (0, start, 40, end) if vertical else (start, 0, end, 40)
        corners = [complex(left, top), complex(right, top), complex(right, bottom), complex(left, bottom)]
        return tuple((x + (corner * turn).real, y + (corner * turn).imag) for corner in corners)

    chars = [Char(char, 0.9, quad(index * pitch, index * pitch + 40), []) for index, char in enumerate(text)]
    whole = quad(0, (len(text) - 1) * pitch + 40)
    return Line(text, 0.8, "vertical" if vertical else "horizontal", whole, chars, [])


def page_of(*lines, file="献立 表/お品書き🍣.png", number=1, items=()):
    return Page(file, number, 1200, 1600, "\n".join(line.text for line in lines), list(lines), list(items))


def corrected(original, text):
    return Line(text, 1.0, original.direction, original.quad, original.chars, [])


MENU = page_of(
    line("ちょっと、チャーシュー。", 1100, 40, vertical=True),
    line("餃子一二〇〇円", 1040, 40, vertical=True, pitch=90),
    line("ももココア", 940, 40, vertical=True, degrees=5),
    line("本日のおすすめ定食", 40, 800, pitch=100),
    line("生ビール ¥580", 40, 900),
    line("傾いた行の東京ラーメン", 40, 1000, degrees=6),
    line('<b>Fish & "chips"</b>', 40, 1200),
    corrected(line("鰻車", 40, 1300, pitch=120), "𠮷野の鰻重"),
    line("逆さまの行", 600, 1500, degrees=180),
    items=[Item("生ビール", 580, [4])],
)
