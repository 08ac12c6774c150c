"""A page's pixels together with its resolution, from an image or from one page of a TIFF."""

import os
import struct
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from PIL import Image

from yomitori.errors import InputError
from yomitori.ml.image import DAMAGE, ImageSource, load_image, open_image
from yomitori.ml.strip import Pixels

DPI = 300.0
SCANNER_DPI = (100, 2400)  # cameras and screenshots claim 72 or 96, which says nothing of the paper


@dataclass(frozen=True)
class Scan:
    pixels: Pixels
    dpi: float = DPI  # gives a searchable PDF the size of the paper


def scan_of(source: ImageSource) -> Scan:
    if isinstance(source, str | os.PathLike | bytes):
        with open_image(source) as image:
            return scan_of(image)
    dpi = float(source.info.get("dpi", [0])[0]) if isinstance(source, Image.Image) else 0
    return Scan(load_image(source), dpi if SCANNER_DPI[0] <= dpi <= SCANNER_DPI[1] else DPI)


@dataclass(frozen=True)
class Tiff:
    image: Image.Image

    def count(self, at_most: int) -> int:
        """A TIFF's pages form a chain, which is followed no further than it has to be."""
        return next((index for index in range(1, at_most) if not self._turn_to(index)), at_most)

    def scan(self, index: int) -> Scan:
        self._turn_to(index)
        return scan_of(self.image)

    def _turn_to(self, index: int) -> bool:
        try:
            self.image.seek(index)
        except EOFError:
            return False
        except (*DAMAGE, LookupError, struct.error, Image.DecompressionBombError) as error:
            raise InputError("damaged_image", f"Page {index + 1} is damaged or cut short ({error}).") from None
        return True


@contextmanager
def open_tiff(source: str | os.PathLike[str] | bytes) -> Iterator[Tiff]:
    with open_image(source) as image:
        yield Tiff(image)
