"""Draws the pages of a PDF."""

import math
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path

import pypdfium2 as pdfium
from pypdfium2.raw import FPDF_ERR_PASSWORD, FPDF_ERR_SECURITY, FPDF_PAGEOBJ_IMAGE, FPDFPage_CountObjects

from yomitori.errors import InputError, LimitError
from yomitori.ml.image import MAX_PIXELS
from yomitori.ml.scans import DPI, Scan

POINTS_PER_INCH = 72
MAX_DRAWN_PIXELS = 36_000_000  # A2 at full resolution; a larger sheet is drawn at less
MAX_DRAWN_SIDE = 30_000

_PDFIUM = threading.Lock()  # it is not thread-safe, even between different documents


@dataclass(frozen=True)
class Pdf:
    document: pdfium.PdfDocument

    def count(self, at_most: int) -> int:
        return min(len(self.document), at_most)

    def scan(self, index: int) -> Scan:
        with closing(self.document[index]) as page:
            scale = _pixels_per_point(page)
            # The size is rounded up, so an error in the last digit would add a row and blur a scan.
            with closing(page.render(scale=scale * (1 - 1e-6), rev_byteorder=True)) as bitmap:
                return Scan(bitmap.to_numpy().copy(), scale * POINTS_PER_INCH)


@contextmanager
def open_pdf(source: Path | bytes) -> Iterator[Pdf]:
    """Not from a file object: PDFium would read it through a callback, which swallows errors and Ctrl-C."""
    with _PDFIUM:
        try:
            with closing(pdfium.PdfDocument(source)) as document:
                yield Pdf(document)
        except pdfium.PdfiumError as error:
            if error.err_code in (FPDF_ERR_PASSWORD, FPDF_ERR_SECURITY):
                raise InputError("encrypted_pdf", "The PDF is encrypted. Save a copy without its password.") from None
            raise InputError("damaged_pdf", "The PDF is broken: it is damaged, cut short or has no pages.") from None


def _pixels_per_point(page: pdfium.PdfPage) -> float:
    """A page that is nothing but a picture is drawn at the picture's own resolution, whatever size it claims."""
    scale = DPI / POINTS_PER_INCH
    width, height = page.get_size()
    if not width * height > 0:
        raise pdfium.PdfiumError("empty page")
    for picture in page.get_objects([FPDF_PAGEOBJ_IMAGE]):
        pixels = math.prod(picture.get_px_size())
        if pixels > MAX_PIXELS:
            message = f"The page holds an image of more than {MAX_PIXELS // 10**6} million pixels."
            raise LimitError("too_many_pixels", message)
        left, bottom, right, top = picture.get_bounds()
        area = (right - left) * (top - bottom)
        if pixels and area > 0 and picture.level == 0 and FPDFPage_CountObjects(page) == 1:
            scale = math.sqrt(pixels / area)
    return min(scale, math.sqrt(MAX_DRAWN_PIXELS / (width * height)), MAX_DRAWN_SIDE / max(width, height))
