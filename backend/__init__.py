"""Yomitori reads Japanese and English text from photos, offline.

The models and the codec are imported on first use, so that importing this costs nothing.
"""

from __future__ import annotations

import os
from typing import TYPE_CHECKING

from yomitori.codec import compress, decompress
from yomitori.errors import InputError, LimitError
from yomitori.options import Denoise, DirectionChoice, Script
from yomitori.results import Char, Guess, Item, Line, Page

if TYPE_CHECKING:
    from collections.abc import Iterable

    from numpy.typing import ArrayLike

    from yomitori.ml.image import ImageSource
    from yomitori.ml.strip import Pixels

__all__ = [
    "Char",
    "Guess",
    "InputError",
    "Item",
    "LimitError",
    "Line",
    "Page",
    "compress",
    "decompress",
    "denoise",
    "read_line",
    "read_page",
]

# ONNX Runtime reports its use to Microsoft unless this is set before it is imported.
os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")


def read_line(
    image: ImageSource,
    *,
    quad: ArrayLike | None = None,
    direction: DirectionChoice = "auto",
    script: Script = "print",
    denoise: Denoise = "auto",
    words: str | Iterable[str] | None = None,
) -> Line:
    """Read one row or column of text from a path, bytes, a PIL image or an RGB array.

    `quad` picks a part of the image: four [x, y] corners, clockwise from the text's top left. `words` are names
    that settle doubtful characters. Input that cannot be used raises InputError.
    """
    from yomitori.ml.crop import crop_of
    from yomitori.ml.image import load_image
    from yomitori.ml.reading import read_crop
    from yomitori.ml.settings import Settings

    settings = Settings.of(direction=direction, script=script, denoise=denoise, words=words)
    return read_crop(crop_of(load_image(image), quad), settings).line


def read_page(
    image: ImageSource,
    *,
    page: int = 1,
    direction: DirectionChoice = "auto",
    script: Script = "print",
    denoise: Denoise = "auto",
    words: str | Iterable[str] | None = None,
) -> Page:
    """Find and read every line of an image, or of one `page` of a PDF or TIFF, and pair dishes with prices."""
    from yomitori.ml.documents import read_document_page
    from yomitori.ml.settings import Settings

    return read_document_page(image, page, Settings.of(direction, script, denoise, words))


def denoise(image: ImageSource) -> Pixels:
    """A scan or photo of a page without its noise, stains and shadows: a grey array of the same size."""
    from yomitori.ml.image import load_image
    from yomitori.ml.page_denoiser import denoise_page

    return denoise_page(load_image(image))
