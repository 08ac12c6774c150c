"""Faults that other readers are known for, on drawings in faces that training does not use."""

from dataclasses import replace

import numpy as np
import pytest
from PIL import Image, ImageOps

from yomitori import InputError, LimitError, read_line
from yomitori.ml.crop import Crop
from yomitori.ml.image import load_image
from yomitori.ml.reading import read_crop
from yomitori.ml.settings import Settings
from yomitori.ml.strays import without_strays
from yomitori.ml.strip import FRAME

RAMEN = "東京ラーメン"


@pytest.fixture
def ramen(images):
    return Image.open(images / "ramen.png")


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("small-kana", "ちょっと、チャーシュー。"),
        ("tight", "本日のおすすめ定食"),
        ("letter-spaced", "本日のおすすめ定食"),
        ("yen", "生ビール ¥580"),
        ("date", "1985年11月"),
        ("circled", "①ランチ"),
        ("furigana", "鰻重"),
        ("condensed", "11,000円 もも ココア"),
        ("half-width", "アイスコーヒー パフェ"),
        ("strokes", "2014年 ラーメン一杯 1-2"),
        ("voiced", "◆薩摩ポークバラ軟骨のボルドレーズ◆"),
        ("price", "¥1380"),
        ("twins", "ベーコンとペンネ、ヘルシーなパンを店へ"),
        ("code", "ROOM 100 OPEN 10:00"),
        ("ramen-outlined", RAMEN),
        ("english", "The quick brown fox jumps over 13 lazy dogs."),
    ],
)
def test_rows(images, name, text):
    line = read_line(images / f"{name}.png")
    assert (line.text, line.direction) == (text, "horizontal")


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("small-kana-column", "ちょっと、チャーシュー。"),
        ("digits-in-a-cell", "餃子12個"),
        ("kanji-price", "一二〇〇円"),
        ("kanji-price-bare", "三五〇"),
        ("furigana-column", "鰻重"),
    ],
)
def test_columns(images, name, text):
    line = read_line(images / f"{name}.png")
    assert (line.text, line.direction) == (text, "vertical")


@pytest.mark.parametrize(("ink", "paper"), [("white", "#0b3d20"), ("#e02020", "#208f2a")])
def test_colours_do_not_matter(ramen, ink, paper):
    assert read_line(ImageOps.colorize(ramen, ink, paper)).text == RAMEN


@pytest.mark.parametrize("noise", ["gaussian", "salt and pepper"])
def test_noise_is_removed_before_reading(images, noise):
    clean, random = np.asarray(Image.open(images / "voiced.png")), np.random.default_rng(0)
    specks = np.where(random.random(clean.shape) < 0.05, random.choice([0, 255], clean.shape), clean)
    noisy = (specks if noise == "salt and pepper" else random.normal(clean, 38)).clip(0, 255).astype(np.uint8)
    readings = [read_crop(Crop.whole(load_image(noisy)), Settings(denoise=choice)) for choice in ("auto", "off")]
    assert readings[0].line.text == "◆薩摩ポークバラ軟骨のボルドレーズ◆"
    grains = [np.abs(np.diff(reading.explain().denoised[:2].astype(int))).mean() for reading in readings]
    assert grains[0] < 0.6 * grains[1]


def test_a_clean_crop_is_read_as_it_is(ramen):
    assert read_line(ramen) == read_line(ramen, denoise="off")


@pytest.mark.parametrize(("index", "forms"), list(enumerate(["三", "こ", "品", "艶艷"])))
def test_a_lone_glyph_is_not_taken_for_several_lines(images, index, forms):
    cells = np.hsplit(np.asarray(Image.open(images / "stacked-strokes.png")), 4)
    line = read_line(cells[index])
    assert line.text in list(forms)
    assert not line.warnings


def test_rare_kanji(images):
    assert read_line(images / "rare.png").text == "喉黒 鱧 饂飩"


def test_characters_outside_the_alphabet_are_never_confident(images):
    line = read_line(images / "strangers.png")
    assert line.confidence < 0.5
    assert all(char.confidence < 0.9 for char in line.chars)


@pytest.mark.parametrize(("level", "grain"), [(255, 0), (0, 0), (200, 8)])
def test_blank_paper_is_empty(level, grain):
    paper = np.random.default_rng(0).normal(level, grain, (48, 300)).clip(0, 255).astype(np.uint8)
    line = read_line(paper)
    assert (line.text, line.chars) == ("", [])


@pytest.mark.parametrize("shape", [(1, 1), (1, 3000), (3000, 1), (5, 5)])
def test_slivers_are_empty(shape):
    assert read_line(np.zeros(shape, np.uint8)).text == ""


