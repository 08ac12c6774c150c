"""A tiny made-up data folder and stand-in fonts, so that every recipe runs anywhere."""

import json
import lzma
from pathlib import Path

import cv2
import matplotlib
import numpy as np
import pytest
from fontTools.ttLib import TTCollection, TTFont

from training.fonts import catalogue

TEXTS = {
    "ja-food-dishes": ["醤油ラーメン", "焼き餃子", "生ビール", "麻婆豆腐 800円", "Aランチ"],
    "ja-prose-stories": ["本日は晴れていたので、駅まで歩いて東京へ行きました。", "その店は1985年に開いた。"],
    "ja-names-places": ["東京", "大阪"],
    "ja-words-common": ["本日", "定食"],
    "ja-receipts-tills": ["合計", "お預り"],
    "en-food-dishes": ["Grilled fish", "Apple pie with cream"],
    "en-prose-stories": ["The quick brown fox jumps over the lazy dog.", "It was a fine day, and we walked."],
    "en-receipts-tills": ["Total due", "Cash"],
    "en-words-common": ["menu", "table"],
}


@pytest.fixture(scope="session")
def data(tmp_path_factory):
    folder, random = tmp_path_factory.mktemp("data"), np.random.default_rng(0)
    (folder / "text").mkdir()
    for name, lines in TEXTS.items():
        (folder / "text" / f"{name}.txt.xz").write_bytes(lzma.compress("\n".join(lines * 51).encode()))
    (folder / "backgrounds").mkdir()
    photo = cv2.resize(random.integers(0, 256, (40, 40, 3), np.uint8), (480, 480))
    cv2.imwrite(str(folder / "backgrounds" / "blotches.jpg"), photo)
    strokes = {
        char: random.integers(20, 200, (3, 4, 2)).tolist()
        for char in sorted(set("".join(map("".join, TEXTS.values()))))
    }
    strokes |= {char: random.integers(20, 200, (2, 4, 2)).tolist() for char in "一品"}
    (folder / "strokes.json.xz").write_bytes(lzma.compress(json.dumps(strokes).encode()))
    glyphs, labels = np.zeros((248, 28, 28), np.uint8), np.arange(248, dtype=np.uint8) % 62
    for glyph in glyphs:
        cv2.polylines(glyph, [random.integers(3, 25, (5, 2), np.int32)], False, 255, 3)
    np.savez(folder / "emnist.npz", train_images=glyphs, train_labels=labels, test_images=glyphs, test_labels=labels)
    return folder


@pytest.fixture(scope="session")
def fonts(tmp_path_factory):
    """Every face is DejaVu Sans, which Matplotlib brings; Japanese then comes from the made-up strokes alone."""
    folder = tmp_path_factory.mktemp("fonts")
    single, collection = Path(matplotlib.get_data_path()) / "fonts/ttf/DejaVuSans.ttf", TTCollection()
    collection.fonts = [TTFont(single)] * 3
    collection.save(folder / "collection.ttc")
    for face in catalogue():
        face.file_in(folder).symlink_to(folder / "collection.ttc" if int(face.index) else single)
    return folder
