"""A searchable PDF: each page's picture, with invisible text over it.

It is written a page at a time, which PDF libraries do not offer: they hold every picture until the end.
"""

import io
import zlib
from collections.abc import Iterable, Iterator

import numpy as np

from yomitori.errors import InputError
from yomitori.export.jpeg import to_jpeg
from yomitori.export.pdf_text import ASCENT, DESCENT, EM, blank_font, text_layer
from yomitori.ml.scans import Scan
from yomitori.ml.strip import Pixels
from yomitori.results import Page

MEDIA_TYPE = "application/pdf"
HEADER = "%PDF-1.4\n%読み取り Yomitori\n".encode()
MAX_POINTS = 14_400  # Acrobat shows no larger page

# Objects are numbered in the order of writing, except for the list of pages, which is known last.
PAGES, CATALOG, DESCRIPTOR, FONT_FILE, GLYPH_MAP = range(1, 6)


def render(page: Page, scan: Scan | None) -> bytes:
    """A line with the page's size and the lengths of its four objects, then those objects."""
    if scan is None:
        raise InputError("missing_image", "A PDF needs the page's image. Send it as the multipart field `image`.")
    rows, columns = scan.pixels.shape[:2]
    scale = min(72 / scan.dpi, MAX_POINTS / max(rows, columns))
    width, height = columns * scale, rows * scale
    text = text_layer(page)
    drawing = (
        f"q {width:.4f} 0 0 {height:.4f} 0 0 cm /Picture Do Q\n"
        f"q {width / page.width:.8f} 0 0 {height / page.height:.8f} 0 0 cm\n"
    )
    contents = _deflated(drawing.encode() + text.drawing + b"Q\n")
    objects = [_picture(scan.pixels), contents, text.widths, _deflated(text.to_unicode)]
    return b"%.4f %.4f %d %d %d %d\n" % (width, height, *map(len, objects)) + b"".join(objects)


def join(parts: Iterable[bytes], source: str | None) -> Iterator[bytes]:
    """Nothing at all if there is no page, as viewers refuse such a file."""
    file = _File()
    pages: list[str] = []
    for part in map(io.BytesIO, parts):
        if not pages:
            _add_shared_objects(file)
        width, height, *lengths = part.readline().decode().split()
        picture, drawing, widths, to_unicode = (file.add(part.read(int(length))) for length in lengths)
        glyphs = file.add(
            f"<< /Type /Font /Subtype /CIDFontType2 /BaseFont /Blank /W {widths} 0 R /FontDescriptor {DESCRIPTOR} 0 R"
            f" /CIDSystemInfo << /Registry (Adobe) /Ordering (Identity) /Supplement 0 >>"
            f" /CIDToGIDMap {GLYPH_MAP} 0 R >>".encode()
        )
        font = file.add(
            f"<< /Type /Font /Subtype /Type0 /BaseFont /Blank /Encoding /Identity-H"
            f" /DescendantFonts [{glyphs} 0 R] /ToUnicode {to_unicode} 0 R >>".encode()
        )
        page = file.add(
            f"<< /Type /Page /Parent {PAGES} 0 R /MediaBox [0 0 {width} {height}] /Contents {drawing} 0 R"
            f" /Resources << /XObject << /Picture {picture} 0 R >> /Font << /Text {font} 0 R >> >> >>".encode()
        )
        pages.append(f"{page} 0 R")
        yield file.take()
    if pages:
        file.add(f"<< /Type /Pages /Count {len(pages)} /Kids [{' '.join(pages)}] >>".encode(), PAGES)
        yield file.take() + file.trailer()


class _File:
    """Numbers objects, and remembers where each one starts."""

    def __init__(self) -> None:
        self._waiting = [HEADER]
        self._size = len(HEADER)
        self._offsets = {PAGES: 0}

    def add(self, body: bytes, number: int | None = None) -> int:
        number = number or len(self._offsets) + 1
        self._offsets[number] = self._size
        self._waiting.append(b"%d 0 obj\n%s\nendobj\n" % (number, body))
        self._size += len(self._waiting[-1])
        return number

    def take(self) -> bytes:
        taken, self._waiting = b"".join(self._waiting), []
        return taken

    def trailer(self) -> bytes:
        count = len(self._offsets) + 1
        table = "".join(f"{offset:010} 00000 n \n" for offset in self._offsets.values())
        return (
            f"xref\n0 {count}\n0000000000 65535 f \n{table}"
            f"trailer\n<< /Size {count} /Root {CATALOG} 0 R >>\nstartxref\n{self._size}\n%%EOF\n"
        ).encode()


def _add_shared_objects(file: _File) -> None:
    file.add(f"<< /Type /Catalog /Pages {PAGES} 0 R >>".encode(), CATALOG)
    file.add(
        f"<< /Type /FontDescriptor /FontName /Blank /Flags 5 /FontBBox [0 {DESCENT} {EM} {ASCENT}] /ItalicAngle 0"
        f" /Ascent {ASCENT} /Descent {DESCENT} /CapHeight {ASCENT} /StemV 80 /FontFile2 {FONT_FILE} 0 R >>".encode(),
        DESCRIPTOR,
    )
    file.add(_deflated(blank_font(), f"/Length1 {len(blank_font())}"), FONT_FILE)
    file.add(_deflated(b"\0\1" * 65536), GLYPH_MAP)  # every code draws the one glyph


def _picture(pixels: Pixels) -> bytes:
    """A black-and-white scan is kept exactly, at a fraction of a JPEG's size."""
    first = pixels[..., 0]
    image = f"/Subtype /Image /Width {first.shape[1]} /Height {first.shape[0]} /ColorSpace"
    if not all(np.array_equal(first, pixels[..., channel]) for channel in (1, 2)):
        return _stream(to_jpeg(pixels), f"{image} /DeviceRGB /BitsPerComponent 8 /Filter /DCTDecode")
    if ((first > 0) & (first < 255)).any():
        return _stream(to_jpeg(first), f"{image} /DeviceGray /BitsPerComponent 8 /Filter /DCTDecode")
    return _deflated(np.packbits(first, axis=1).tobytes(), f"{image} /DeviceGray /BitsPerComponent 1")


def _deflated(data: bytes, entries: str = "") -> bytes:
    return _stream(zlib.compress(data), f"{entries} /Filter /FlateDecode")


def _stream(data: bytes, entries: str) -> bytes:
    return b"<< %s /Length %d >>\nstream\n%s\nendstream" % (entries.encode(), len(data), data)
