"""Why a line was read as it was: the other two readings, and the pictures that the networks saw."""

from dataclasses import dataclass

import numpy as np

from yomitori.ml import window
from yomitori.ml.attempt import Attempt
from yomitori.ml.denoise import as_picture, denoise_strip
from yomitori.ml.frames import guesses
from yomitori.ml.segments import read_segments
from yomitori.ml.strip import THICKNESS, Pixels
from yomitori.results import Peak, Readings, Segment, Window


@dataclass(frozen=True)
class Explanation:
    windows: list[Window]
    peaks: list[Peak]
    segments: list[Segment]
    readings: Readings
    original: Pixels
    denoised: Pixels


def explain(reading: Attempt, denoise: bool = True) -> Explanation:
    crop, vertical, scores = reading.crop, reading.vertical, reading.frames.window
    cleaned = reading.denoised
    if cleaned is None:
        cleaned = denoise_strip(reading.strip) if denoise else reading.strip

    steps = len(scores.chances)
    positions = ((np.arange(steps) + 0.5) / steps * (crop.height if vertical else crop.width)).round(1).tolist()
    tops = guesses(scores.top_classes, scores.top_chances)
    peaks = [Peak(positions[frame], char, round(p, 4)) for frame, char, p in window.peaks(scores)]

    segments = read_segments(cleaned, scores)
    quads = crop.spans_in_photo(segments.boxes[:, :2] / cleaned.shape[1], vertical, segments.boxes[:, 2:] / THICKNESS)
    return Explanation(
        windows=list(map(Window, positions, tops)),
        peaks=peaks,
        segments=list(map(Segment, quads, guesses(segments.classes, segments.chances))),
        readings=Readings(reading.places.text, " ".join("".join(peak.char for peak in peaks).split()), segments.text),
        original=as_picture(reading.strip, vertical),
        denoised=as_picture(cleaned, vertical),
    )
