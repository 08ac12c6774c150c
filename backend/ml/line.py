"""A reading -> its Line, with each character's place in the photo."""

import numpy as np

from yomitori.ml.attempt import Attempt
from yomitori.ml.confidence import line_confidence
from yomitori.ml.frames import guesses
from yomitori.ml.strip import FRAME, THICKNESS
from yomitori.results import Char, Line


def char_spans(frames: np.ndarray, length: int) -> np.ndarray:
    """Each character's (start, end), as shares of the strip's length: up to half-way to its neighbours."""
    centres = (frames + 0.5) * FRAME
    room = np.diff(centres, prepend=-np.inf, append=np.inf) / 2
    nearest = np.minimum(room[:-1], room[1:])
    reach = np.minimum(1.4 * nearest, 0.48 * THICKNESS)  # a glyph is about as wide on both sides of its centre
    spans = np.stack([centres - np.minimum(room[:-1], reach), centres + np.minimum(room[1:], reach)], axis=1)
    return np.clip(spans / length, 0, 1)


def to_line(reading: Attempt) -> Line:
    places = reading.places
    quads = reading.crop.spans_in_photo(char_spans(places.frames, reading.strip.shape[1]), reading.vertical)
    tops = guesses(places.classes, places.chances * places.presence[:, None])
    return Line(
        text=places.text,
        confidence=round(line_confidence(places), 4),
        direction="vertical" if reading.vertical else "horizontal",
        quad=reading.crop.quad,
        chars=[Char(top[0].char, top[0].p, quad, top) for top, quad in zip(tops, quads, strict=True)],
        warnings=["several_lines"] if reading.several_lines else [],
    )
