import os
import random
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from PIL import Image

import yomitori
from tests.batch.files import TEXTS, blank_pdf, saved, sheet
from yomitori.errors import InputError, LimitError
from yomitori.ml import documents
from yomitori.ml.documents import MAX_PAGES, count_pages, file_name, load_page

SHADES = [Image.new("RGB", (30 + shade, 20), (shade, 100, 200)) for shade in (0, 120, 240)]


@pytest.mark.parametrize("format_", ["TIFF", "PDF"])
def test_each_page_comes_back_at_its_own_resolution(format_):
    data = saved(format_, *SHADES)
    assert count_pages(data) == 3
    for page, image in enumerate(SHADES, 1):
        assert load_page(data, page).pixels.astype(int) == pytest.approx(np.asarray(image), abs=3)


def test_an_animation_is_one_page():
    assert count_pages(saved("GIF", *SHADES)) == 1


def test_a_tiff_page_is_turned_as_its_tag_says():
    assert load_page(saved("TIFF", *SHADES, tiffinfo={274: 6}), 2).pixels.shape == (150, 20, 3)


@pytest.mark.parametrize(("claimed", "taken"), [(200, 200), (72, 300)])
def test_only_a_scanners_resolution_is_believed(claimed, taken):
    assert load_page(saved("TIFF", SHADES[0], dpi=(claimed, claimed)), 1).dpi == taken


def test_a_drawn_page_gets_300_dpi_unless_it_is_huge(monkeypatch):
    assert load_page(blank_pdf(size=(72, 144)), 1).pixels.shape == (600, 300, 3)
    monkeypatch.setattr("yomitori.ml.pdf_pages.MAX_DRAWN_PIXELS", 10_000)
    assert load_page(blank_pdf(size=(14400, 14400)), 1).pixels.shape == (100, 100, 3)


def test_a_pdf_that_opens_without_a_password_is_read():
    assert count_pages(blank_pdf(2, password="")) == 2


@pytest.mark.parametrize(
    ("data", "page", "code", "words"),
    [
        (blank_pdf(password="secret"), 1, "encrypted_pdf", "encrypted"),
        (blank_pdf()[:150], 1, "damaged_pdf", "broken"),
        (blank_pdf(0), 1, "damaged_pdf", "no pages"),
        (blank_pdf(2), 3, "no_such_page", "has 2"),
        (saved("TIFF", *SHADES), 4, "no_such_page", "has 3"),
        (saved("TIFF", *SHADES), 0, "no_such_page", "has 3"),
        (saved("PNG", SHADES[0]), 2, "no_such_page", "has 1"),
        (b"", 1, "not_an_image", "not an image"),
    ],
    ids=lambda value: "" if isinstance(value, bytes) else None,
)
def test_a_refusal_says_why(data, page, code, words):
    with pytest.raises(InputError, match=words) as refusal:
        load_page(data, page)
    assert refusal.value.code == code


@pytest.mark.filterwarnings("ignore::UserWarning")
def test_a_tiff_that_is_cut_short_loses_no_page_in_silence():
    data = saved("TIFF", *SHADES, compression="tiff_lzw")
    with pytest.raises(InputError, match="cut short"):
        count_pages(data[: len(data) * 2 // 3])


def test_limits_are_named(monkeypatch):
    with pytest.raises(LimitError, match="2,000 pages"):
        count_pages(blank_pdf(MAX_PAGES + 1))
    monkeypatch.setattr("yomitori.ml.pdf_pages.MAX_PIXELS", 100)
    with pytest.raises(LimitError, match="pixels"):
        load_page(saved("PDF", SHADES[0]), 1)
    monkeypatch.setattr(documents, "MAX_PAGES", 2)
    with pytest.raises(LimitError, match="2 pages"):
        count_pages(saved("TIFF", *SHADES))
    monkeypatch.setattr(documents, "MAX_FILE_BYTES", 10)
    with pytest.raises(LimitError, match="GiB"):
        count_pages(saved("PNG", SHADES[0]))


@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize("format_", ["TIFF", "PDF"])
def test_damage_gives_pixels_or_an_input_error(format_):
    chance, whole = random.Random(0), saved(format_, *(image.resize((4, 4)) for image in SHADES))
    outcomes = set()
    for _ in range(150):
        data = bytearray(whole)
        for _ in range(6):
            data[chance.randrange(len(data))] = chance.randrange(256)
        try:
            outcomes.add(load_page(bytes(data), count_pages(bytes(data))).pixels.shape[2])
        except InputError:
            outcomes.add("refused")
    assert outcomes == {3, "refused"}


def test_threads_may_share_pdfium():
    data = saved("PDF", *SHADES)
    with ThreadPoolExecutor(8) as pool:
        widths = list(pool.map(lambda page: load_page(data, page).pixels.shape[1], [1, 2, 3] * 30))
    assert widths == [30, 150, 270] * 30


@pytest.mark.skipif(os.name == "nt", reason="needs a POSIX file system")
def test_odd_files(tmp_path):
    assert file_name(os.fsdecode("表.png".encode("cp932"))) == r"\x95\.png"
    os.mkfifo(tmp_path / "pipe")
    with pytest.raises(InputError, match="pipe"):
        count_pages(tmp_path / "pipe")


def test_the_library_reads_one_page_of_a_file(tmp_path):
    path = tmp_path / "お品書き🍣.pdf"
    path.write_bytes(saved("PDF", sheet("annin"), sheet("ramen")))
    page = yomitori.read_page(path, page=2)
    assert (page.file, page.page, page.text) == (str(path), 2, TEXTS["ramen"])
    assert yomitori.read_page(np.asarray(sheet("ramen"))).file is None
