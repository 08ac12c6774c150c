"""The invisible text of a searchable PDF, and its font."""

import io
import math
from functools import cache
from itertools import accumulate, pairwise
from typing import NamedTuple

from yomitori.export.layout import between, placed_chars, printed_lines, stretch
from yomitori.results import Line, Page, Point

EM, ASCENT, DESCENT = 1000, 880, -120
NARROWEST = 100  # viewers drop a repeated character that lies on top of the first

Codes = dict[tuple[str, int], str]  # a code for each character at each width, so that it covers its own ink


class TextLayer(NamedTuple):
    drawing: bytes  # in the page's pixels, y upwards
    widths: bytes
    to_unicode: bytes


def text_layer(page: Page) -> TextLayer:
    codes: Codes = {}
    lines = printed_lines(page)
    drawing = "".join(_set_line(line, codes, page.height, is_last=line is lines[-1]) for line in lines)
    widths = "\n".join(str(width) for _, width in codes)
    return TextLayer(drawing.encode(), f"[0 [{EM}\n{widths}]]".encode(), _to_unicode(codes))


def _set_line(line: Line, codes: Codes, page_height: int, is_last: bool) -> str:
    """One unbroken string, along the nearest axis: viewers add a space at any gap, and break a line that slants.

    A column is a row turned on its side.
    """
    start, end = _centre(stretch(line, 0, 0)), _centre(stretch(line, 1, 1))
    quarter = round(math.atan2(end[1] - start[1], end[0] - start[0]) / (math.pi / 2))
    dx, dy = [(1, 0), (0, 1), (-1, 0), (0, -1)][quarter]
    middle = stretch(line, 0.5, 0.5)
    thickness = max(math.dist(middle[0], middle[2]), 1)
    x, y = _centre(middle)

    chars = placed_chars(line)
    reaches = [[(px - x) * dx + (py - y) * dy for px, py in char.quad] for char in chars]
    edges = [min(reaches[0]), *((max(a) + min(b)) / 2 for a, b in pairwise(reaches)), max(reaches[-1])]
    in_font = (10 * round(edge / thickness * EM / 10) for edge in edges)
    stops = list(accumulate(in_font, lambda last, stop: max(stop, last + NARROWEST)))
    strings = [[(char.char, right - left) for char, (left, right) in zip(chars, pairwise(stops), strict=True)]]
    if dy and not is_last:
        # Chrome copies strings that start level from left to right; one at a column's foot keeps columns in order.
        strings.append([("\n", NARROWEST)])
    shown = "".join(
        "<{}> Tj ".format("".join(codes.setdefault(glyph, f"{len(codes) + 1:04X}") for glyph in string))
        for string in strings
    )

    drop = thickness * (ASCENT + DESCENT) / 2 / EM  # from the line's middle to its baseline
    x, y = x + edges[0] * dx - drop * dy, y + edges[0] * dy + drop * dx
    return f"BT 3 Tr /Text {thickness:.2f} Tf {dx} {-dy} {dy} {dx} {x:.2f} {page_height - y:.2f} Tm {shown}ET\n"


def _centre(quad: tuple[Point, ...]) -> Point:
    return between(quad[0], quad[2])


def _to_unicode(codes: Codes) -> bytes:
    pairs = [f"<{code}> <{char.encode('utf-16-be').hex()}>\n" for (char, _), code in codes.items()]
    groups = [pairs[start : start + 100] for start in range(0, len(pairs), 100)]  # the format's limit
    return (
        "/CIDInit /ProcSet findresource begin 12 dict begin begincmap\n"
        "/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def\n"
        "/CMapName /Adobe-Identity-UCS def /CMapType 2 def\n"
        "1 begincodespacerange <0000> <FFFF> endcodespacerange\n"
        + "".join(f"{len(group)} beginbfchar\n{''.join(group)}endbfchar\n" for group in groups)
        + "endcmap CMapName currentdict /CMap defineresource pop end end\n"
    ).encode()


@cache
def blank_font() -> bytes:
    """A TrueType font whose one glyph is a diagonal with no area: it has a box to select, but no ink."""
    from fontTools.fontBuilder import FontBuilder
    from fontTools.pens.ttGlyphPen import TTGlyphPen

    pen = TTGlyphPen(None)
    pen.moveTo((0, DESCENT))
    pen.lineTo((EM, ASCENT))
    pen.closePath()
    glyphs = dict.fromkeys([".notdef", "blank"], pen.glyph())
    font = FontBuilder(EM)
    font.setupGlyphOrder(list(glyphs))
    font.setupCharacterMap({ord(" "): "blank"})
    font.setupGlyf(glyphs)
    font.setupHorizontalMetrics(dict.fromkeys(glyphs, (EM, 0)))
    font.setupHorizontalHeader(ascent=ASCENT, descent=DESCENT)
    font.setupNameTable({"familyName": "Blank", "styleName": "Regular", "psName": "Blank"}, mac=False)
    font.setupPost()
    font.updateHead(created=0, modified=0)  # a date would make each run's bytes differ
    file = io.BytesIO()
    font.save(file)
    return file.getvalue()
