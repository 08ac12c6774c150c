"""Looks for lines at a few scales: a small picture first, then a larger one only if the print is fine."""

import numpy as np

from yomitori.ml.page.band import Band
from yomitori.ml.page.maps import cell_maps
from yomitori.ml.page.pyramid import Pyramid
from yomitori.ml.page.trace import trace

FIRST_PIXELS = 300_000
MOST_PIXELS = 12_000_000
MOST_ZOOM = 2
# Thicknesses of ink, in the pixels that the network sees.
LEGIBLE, FINE, AIM, LARGE, HUGE = 5, 10, 13.5, 42, 76
LEAST_CHANCE = 0.48


def find_bands(pyramid: Pyramid) -> list[Band]:
    """Candidates, in the pixels of the pyramid's base. Where the scale or the direction is in doubt, they overlap."""
    pixels = pyramid.whole.width * pyramid.whole.height
    first = min((FIRST_PIXELS / pixels) ** 0.5, 1)
    found = {zoom: _look(pyramid, zoom) for zoom in (first / 3, first)}
    zoom, most = first, min((MOST_PIXELS / pixels) ** 0.5, MOST_ZOOM)
    while (finest := _fine_print(found[zoom]) * zoom) < FINE and zoom * 1.2 < most:
        zoom = min(zoom * AIM / max(finest, LEGIBLE), most)
        found[zoom] = _look(pyramid, zoom)

    zooms = sorted(found)
    bands: list[Band] = []
    for index, zoom in enumerate(zooms):
        thinnest = LARGE / zooms[index + 1] if zoom < zooms[-1] else LEGIBLE / min(zoom, 1)
        thickest = HUGE / zoom if index else np.inf
        bands += (band for band in found[zoom] if thinnest < band.thickness < thickest)
    return bands


def _look(pyramid: Pyramid, zoom: float) -> list[Band]:
    picture, exact = pyramid.picture(zoom)
    bands = trace(cell_maps(picture), exact)
    return [band for band in bands if band.chance > LEAST_CHANCE and band.length > 0.4 * band.thickness]


def _fine_print(bands: list[Band]) -> float:
    """The thickness of the smallest text of which there is more than a word or two."""
    sure = [band for band in bands if band.chance > 0.65 and band.length > 2.5 * band.thickness]
    sure.sort(key=lambda band: band.thickness)
    if not sure:
        return np.inf
    characters = np.cumsum([band.length / band.thickness for band in sure])
    return sure[np.searchsorted(characters, min(0.08 * characters[-1], 40))].thickness
