"""A reading -> its Line, with each character's place in the photo."""

import numpy as np

from yomitori.jit import compiled
from yomitori.ml.attempt import Attempt
from yomitori.ml.confidence import line_confidence
from yomitori.ml.frames import guesses
from yomitori.ml.strip import FRAME, THICKNESS
from yomitori.results import Char, Line


@compiled
def char_spans(centres: np.ndarray, length: int) -> np.ndarray:
    """Each character's (start, end), as shares of the strip's length: up to half-way to its neighbours."""
    spans = np.empty((len(centres), 2))
    for at, centre in enumerate(centres):
        before = (centre - centres[at - 1]) / 2 if at else np.inf
        after = (centres[at + 1] - centre) / 2 if at + 1 < len(centres) else np.inf
        reach = min(1.4 * min(before, after), 0.48 * THICKNESS)  # a glyph is about as wide on both sides of its centre
        spans[at, 0] = max(centre - min(before, reach), 0) / length
        spans[at, 1] = min(centre + min(after, reach), length) / length
    return spans


def to_line(reading: Attempt) -> Line:
    places = reading.places
    spans = char_spans((places.frames + 0.5) * FRAME, reading.strip.shape[1])
    quads = reading.crop.spans_in_photo(spans, reading.vertical)
    tops = guesses(places.classes, places.chances * places.presence[:, None])
    return Line(
        text=places.text,
        confidence=round(line_confidence(places), 4),
        direction="vertical" if reading.vertical else "horizontal",
        quad=reading.crop.quad,
        chars=[Char(top[0].char, top[0].p, quad, top) for top, quad in zip(tops, quads, strict=True)],
        warnings=["several_lines"] if reading.several_lines else [],
    )
