"""A person's crop -> the best reading of it: where the line lies inside it, which way it runs, and which way is up."""

from dataclasses import replace

import numpy as np

from yomitori.ml.attempt import Attempt, attempt, has_room
from yomitori.ml.crop import Crop
from yomitori.ml.locate import find_band, tighten
from yomitori.ml.second_look import reconsidered
from yomitori.ml.sequence import Places
from yomitori.ml.settings import Settings
from yomitori.ml.speckle import is_speckled, without_specks
from yomitori.ml.strays import without_strays

LONGEST_LOOSE = 40  # the locator cannot see into a longer crop, which has little room for slack anyway
LOOSE = 0.75  # a line that fills less of its crop has been given slack
NEARLY_SNUG = 0.6  # a crop of which the locator keeps this much may also be legible as it is
# Between these ratios of width to height a crop may run either way: a lone "1" is tall, and two stacked kanji squat.
EITHER_WAY = (0.22, 1.3)
ONE_GLYPH = 1.5  # a crop no longer than this may hold just one, whose strokes look like several lines
PLAIN, SENSELESS = 0.9, 0.65  # mean confidences


def best_attempt(crop: Crop, settings: Settings) -> Attempt:
    if settings.denoise != "off" and is_speckled(crop.pixels):
        crop = replace(crop, pixels=without_specks(crop.pixels))
    if settings.direction == "auto":
        found = _or_turned(_row_or_column(crop, settings), crop, settings)
    else:
        found = _located(crop, settings.direction == "vertical", settings)
    found = reconsidered(found, settings)
    loose = found.crop.width * found.crop.height < LOOSE * crop.width * crop.height
    return without_strays(found) if loose else found


def _located(crop: Crop, vertical: bool, settings: Settings) -> Attempt:
    if not has_room(crop) or crop.elongation > LONGEST_LOOSE:
        return attempt(crop, vertical, settings)
    band = find_band(crop, vertical)
    inner = tighten(crop, band, vertical)
    found = replace(attempt(inner, vertical, settings), several_lines=band.several_lines > 0.5)
    kept = inner.pixels.shape[vertical] / crop.pixels.shape[vertical]
    may_be_a_glyph = crop.elongation < ONE_GLYPH and (inner is not crop or len(found.places.printed) < 3)
    # Faint print can fool the locator into cutting off the letters' tops.
    may_be_clipped = found.places.sureness < PLAIN and kept > NEARLY_SNUG
    if not (may_be_a_glyph or (may_be_clipped and inner is not crop)):
        return found
    whole = replace(found, several_lines=False) if inner is crop else attempt(crop, vertical, settings)
    if may_be_a_glyph and _is_one_glyph(whole.places):
        return whole  # however well its parts read
    favour = 0.3 if may_be_a_glyph and found.places.text else 0  # the foot of 岩 is a fine 石
    return whole if whole.places.merit + favour > found.places.merit else found


def _is_one_glyph(places: Places) -> bool:
    """Plainly so, even if it could be either of two forms, such as 艶 and 艷."""
    return len(places.printed) == 1 and places.chances[0, :2].sum() * places.presence[0] > PLAIN


def _row_or_column(crop: Crop, settings: Settings) -> Attempt:
    aspect = crop.width / crop.height
    first = _located(crop, aspect < 1, settings)
    plain = first.places.sureness > PLAIN and len(first.places.printed) > 2
    if (plain or not EITHER_WAY[0] < aspect < EITHER_WAY[1]) and not first.several_lines:
        return first
    second = _located(crop, not first.vertical, settings)
    row, column = (second, first) if first.vertical else (first, second)
    # One character, or digits side by side in a cell, read the same both ways; that is a row.
    # Otherwise shape has a say: few rows are much taller than wide, and few columns are square.
    shape = np.interp(aspect, [0.25, 0.8, 1], [0.7, 0.1, -1.2])
    better = column.places.merit + shape > row.places.merit and column.places.text not in ("", row.places.text)
    return column if better else row


def _or_turned(upright: Attempt, crop: Crop, settings: Settings) -> Attempt:
    """A long crop that makes no sense may be a row that is upside down or lies on its side."""
    lying = upright.vertical and upright.places.text.isascii()  # legible as a column, but better read as a row
    if (upright.places.sureness > SENSELESS and not lying) or crop.elongation < 3:
        return upright
    for quarters in (2,) if crop.width > crop.height else (1, 3):
        turned = _located(crop.turned(quarters), False, settings)
        if turned.places.sureness > PLAIN and turned.places.merit > upright.places.merit + (0 if lying else 1.5):
            return turned
    return upright
