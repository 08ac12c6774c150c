import tracemalloc

import cv2
import numpy as np
import pytest

import yomitori
from yomitori.ml.page_denoiser import HALO, denoise_grey
from yomitori.ml.paper import survey


@pytest.fixture(scope="module")
def page(images):
    """Rows of Japanese with voicing marks, at half the size that they were drawn at."""
    sheet = np.full((640, 1000), 255, np.uint8)
    for row, name in enumerate(["voiced", "small-kana", "rare", "english", "half-width", "twins", "voiced"]):
        line = cv2.imread(str(images / f"{name}.png"), cv2.IMREAD_GRAYSCALE)[:, :940]
        sheet[40 + 80 * row :, 30:][: len(line), : line.shape[1]] = line
    return cv2.resize(sheet, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)


def spoilt(page, kind):
    random, (rows, columns) = np.random.default_rng(0), np.indices(page.shape)
    image = {
        "gaussian": page * 0.9 + random.normal(0, 30, page.shape),
        "salt and pepper": np.where(random.random(page.shape) < 0.05, random.choice([0, 255], page.shape), page),
        "shadow": page * np.clip((columns + rows - 250) / 60, 0.55, 0.95),
        "stain": page * (0.92 - 0.25 * np.clip((70 - np.hypot(rows - 150, columns - 200)) / 4, 0, 1)),
    }[kind]
    return np.clip(image, 0, 255).astype(np.uint8)


def faintest_mark(page, result):
    """The least contrast that any separate mark keeps against the paper round it, as a share of what it had."""
    count, marks = cv2.connectedComponents((page < 160).view(np.uint8))
    shares = []
    for mark in (marks == number for number in range(1, count)):
        beside = cv2.dilate(mark.view(np.uint8), np.ones((7, 7))).view(bool) & (page > 240)
        if beside.any():
            shares.append((result[beside].mean() - result[mark].mean()) / (255 - page[mark].mean()))
    return min(shares)


@pytest.mark.parametrize("kind", ["gaussian", "salt and pepper", "shadow", "stain"])
def test_noise_goes(page, kind):
    noisy = spoilt(page, kind)
    assert cv2.PSNR(yomitori.denoise(noisy), page) > max(cv2.PSNR(noisy, page) + 8, 26)


@pytest.mark.parametrize("kind", ["shadow", "stain"])
def test_thin_strokes_and_voicing_marks_stay(page, kind):
    assert faintest_mark(page, yomitori.denoise(spoilt(page, kind))) > 0.6


def test_hairlines_that_shake_has_made_pale_stay():
    """Rows of 十 as Mincho draws it, with a broad stem and a fine bar."""
    cell = np.full((40, 32), 170, np.uint8)
    cell[20, 4:28] = cell[8:32, 14:17] = 20
    shaken = cv2.blur(np.tile(cell, (4, 8)), (2, 6))
    assert yomitori.denoise(shaken)[20::40, 8::32].max() < 225


def test_a_page_of_light_text_stays_light_on_dark(page):
    result = yomitori.denoise(255 - spoilt(page, "gaussian"))
    assert cv2.PSNR(255 - result, page) > 26


@pytest.mark.parametrize("rows", [slice(10, 55), slice(10, 175)], ids=["one line", "a panel"])
@pytest.mark.parametrize("ground", [20, 110])
def test_light_text_on_a_band_stays(page, rows, ground):
    mixed = page.copy()
    mixed[rows] = 255 - page[rows] * ((255 - ground) / 255)
    result = yomitori.denoise(np.vstack([mixed, page]))
    assert faintest_mark(page[rows], 255 - result[rows]) > 0.4 * (255 - ground) / 255
    assert faintest_mark(page, result[len(page) :]) > 0.6


def test_written_paper_inside_a_stain_is_not_taken_for_light_ink(page):
    bold = cv2.erode(page, np.ones((2, 2)))
    rows, columns = np.indices(page.shape)
    ring = np.abs(np.hypot(rows - 150, columns - 130) - 70) < 45
    assert not survey((bold * np.where(ring, 0.5, 0.9)).astype(np.uint8)).foreign.any()


def test_a_dry_patch_in_a_stain_is_not_taken_for_light_ink(page):
    rows, columns = np.indices(page.shape)
    wet = np.abs(np.hypot(rows - 295, columns - 250) - 120) < 105
    assert not survey((page * np.where(wet, 0.55, 0.9)).astype(np.uint8)).foreign.any()


def test_a_heading_is_not_hollowed(page):
    large = cv2.resize(page[10:90, :160], None, fx=7, fy=7, interpolation=cv2.INTER_CUBIC)
    heading = np.where(large < 128, 40, 220).astype(np.uint8)
    assert np.percentile(yomitori.denoise(heading)[large < 128], 95) < 100


def test_tiles_leave_no_seams(page):
    noisy = spoilt(spoilt(page, "shadow"), "gaussian")
    paper = survey(noisy)
    assert cv2.absdiff(denoise_grey(noisy, paper, tile=160), denoise_grey(noisy, paper)).max() <= 1


def test_only_a_tile_is_held_as_floats(page):
    large = np.tile(page, (4, 2))
    paper = survey(large)
    tracemalloc.start()
    denoise_grey(large, paper, tile=256)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < large.size + 50 * (256 + 2 * HALO) ** 2


@pytest.mark.parametrize("shape", [(1, 1), (1, 3000), (3000, 1), (17, 33), (3, 40_000)])
def test_any_size_comes_back(shape):
    result = yomitori.denoise(np.full((*shape, 3), 200, np.uint8))
    assert (result.shape, result.dtype) == (shape, np.uint8)
    assert result.min() > 245


def test_black_stays_black():
    assert yomitori.denoise(np.zeros((40, 40), np.uint8)).max() < 10
