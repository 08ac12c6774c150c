"""A photo -> its Page: detect the lines, read each, put them in order, and pair the dishes with their prices."""

from yomitori.ml.crop import Crop
from yomitori.ml.page.detect import find_bands
from yomitori.ml.page.furigana import without_furigana
from yomitori.ml.page.items import pair_items
from yomitori.ml.page.order import in_reading_order
from yomitori.ml.page.pyramid import Pyramid
from yomitori.ml.page.recognise import read_bands
from yomitori.ml.page.spacing import join_spaced
from yomitori.ml.page.tiers import part_tiers
from yomitori.ml.page.turn import quarter_turns
from yomitori.ml.settings import Settings
from yomitori.ml.strip import Pixels
from yomitori.results import Page


def read_photo(photo: Pixels, settings: Settings) -> Page:
    """Coordinates are those of `photo` as it is given, even where it lies on its side."""
    pyramid = Pyramid(Crop.whole(photo))
    bands = find_bands(pyramid)
    if turns := quarter_turns(pyramid, bands):
        pyramid = pyramid.turned(turns)
        bands = find_bands(pyramid)
    lines = read_bands(pyramid, bands, settings)
    for step in (without_furigana, part_tiers, join_spaced, in_reading_order):
        lines = step(lines)
    height, width = photo.shape[:2]
    return Page(None, 1, width, height, "\n".join(line.text for line in lines), lines, pair_items(lines))
