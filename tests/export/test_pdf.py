"""The searchable PDF, as two other parsers see it: PDFium, which Chrome uses, and pypdf."""

import io

import numpy as np
import pypdf
import pypdfium2
import pytest

from tests.export.pages import MENU, line, page_of
from yomitori.export import export, exporter
from yomitori.ml.documents import load_page
from yomitori.ml.scans import Scan

PAPER = Scan(np.full((1600, 1200, 3), (250, 240, 220), np.uint8), dpi=72)


def pdfium_lines(pdf):
    return [text for text in pypdfium2.PdfDocument(pdf)[0].get_textpage().get_text_range().splitlines() if text]


def pypdf_lines(pdf):
    return pypdf.PdfReader(io.BytesIO(pdf), strict=True).pages[0].extract_text().splitlines()


def box_of_match(pdf, text):
    """(left, top, right, bottom), y downwards."""
    page = pypdfium2.PdfDocument(pdf)[0].get_textpage()
    page.count_rects(*page.search(text).get_next())
    left, bottom, right, top = page.get_rect(0)
    return left, 1600 - top, right, 1600 - bottom


@pytest.mark.parametrize("lines_of", [pdfium_lines, pypdf_lines])
def test_every_line_is_copied_whole_and_in_order_with_no_added_spaces(lines_of):
    assert lines_of(export(MENU, "pdf", PAPER)) == [line.text for line in MENU.lines]


@pytest.mark.parametrize(
    ("text", "box"),
    [("チャーシュー", (1100, 240, 1140, 480)), ("580", (280, 900, 400, 940)), ("の行", (400, 1460, 480, 1500))],
)
def test_a_match_is_highlighted_over_its_ink(text, box):
    assert box_of_match(export(MENU, "pdf", PAPER), text) == pytest.approx(box, abs=2)


def test_text_follows_a_picture_of_another_scale():
    half = Scan(PAPER.pixels[::2, ::2], dpi=36)
    assert box_of_match(export(MENU, "pdf", half), "580") == pytest.approx((280, 900, 400, 940), abs=2)


def test_a_page_may_use_hundreds_of_characters():
    texts = ["".join(chr(0x4E00 + 25 * row + column) for column in range(25)) for row in range(12)]
    page = page_of(*(line(text, 20, 100 * row) for row, text in enumerate(texts)))
    assert pdfium_lines(export(page, "pdf", PAPER)) == texts


def test_the_font_is_embedded_and_tiny():
    font = pypdf.PdfReader(io.BytesIO(export(MENU, "pdf", PAPER))).pages[0]["/Resources"]["/Font"]["/Text"]
    assert 0 < len(font["/DescendantFonts"][0]["/FontDescriptor"]["/FontFile2"].get_data()) < 1000


@pytest.mark.parametrize(("ink", "tolerance"), [((200, 30, 30), 2), ((90, 90, 90), 2), ((0, 0, 0), 0)])
def test_the_page_shows_the_picture_alone(ink, tolerance):
    pixels = np.full((1600, 1200, 3), 255, np.uint8)
    pixels[800:880, 80:400] = ink
    drawn = load_page(export(MENU, "pdf", Scan(pixels)), 1).pixels
    assert np.abs(drawn.astype(int) - pixels).max() <= tolerance


def test_pages_keep_their_order_text_and_paper_size():
    pdf = exporter("pdf")
    parts = [
        pdf.render(page_of(line("一枚目", 40, 40)), Scan(PAPER.pixels, dpi=200)),
        pdf.render(page_of(), PAPER),
        pdf.render(page_of(line("三枚目", 40, 40)), PAPER),
    ]
    pages = pypdf.PdfReader(io.BytesIO(b"".join(pdf.join(parts, None))), strict=True).pages
    assert [page.extract_text() for page in pages] == ["一枚目", "", "三枚目"]
    assert (pages[0].mediabox.width, pages[0].mediabox.height) == (6 * 72, 8 * 72)
