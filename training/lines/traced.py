"""Handwriting traced from a brush or pen face: its writer's forms and joins, in another pen and a less steady hand."""

from random import choice, uniform

import cv2
import numpy as np
from skimage.morphology import skeletonize

from training.lines.glyphs import Glyph, Typeface
from training.lines.paint import wobble

ZOOM = 2  # oversampling
MARGIN = 5  # room for strokes to wander


class Tracing:
    style = "hand"

    def __init__(self, model: Typeface, fallback: Typeface) -> None:
        self.model, self.fallback = model, fallback
        self.nib = cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (choice([3, 3, 4, 5, 5, 7]),) * 2)
        self.unsteadiness = uniform(0.5, 3.5)

    def flat(self, char: str) -> Glyph | None:
        glyph = self.model.flat(char) or self.fallback.flat(char)
        if glyph is None or max(glyph.ink.shape) < 14:  # a dot has no strokes to follow
            return glyph
        large = cv2.resize(np.pad(glyph.ink, MARGIN), None, fx=ZOOM, fy=ZOOM)
        strokes = cv2.dilate(skeletonize(large > 100).astype(np.float32), self.nib)
        strokes = wobble(strokes, self.unsteadiness, 16 * ZOOM)
        ink = cv2.convertScaleAbs(cv2.resize(strokes, None, fx=1 / ZOOM, fy=1 / ZOOM), alpha=255)
        x, y, w, h = cv2.boundingRect(ink)
        if not w:
            return glyph
        return Glyph(ink[y : y + h, x : x + w], glyph.along + x - MARGIN, glyph.across + y - MARGIN, glyph.advance)
