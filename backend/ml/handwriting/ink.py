"""A crop -> the line inside it, as light ink on black. A column is transposed, so x always runs along the line."""

from dataclasses import dataclass

import cv2
import numpy as np

from yomitori.ml.attempt import has_room
from yomitori.ml.crop import Crop
from yomitori.ml.locate import find_band, tighten
from yomitori.ml.page_denoiser import denoise_grey
from yomitori.ml.paper import survey
from yomitori.ml.strip import Pixels, contrast_grey, resize

THICKNESS = 48  # glyphs come out half as large again as EMNIST's, which keeps narrow gaps open
DENOISED_AT = 40  # pixels across the writing itself, at most; the denoiser has seen no larger hand
FAINTEST = 0.06  # of the paper's brightness


@dataclass(frozen=True)
class InkedLine:
    crop: Crop
    vertical: bool
    ink: Pixels  # (THICKNESS, L)
    several_lines: bool

    def picture(self, denoised: bool) -> Pixels:
        """Upright, for a person to look at."""
        if denoised:
            return np.asarray(cv2.transpose(~self.ink)) if self.vertical else ~self.ink
        height, width = self.ink.shape[:: -1 if self.vertical else 1]
        return np.asarray(cv2.cvtColor(resize(self.crop.pixels, width, height), cv2.COLOR_RGB2GRAY))


def find_ink(crop: Crop, vertical: bool, denoise: bool) -> InkedLine:
    if not has_room(crop):
        return InkedLine(crop, vertical, np.zeros((THICKNESS, THICKNESS), np.uint8), False)
    band = find_band(crop, vertical)
    share = max(float(np.subtract(band.far, band.near).mean()), 0.1)
    zoom = min(1, DENOISED_AT / (share * (crop.width if vertical else crop.height)))
    # Noise goes before the line is turned or enlarged, which would smear specks into something like strokes.
    grey = on_white(resize(crop.pixels, max(1, round(crop.width * zoom)), max(1, round(crop.height * zoom))))
    clean = denoise_grey(grey, survey(grey, inverted=False)) if denoise else grey
    ink = ~tighten(Crop.whole(clean), band, vertical).pixels
    ink = np.asarray(cv2.transpose(ink)) if vertical else ink
    length = max(1, round(ink.shape[1] * THICKNESS / len(ink)))
    return InkedLine(tighten(crop, band, vertical), vertical, resize(ink, length, THICKNESS), band.several_lines > 0.5)


def on_white(rgb: Pixels) -> Pixels:
    """Black writing on evenly lit white, whatever the colours were. Mere grain comes out blank."""
    tones = contrast_grey(rgb)
    grey: np.ndarray = cv2.convertScaleAbs(tones - tones.min(initial=0))
    paper = survey(grey)
    level = paper.over(paper.level, slice(0, len(grey)), slice(0, grey.shape[1]))
    darkness = (level - (~grey if paper.inverted else grey)) / np.maximum(level, 32)
    calm = cv2.GaussianBlur(darkness, (3, 3), 0)
    depth, grain = np.percentile(calm, 99.7), np.median(np.abs(darkness - calm))
    if depth < max(FAINTEST, 3.5 * grain):
        return np.full(grey.shape, 255, np.uint8)
    return np.clip(255.5 - darkness * (255 / depth), 0, 255).astype(np.uint8)
