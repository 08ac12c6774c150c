import cv2
import numpy as np

from training.chance import seed_all
from training.lines.glyphs import Glyph
from training.lines.traced import Tracing


class HeavyCross:
    def flat(self, char):
        ink = np.zeros((44, 44), np.uint8)
        ink[16:28] = ink[:, 16:28] = 255
        return Glyph(ink, 2, -22, 48)


def test_a_tracing_keeps_the_form_and_place_in_a_thinner_stroke():
    seed_all(0)
    face = HeavyCross()
    for _ in range(20):
        ink, along, across, advance = Tracing(face, face).flat("十")
        assert ink.sum() < 0.45 * face.flat("十").ink.sum()
        assert cv2.connectedComponents(ink)[0] == 2  # the paper and one figure
        assert min(ink.shape) > 24
        assert np.allclose([along + ink.shape[1] / 2, across + len(ink) / 2, advance], [24, 0, 48], atol=6)
