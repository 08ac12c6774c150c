import codecs
import csv
import io
import json
from dataclasses import asdict
from xml.etree import ElementTree

import pytest

from tests.export.pages import MENU, corrected, line, page_of
from yomitori.export import export, exporter
from yomitori.results import Item

ALTO = "{http://www.loc.gov/standards/alto/ns-v4#}"


def joined(format_, *pages):
    chosen = exporter(format_)
    return b"".join(chosen.join([chosen.render(page, None) for page in pages], None))


def csv_rows(page):
    return list(csv.reader(io.StringIO(export(page, "csv").decode("utf-8-sig"), newline="")))


def hocr_elements(page, kind):
    return ElementTree.fromstring(export(page, "hocr")).findall(f".//*[@class='{kind}']")


def hocr_lines(page):
    return ["".join(element.itertext()) for element in hocr_elements(page, "ocr_line")]


def alto_lines(page):
    return [
        "".join({f"{ALTO}SP": " "}.get(part.tag) or part.get("CONTENT", "") for part in element)
        for element in ElementTree.fromstring(export(page, "alto")).iter(f"{ALTO}TextLine")
    ]


def test_text_has_a_form_feed_between_pages():
    assert (
        joined("text", page_of(line("一", 0, 0)), page_of(), page_of(line("三", 0, 0))).decode() == "一\n\f\n\n\f\n三\n"
    )


def test_jsonl_is_the_whole_page_with_japanese_unescaped():
    rows = joined("jsonl", MENU, MENU).decode().splitlines()
    assert [json.loads(row) for row in rows] == [json.loads(json.dumps(asdict(MENU)))] * 2
    assert "生ビール" in rows[0]


def test_csv_opens_in_excel():
    assert export(MENU, "csv").startswith(codecs.BOM_UTF8)
    assert csv_rows(MENU) == [["file", "page", "name", "price"], [MENU.file, "1", "生ビール", "580"]]


@pytest.mark.parametrize("cell", ["=1+1", "+1", "-1", "@SUM(A1)", "＝1+1", "\t=1", " =1"])
def test_a_formula_stays_text(cell):
    assert csv_rows(page_of(file=cell, items=[Item(cell, 1.5, [])]))[1] == ["'" + cell, "1", "'" + cell, "1.5"]


def test_csv_keeps_commas_quotes_and_breaks_in_their_cell():
    assert csv_rows(page_of(items=[Item('a,"b"\n=c', 1, [])]))[1][2] == 'a,"b"\n=c'


@pytest.mark.parametrize("lines_of", [hocr_lines, alto_lines])
class TestMarkup:
    def test_text_is_kept_with_no_added_spaces(self, lines_of):
        assert lines_of(MENU) == [line.text for line in MENU.lines]

    def test_what_xml_cannot_hold_is_marked(self, lines_of):
        assert lines_of(page_of(line("a\0b\x07\uffff", 0, 0), file='"\x01<')) == ["a\ufffdb\ufffd\ufffd"]

    def test_blank_lines_are_left_out(self, lines_of):
        assert lines_of(page_of(line(" ", 0, 0), corrected(line("a", 0, 0), ""))) == []


@pytest.mark.parametrize(
    ("source", "titles"),
    [
        (line("生 ¥58", 40, 900), ["bbox 40 900 80 940; x_wconf 90", "bbox 120 900 240 940; x_wconf 90"]),
        (line("端", -10, 1590), ["bbox 0 1590 30 1600; x_wconf 90"]),
        (
            corrected(line("一二三", 0, 0, vertical=True), "甲 乙"),
            ["bbox 0 0 40 48; x_wconf 100", "bbox 0 72 40 120; x_wconf 100"],
        ),
    ],
)
def test_hocr_places_words(source, titles):
    assert [word.get("title") for word in hocr_elements(page_of(source), "ocrx_word")] == titles


def test_alto_places_words_and_names_the_file_and_direction():
    root = ElementTree.fromstring(export(MENU, "alto"))
    word = root.find(f".//{ALTO}String")
    assert [word.get(name) for name in ("HPOS", "VPOS", "WIDTH", "HEIGHT")] == ["1100", "40", "40", "480"]
    assert root.findtext(f".//{ALTO}fileName") == MENU.file
    assert [element.get("TAGREFS") for element in root.iter(f"{ALTO}TextLine")] == [x.direction for x in MENU.lines]


@pytest.mark.parametrize(("format_", "attribute"), [("hocr", "id"), ("alto", "ID")])
def test_ids_are_unique_across_pages(format_, attribute):
    elements = ElementTree.fromstring(joined(format_, MENU, MENU)).findall(f".//*[@{attribute}]")
    ids = [element.get(attribute) for element in elements]
    assert {"page_1", "page_2"} <= set(ids)
    assert len(ids) == len(set(ids))


@pytest.mark.parametrize("format_", ["hocr", "alto", "pdf"])
def test_no_pages_give_no_file_rather_than_an_invalid_one(format_):
    assert joined(format_) == b""
