"""Whole pages, through the shipped detector and reader."""

from pathlib import Path

import cv2
import numpy as np
import pytest
from rapidfuzz.distance import Levenshtein

from tests.page.images.draw import COLUMNS, DISHES, LEFT, RIGHT, SPREAD
from yomitori.ml.image import load_image
from yomitori.ml.page import maps, read_photo
from yomitori.ml.settings import Settings


def flat(entries):
    return [text for entry in entries for text in entry]


TEXTS = {
    "rows": ["本日のおすすめ", *flat(DISHES)],
    "columns": flat(COLUMNS),
    "spread": flat(SPREAD),
    "article": ["Welcome to our little restaurant", *LEFT, *RIGHT],
    "poster": [
        "営業中",
        "価格はすべて税込みです。ご注文は店員までお願いします。",
        "写真はイメージです。季節により内容が変わります。",
    ],
}
PRICES = {"rows": [800, 450, 1380, 580], "columns": [1200, 350, 680, 750, 480], "spread": [1200, 950, 880, 900]}


def drawing(name):
    return load_image(Path(__file__).with_name("images") / f"{name}.png")


def read(photo, **settings):
    return read_photo(np.ascontiguousarray(photo), Settings(**settings))


def assert_reads_as(page, name):
    """Every line, in order. A character of each may be wrong, as the reader has tests of its own."""
    texts = [line.text for line in page.lines]
    assert len(texts) == len(TEXTS[name]), texts
    assert max(map(Levenshtein.distance, texts, TEXTS[name], strict=True)) <= 1, texts
    assert [item.price for item in page.items] == PRICES.get(name, [])


@pytest.mark.parametrize("name", TEXTS)
def test_pages(name):
    photo = drawing(name)
    page = read(photo)
    assert_reads_as(page, name)
    assert (page.file, page.page, page.height, page.width) == (None, 1, *photo.shape[:2])
    assert page.text.split("\n") == [line.text for line in page.lines]
    assert {line.direction for line in page.lines} == {"vertical" if name == "columns" else "horizontal"}
    assert all("".join(char.char for char in line.chars) == line.text for line in page.lines)


@pytest.mark.parametrize("turns", [1, 2, 3])
@pytest.mark.parametrize("name", ["rows", "columns", "article"])
def test_a_turned_page_reads_the_same_with_quads_in_the_photo_as_given(name, turns):
    photo = drawing(name)
    quads = np.array([line.quad for line in read(photo).lines])
    for _ in range(turns):
        quads = np.stack([quads[..., 1], photo.shape[1] - quads[..., 0]], axis=2)
        photo = np.rot90(photo)
    page = read(photo)
    assert_reads_as(page, name)
    assert (page.height, page.width) == photo.shape[:2]
    assert np.abs([line.quad for line in page.lines] - quads).max() < 1


@pytest.mark.parametrize("name", ["rows", "columns"])
def test_tilt_and_perspective(name):
    camera = np.array([[1.1, -0.2, 140], [0.2, 1.05, 30], [3e-4, 1e-4, 1]])
    assert_reads_as(read(cv2.warpPerspective(drawing(name), camera, (720, 680), borderValue=(90, 60, 40))), name)


@pytest.mark.parametrize(("ink", "paper"), [((255, 255, 255), (10, 60, 30)), ((230, 40, 40), (20, 150, 30))])
def test_light_on_dark_and_red_on_green(ink, paper):
    share = drawing("rows") / 255
    assert_reads_as(read((share * paper + (1 - share) * ink).astype(np.uint8)), "rows")


def test_furigana_stays_out():
    assert sorted(line.text for line in read(drawing("furigana")).lines) == ["今日は天気が良い", "東京の学校へ行く"]


def test_a_direction_that_is_asked_for_is_the_only_one():
    assert [line.text for line in read(drawing("furigana"), direction="vertical").lines] == ["東京の学校へ行く"]


def test_a_large_photo_has_its_quads_in_its_own_pixels():
    small = read(drawing("rows"))
    large = read(cv2.resize(drawing("rows"), None, fx=6, fy=6))
    assert_reads_as(large, "rows")
    middles = [np.mean([line.quad for line in page.lines], axis=1) for page in (small, large)]
    assert np.abs(middles[1] / 6 - middles[0]).max() < 14  # half a character


def test_tiles_leave_no_seams(monkeypatch):
    whole = maps.cell_maps(drawing("article"))[..., :2]
    monkeypatch.setattr(maps, "TILE", 256)
    assert whole.max() > 0.9
    assert np.abs(maps.cell_maps(drawing("article"))[..., :2] - whole).max() < 0.35


def blotches(cell):
    coarse = np.random.default_rng(0).integers(0, 256, (480 // cell, 640 // cell, 3), np.uint8)
    return cv2.resize(coarse, (640, 480), interpolation=cv2.INTER_CUBIC)


@pytest.mark.parametrize(
    "photo",
    [
        pytest.param(np.full((600, 400, 3), 255, np.uint8), id="white"),
        pytest.param(np.zeros((600, 400, 3), np.uint8), id="black"),
        pytest.param(220 + blotches(2) // 12, id="paper grain"),
        pytest.param(blotches(20), id="blotches"),
        *(
            pytest.param(np.full((*size, 3), 128, np.uint8), id=str(size))
            for size in ((1, 1), (1, 3000), (3000, 1), (2, 200_000))
        ),
    ],
)
def test_nothing_is_found_where_there_is_no_text(photo):
    page = read(photo)
    assert (page.text, page.lines, page.items) == ("", [], [])
