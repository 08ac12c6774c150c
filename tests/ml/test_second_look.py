import numpy as np
import pytest
from PIL import Image

from yomitori import read_line
from yomitori.ml import second_look
from yomitori.ml.strip import FRAME

TEXT = "本日のおすすめ定食"


@pytest.fixture
def looks(monkeypatch):
    """The strips that are read after the first."""
    strips, frames = [], second_look.Frames
    monkeypatch.setattr(second_look, "Frames", lambda strip, vertical: strips.append(strip) or frames(strip, vertical))
    return strips


def test_a_plain_line_is_read_once(images, looks):
    assert read_line(images / "english.png").confidence > 0.5
    assert not looks


@pytest.mark.parametrize("squeeze", [0.7, 1])
def test_a_doubtful_line_is_read_again_at_an_easy_pitch(images, looks, monkeypatch, squeeze):
    monkeypatch.setattr(second_look, "DOUBTFUL", 1.1)
    image = Image.open(images / "tight.png")
    image = image.resize((round(squeeze * len(TEXT) * image.height * 0.85), image.height))
    assert read_line(image).text == TEXT
    pitch = np.mean([strip.shape[1] for strip in looks]) / len(TEXT)
    assert pitch == pytest.approx(second_look.EASY_PITCH, abs=FRAME)
