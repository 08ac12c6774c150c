"""Handwriting: KanjiVG's strokes, moved, bent and run together anew on every call, and EMNIST's digits."""

import json
import lzma
from pathlib import Path
from random import choice, gauss, randrange, uniform

import cv2
import numpy as np

from training.chance import chance
from training.lines.glyphs import BASELINE, EM, Glyph, Typeface
from yomitori.ml.strip import Pixels

GRID = 218  # KanjiVG units to the em
ZOOM = 2  # oversampling
BY_FONT = "、。・"  # KanjiVG does not place these as text does


class Penmanship:
    """What all writers share: the strokes of each character, and real people's digits."""

    def __init__(self, data: Path) -> None:
        paths = json.loads(lzma.decompress((data / "strokes.json.xz").read_bytes()))
        self.strokes = {
            char: [np.array(stroke, np.float32) / GRID - 0.5 for stroke in strokes]
            for char, strokes in paths.items()
            if char not in BY_FONT and (char > "~" or char.isalnum())
        }
        with np.load(data / "emnist.npz") as emnist:
            images, labels = emnist["train_images"], emnist["train_labels"]
        self.digits = {str(digit): images[labels == digit] for digit in range(10)}


class Hand:
    """One writer: a pen or brush, a slant, and degrees of care and haste."""

    style = "hand"

    def __init__(self, penmanship: Penmanship, fallback: Typeface) -> None:
        self.penmanship, self.fallback = penmanship, fallback
        self.width = choice([uniform(1.0, 2.2), uniform(1.6, 3.5), uniform(3, 6.5)])
        self.brush = chance(0.35)
        self.joins = choice([0, 0, 0.15, 0.4, 0.7])
        self.haste = choice([0, 0, 1, 2, 4])
        self.mess = uniform(0.5, 1.5)
        self.real_digits = chance(0.7)
        self.lean = np.array([[1, gauss(-0.09, 0.09)], [gauss(-0.03, 0.09), 1]])  # horizontals tend to rise

    def flat(self, char: str) -> Glyph | None:
        if self.real_digits and char in self.penmanship.digits:
            return self._digit(self.penmanship.digits[char])
        strokes = [self._circle()] if char == "〇" else self.penmanship.strokes.get(char)
        if strokes is None:
            return self.fallback.flat(char)
        ink = cv2.resize(self._write(strokes), (2 * EM, 2 * EM), interpolation=cv2.INTER_AREA)
        x, y, w, h = cv2.boundingRect(ink)
        gap = uniform(1, 5)
        return Glyph(ink[y : y + h, x : x + w], gap, y - EM, w + 2 * gap) if w else None

    def _digit(self, images: Pixels) -> Glyph:
        size = round(EM * uniform(0.85, 1.05))
        soft = cv2.resize(images[randrange(len(images))], (round(size * uniform(0.65, 1)), size)).astype(np.float32)
        soft = cv2.GaussianBlur(soft, (0, 0), 1)
        level = soft.max() * np.clip(0.85 - self.width * 0.1, 0.3, 0.68)  # a thin pen keeps only the ridge
        ink = np.clip((soft - level) * 6 + 128, 0, 255).astype(np.uint8)
        x, y, w, h = cv2.boundingRect(ink)
        return Glyph(ink[y : y + h, x : x + w], 3, BASELINE - h, w + 6)

    @staticmethod
    def _circle() -> np.ndarray:
        angles = uniform(0, 6.3) + np.linspace(0, uniform(5.6, 7), 20)
        return np.stack([np.cos(angles), np.sin(angles) * uniform(0.7, 1)], 1) * uniform(0.16, 0.36)

    def _write(self, strokes: list[np.ndarray]) -> Pixels:
        crowding = len(strokes) ** -0.5
        mess = self.mess * min(1.6, 2.6 * crowding)
        width = self.width * ZOOM * min(1, 2.9 * crowding)
        counts = [len(stroke) for stroke in strokes]
        centres = np.repeat([stroke.mean(0) for stroke in strokes], counts, 0)
        turns = np.eye(2) * np.random.normal(1, 0.09 * mess, (len(strokes), 1, 1))
        turns += np.random.normal(0, 0.05 * mess, turns.shape)
        slips = np.random.normal(0, 0.016 * mess, (len(strokes), 2))
        points = np.einsum("pi,pij->pj", np.concatenate(strokes) - centres, np.repeat(turns, counts, 0))
        points += centres + np.repeat(slips, counts, 0)
        x, y = points.T
        bend = np.stack([x * x - 0.05, x * y, y * y - 0.05], 1) @ np.random.normal(0, 0.22 * self.mess, (3, 2))
        points = points @ (self.lean + np.random.normal(0, 0.05 * self.mess, (2, 2))) + bend

        ink = np.zeros((2 * EM * ZOOM, 2 * EM * ZOOM), np.uint8)
        end = None
        for path in np.split((points * 1.12 + 1) * EM * ZOOM, np.cumsum(counts)[:-1]):
            for _ in range(self.haste):  # corners round off
                path[1:-1] = (path[:-2] + 2 * path[1:-1] + path[2:]) / 4
            path = path.astype(np.int32)
            if end is not None and chance(self.joins) and np.abs(end - path[0]).sum() < 0.5 * EM * ZOOM:
                cv2.line(ink, end.tolist(), path[0].tolist(), 255, max(1, round(width * uniform(0.25, 0.8))))
            self._stroke(ink, path, width)
            end = path[-1]
        return ink

    def _stroke(self, ink: Pixels, path: np.ndarray, width: float) -> None:
        if not self.brush:
            cv2.polylines(ink, [path], False, 255, max(1, round(width)))
            return
        first, middle, last = uniform(0.8, 1.7), uniform(0.6, 1.3), uniform(0.3, 1.5)
        pressure = np.interp(np.linspace(0, 2, len(path) - 1), [0, 1, 2], [first, middle, last]) * width
        points = path.tolist()
        for start, end, thickness in zip(points, points[1:], pressure.tolist(), strict=False):
            cv2.line(ink, start, end, 255, max(1, round(thickness)))
