"""A few characters as pen strokes, and lines drawn from them. y runs from a capital's top, 0, to the baseline, 10."""

import cv2
import numpy as np


def arc(x, y, across, down, start=0, end=360):
    angles = np.radians(np.linspace(start, end, 24))
    return list(zip(x + across * np.cos(angles), y + down * np.sin(angles), strict=True))


STROKES = {
    "0": [arc(3.2, 5, 3.2, 5)],
    "1": [[(0.5, 0), (0, 10)]],
    "2": [[*arc(3.2, 2.8, 3, 2.8, 190, 390), (0, 10), (7, 9.8)]],
    "3": [arc(3, 2.4, 3, 2.4, 200, 450), arc(3, 7.4, 3.4, 2.6, 270, 520)],
    "4": [[(1, 0), (0, 5.5), (7, 5.3)], [(5.5, 0), (5.2, 10)]],
    "7": [[(0, 0.3), (7, 0), (3, 10)]],
    "A": [[(0, 10), (4, 0), (8, 10)], [(1.5, 6.3), (6.6, 6)]],
    "C": [arc(4.5, 5, 4.5, 5, 45, 315)],
    "E": [[(6.5, 0), (0.2, 0.2), (0, 10), (6.5, 9.8)], [(0, 5), (5.5, 4.8)]],
    "F": [[(6.5, 0), (0.2, 0.2), (0, 10)], [(0, 4.8), (5, 4.6)]],
    "H": [[(0.2, 0), (0, 10)], [(7, 0), (6.8, 10)], [(0, 5.2), (7, 5)]],
    "L": [[(0.3, 0), (0, 10), (6.5, 9.8)]],
    "R": [[(0, 10), (0.2, 0), *arc(3, 2.6, 3.2, 2.6, 270, 450), (0.5, 5.2), (6.8, 10)]],
    "T": [[(0, 0.2), (8, 0)], [(4, 0), (3.8, 10)]],
    "W": [[(0, 0), (2.5, 10), (5.5, 3), (8.5, 10), (11, 0)]],
    "b": [[(0.2, 0), (0, 10)], arc(2.8, 7.2, 2.8, 2.8)],
    "d": [[(5.8, 0), (5.6, 10)], arc(2.8, 7.2, 2.8, 2.8)],
    "e": [[(0.2, 7), *arc(2.8, 7, 2.8, 3, 360, 45)]],
    "h": [[(0.2, 0), (0, 10)], [*arc(2.6, 7, 2.6, 2.6, 180, 360), (5.2, 10)]],
}
STROKES |= {"O": STROKES["0"], "I": STROKES["1"], "l": STROKES["1"]}  # the very same shapes
STROKES |= {small: [[(x * 0.6, 4 + y * 0.6) for x, y in STROKES[small.upper()][0]]] for small in "cow"}


def write(text, unit=3.0, pen=4, gap=2.5, column=False):
    """Dark on white, with capitals ten units tall."""
    sheet = np.full((round(16 * unit), round(16 * unit * (len(text) + 1))), 255, np.uint8)
    sheet, at = sheet.T.copy() if column else sheet, 3.0
    for char in text:
        strokes = [np.array(stroke, float) for stroke in STROKES.get(char, [])]
        width = max((stroke[:, 0].max() for stroke in strokes), default=5)
        for stroke in strokes:
            points = (stroke + ((8 - width / 2, at) if column else (at, 3))) * unit
            cv2.polylines(sheet, [np.round(points * 16).astype(np.int32)], False, 0, pen, cv2.LINE_AA, shift=4)
        at += (10 if column else width) + pen / unit + gap
    return sheet[: round(at * unit)] if column else sheet[:, : round(at * unit)]
