"""A crop -> its Line: find the line inside it, find its direction, and read it."""

from dataclasses import dataclass, replace

import numpy as np

from yomitori.errors import LimitError
from yomitori.ml.confidence import line_confidence
from yomitori.ml.crop import Crop
from yomitori.ml.denoise import denoise_strip
from yomitori.ml.frames import Frames, guesses
from yomitori.ml.locate import find_band, tighten
from yomitori.ml.second_look import look_again
from yomitori.ml.sequence import Places, read_sequence
from yomitori.ml.settings import Settings
from yomitori.ml.strip import FRAME, THICKNESS, Floats, to_strip
from yomitori.results import Char, Line

THINNEST = 4  # pixels; nothing can be written on less
MAX_ASPECT = 1000  # some thousand characters
LONGEST_LOOSE = 40  # the locator cannot see into a longer crop, which has little room for slack anyway
NEARLY_SNUG = 0.6  # a crop of which the locator keeps this much may also be legible as it is
# Between these ratios of width to height a crop may run either way: a lone "1" is tall, and two stacked kanji squat.
EITHER_WAY = (0.22, 1.3)
PLAIN, SENSELESS = 0.9, 0.65  # mean confidences


@dataclass(frozen=True)
class Attempt:
    """A crop read in one direction."""

    crop: Crop
    vertical: bool
    strip: Floats  # before any denoising
    frames: Frames
    places: Places
    several_lines: bool = False


def attempt(crop: Crop, vertical: bool, settings: Settings, loose: bool = True) -> Attempt:
    """`loose` is false where a detector has already framed the line."""
    thin = min(crop.width, crop.height) < THINNEST
    if crop.elongation > MAX_ASPECT and not thin:
        raise LimitError("line_too_long", f"A line may be at most {MAX_ASPECT} times as long as it is thick.")
    if loose and crop.elongation < LONGEST_LOOSE and not thin:
        return _located(crop, vertical, settings)
    strip = np.zeros((THICKNESS, THICKNESS), np.float32) if thin else to_strip(crop.pixels, vertical)
    frames = Frames(denoise_strip(strip) if settings.denoise == "on" else strip, vertical)
    return Attempt(crop, vertical, strip, frames, read_sequence(frames.sequence, settings.words))


def _located(crop: Crop, vertical: bool, settings: Settings) -> Attempt:
    band = find_band(crop, vertical)
    inner = tighten(crop, band, vertical)
    found = replace(attempt(inner, vertical, settings, loose=False), several_lines=band.several_lines > 0.5)
    kept = inner.pixels.shape[vertical] / crop.pixels.shape[vertical]
    if inner is crop or found.places.sureness > PLAIN or kept < NEARLY_SNUG:
        return found
    # Faint print can fool the locator into cutting off the letters' tops.
    return max(found, attempt(crop, vertical, settings, loose=False), key=lambda reading: reading.places.merit)


def reconsidered(reading: Attempt, settings: Settings) -> Attempt:
    if settings.denoise == "on":  # the further looks are at the crop itself
        return reading
    places = look_again(reading.crop.pixels, reading.vertical, reading.frames.sequence, reading.places, settings.words)
    return replace(reading, places=places)


def best_attempt(crop: Crop, settings: Settings) -> Attempt:
    if settings.direction != "auto":
        return reconsidered(attempt(crop, settings.direction == "vertical", settings), settings)
    return reconsidered(_or_turned(_row_or_column(crop, settings), crop, settings), settings)


def _row_or_column(crop: Crop, settings: Settings) -> Attempt:
    aspect = crop.width / crop.height
    first = attempt(crop, aspect < 1, settings)
    plain = first.places.sureness > PLAIN and len(first.places.printed) > 2
    if (plain or not EITHER_WAY[0] < aspect < EITHER_WAY[1]) and not first.several_lines:
        return first
    second = attempt(crop, not first.vertical, settings)
    row, column = (second, first) if first.vertical else (first, second)
    # One character, or digits side by side in a cell, read the same both ways; that is a row.
    # Otherwise shape has a say: few rows are much taller than wide, and few columns are square.
    shape = np.interp(aspect, [0.25, 0.6, 1], [0.5, 0, -1.2])
    better = column.places.merit + shape > row.places.merit and column.places.text not in ("", row.places.text)
    return column if better else row


def _or_turned(upright: Attempt, crop: Crop, settings: Settings) -> Attempt:
    """A long crop that makes no sense may be a row that is upside down or lies on its side."""
    lying = upright.vertical and upright.places.text.isascii()  # legible as a column, but better read as a row
    if (upright.places.sureness > SENSELESS and not lying) or crop.elongation < 3:
        return upright
    for quarters in (2,) if crop.width > crop.height else (1, 3):
        turned = attempt(crop.turned(quarters), False, settings)
        if turned.places.sureness > PLAIN and turned.places.merit > upright.places.merit + (0 if lying else 1.5):
            return turned
    return upright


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