@pytest.mark.parametrize(
    ("name", "repeats", "size"), [("ramen", (1, 23), (4000, 32)), ("ramen-column", (24, 1), (32, 4000))]
)
def test_long_lines_are_read_whole(images, name, repeats, size):
    long = Image.fromarray(np.tile(Image.open(images / f"{name}.png"), repeats)).resize(size)
    assert read_line(long).text.replace(" ", "") == RAMEN * max(repeats)


def test_an_endless_line_is_refused():
    with pytest.raises(LimitError, match="1000 times"):
        read_line(np.zeros((8, 9000), np.uint8))


def test_boxes_lie_over_their_glyphs(ramen):
    photo = Image.new("L", (500, 200), 255)
    photo.paste(ramen, (100, 70))
    line = read_line(photo, quad=[[100, 70], [364, 70], [364, 118], [100, 118]])
    assert [char.char for char in line.chars] == list(RAMEN)
    for index, char in enumerate(line.chars):
        assert np.mean(char.quad, axis=0) == pytest.approx((100 + 44 * index + 22, 94), abs=9)
        assert 26 < np.ptp(char.quad, axis=0)[0] < 56
        assert [guess.p for guess in char.top] == sorted((guess.p for guess in char.top), reverse=True)
        assert (len(char.top), char.top[0].char) == (5, char.char)


def test_twins_are_among_the_top_five(images):
    chars = read_line(images / "twin-cells.png").chars
    for char, twins in zip(chars, ["カ力", "ロ口", "ニ二"], strict=True):
        assert set(twins) <= {guess.char for guess in char.top}


@pytest.mark.parametrize("name", ["ramen", "ramen-column"])
@pytest.mark.parametrize("degrees", [-8, 0, 5])
def test_the_line_is_found_in_a_loose_tilted_crop(images, name, degrees):
    loose = ImageOps.expand(Image.open(images / f"{name}.png"), 20, 255)
    line = read_line(loose.rotate(degrees, Image.Resampling.BICUBIC, expand=True, fillcolor=255))
    assert (line.text, line.warnings) == (RAMEN, [])


def test_marks_are_strays_only_at_the_very_ends_of_a_loose_crop(images):
    def read(margins):
        return read_line(ImageOps.expand(Image.open(images / "caught-marks.png"), margins, 255)).text

    assert read((0, 22)) == "味噌ラーメン"
    assert read((22, 22)) == ")味噌ラーメン("
    assert read((0, 0)).endswith("ン(")  # a snug crop is taken at its word


@pytest.mark.parametrize(("frames_in", "text"), [(1, "東京ラーメ"), (8, RAMEN)])
def test_a_character_that_is_barely_there_is_a_stray_at_the_very_end(ramen, frames_in, text):
    reading = read_crop(Crop.whole(load_image(ramen)), Settings()).attempt
    frames = np.r_[reading.places.frames[:-1], reading.strip.shape[1] // FRAME - frames_in]
    places = replace(reading.places, frames=frames, presence=np.array([1, 1, 1, 1, 1, 0.2]))
    assert without_strays(replace(reading, places=places)).places.text == text


@pytest.mark.parametrize("margin", [0, 20])
def test_a_gap_in_a_price_is_no_digit(images, margin):
    line = read_line(ImageOps.expand(Image.open(images / "spaced-price.png"), margin, 255))
    assert line.text.replace(" ", "") == "500円"


@pytest.mark.parametrize("degrees", [90, 180, 270])
def test_a_line_that_lies_on_its_side_or_upside_down_is_read(images, degrees):
    turned = Image.open(images / "english.png").rotate(degrees, expand=True)
    line = read_line(turned)
    assert line.text == "The quick brown fox jumps over 13 lazy dogs."
    start = {90: (0, turned.height), 180: turned.size, 270: (turned.width, 0)}[degrees]
    assert np.mean(line.chars[0].quad, axis=0) == pytest.approx(start, abs=35)


def test_several_lines_give_a_warning_and_the_middle_one(images):
    line = read_line(images / "paragraph.png")
    assert (line.text, line.warnings) == ("味噌ラーメン 850円", ["several_lines"])


def test_a_given_direction_is_kept(ramen):
    assert read_line(ramen, direction="vertical").direction == "vertical"


def test_an_unknown_option_is_named(ramen):
    with pytest.raises(InputError, match="`direction` is one of"):
        read_line(ramen, direction="sideways")


@pytest.mark.parametrize(("name", "text"), [("pieces", "川いが三"), ("ramen-column", RAMEN), ("date", "1985年11月")])
def test_each_method_reads_the_line_by_itself(images, name, text):
    why = read_crop(Crop.whole(load_image(images / f"{name}.png")), Settings()).explain()
    assert why.readings.window.replace(" ", "") == why.readings.segments.replace(" ", "") == text
    assert "".join(segment.top[0].char for segment in why.segments) == text
