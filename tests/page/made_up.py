"""Lines with a text and a place but no pixels, as corrected lines come back from a user."""

from dataclasses import replace

import cv2
import numpy as np

from yomitori.ml.crop import as_quads, corners
from yomitori.results import Line


def _line(text, direction, x, y, width, height):
    return Line(text, 1.0, direction, as_quads(corners(width, height)[None] + (x, y))[0], [], [])


def _length(text, size):
    return size * sum(0.5 if char.isascii() else 1 for char in text)


def row(text, x, y, size=20):
    return _line(text, "horizontal", x, y, _length(text, size), size)


def column(text, x, y, size=20):
    return _line(text, "vertical", x, y, size, size * len(text))


def seen_through(lines, camera):
    quads = cv2.perspectiveTransform(np.array([line.quad for line in lines]), np.array(camera, float))
    return [replace(line, quad=quad) for line, quad in zip(lines, as_quads(quads), strict=True)]


CAMERAS = {
    "square on": np.eye(3),
    "on its side": [[0, -1, 2000], [1, 0, 0], [0, 0, 1]],
    "upside down": [[-1, 0, 2000], [0, -1, 2000], [0, 0, 1]],
    "tilted": [[0.97, -0.26, 300], [0.26, 0.97, 0], [0, 0, 1]],
    "in perspective": [[1, 0.1, 0], [0.05, 1, 0], [5e-4, 3e-4, 1]],
}
