"""The geometry between the network and the reader, without either."""

import math

import cv2
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from yomitori.ml.crop import Crop
from yomitori.ml.page.band import Band
from yomitori.ml.page.cut import cut
from yomitori.ml.page.nearby import Nearby
from yomitori.ml.page.pyramid import Pyramid
from yomitori.ml.page.rivals import best_of, mended

BOXES = st.tuples(*[st.integers(0, 60)] * 2, *[st.integers(0, 30)] * 2).map(
    lambda b: (*b[:2], b[0] + b[2], b[1] + b[3])
)


def band(start, end, thickness, bow=0.0):
    vertical = abs(end[1] - start[1]) > abs(end[0] - start[0])
    return Band(np.array([start, end], float), np.full(2, float(thickness)), bow, vertical, 0.9)


@given(st.lists(BOXES, max_size=30), BOXES, st.booleans())
def test_the_grid_finds_what_comparing_every_box_would(boxes, wanted, endless):
    left, top, right, bottom = (-math.inf, *wanted[1:]) if endless else wanted
    meeting = [i for i, b in enumerate(boxes) if b[0] <= right and b[2] >= left and b[1] <= bottom and b[3] >= top]
    assert Nearby(np.array(boxes, float).reshape(-1, 4)).meeting(left, top, right, bottom) == meeting


@pytest.mark.parametrize("turns", range(4))
def test_a_turned_and_shrunk_copy_knows_its_place_in_the_photo(turns):
    photo = np.zeros((120, 200, 3), np.uint8)
    photo[40:44, 160:164] = 255
    level, zoom = Pyramid(Crop.whole(photo)).turned(turns).level(0.2)
    ((y, x),) = np.argwhere(level.pixels[..., 0])
    assert zoom == 0.25
    assert level.in_photo(np.full((1, 4, 2), (x + 0.5, y + 0.5)))[0][0] == (162, 42)


@pytest.mark.parametrize("vertical", [False, True])
def test_a_bowed_line_is_cut_straight(vertical):
    xs = np.arange(20, 621)
    path = np.c_[xs, 50 + 18 * (1 - ((xs - 320) / 300) ** 2)][:, :: -1 if vertical else 1]
    photo = cv2.polylines(np.zeros((640, 640, 3), np.uint8), [path.round().astype(np.int32)], False, (255,) * 3, 3)
    ink = cut(Pyramid(Crop.whole(photo)), band(path[0], path[-1], 20, bow=18)).pixels[..., 0].astype(float)
    ink = (ink.T if vertical else ink)[:, 10:-10]
    assert np.abs(np.arange(len(ink)) @ ink / ink.sum(0) - len(ink) / 2).max() < 2


def test_many_good_rows_beat_one_blur_across_them():
    rows = [band((0, y), (60, y), 14) for y in range(10, 200, 20)]
    assert best_of({band((30, 0), (30, 200), 60): 6} | dict.fromkeys(rows, 3)) == rows


def test_a_whole_line_beats_its_piece_and_its_worse_copy_but_not_its_neighbour():
    whole, neighbour = band((0, 10), (200, 10), 20), band((0, 27), (200, 27), 20)
    merits = {band((0, 10), (40, 10), 20): 2, whole: 8, band((5, 11), (205, 11), 22): 7, neighbour: 3}
    assert best_of(merits) == [whole, neighbour]


def test_only_bands_that_touch_end_to_end_are_mended():
    pieces = [band((0, 10), (60, 10), 20), band((64, 11), (100, 11), 20), band((98, 10), (160, 10), 20)]
    (whole,) = mended([*pieces, band((200, 10), (260, 10), 20), band((160, 32), (220, 32), 20)])
    assert whole.ends.tolist() == [[0, 10], [160, 10]]
