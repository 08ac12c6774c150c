"""The pages of a file: those of a PDF or TIFF, or the one of any other image.

Decoders and models are imported on first use, so that a batch can list its pages without waiting for them.
"""

from __future__ import annotations

import os
import re
import stat
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

from yomitori.errors import InputError, LimitError
from yomitori.results import Page

if TYPE_CHECKING:
    from yomitori.ml.image import ImageSource
    from yomitori.ml.scans import Scan
    from yomitori.ml.settings import Settings

MAX_FILE_BYTES = 2 << 30
MAX_PAGES = 2000
HEAD_BYTES = 1024
TIFF_SIGNATURES = (b"II*\0", b"MM\0*", b"II+\0", b"MM\0+")
PDF_SIGNATURE = re.compile(rb"[\s\xef\xbb\xbf]*%PDF-")  # web servers often send a blank line or a BOM first


class Document(Protocol):
    def count(self, at_most: int) -> int: ...

    def scan(self, index: int) -> Scan: ...


def file_name(path: str | os.PathLike[str]) -> str:
    """A path as text that any format can hold: bytes that are not UTF-8, as old ZIP files leave, become \\xNN."""
    return os.fsencode(path).decode(errors="backslashreplace")


def count_pages(source: ImageSource) -> int:
    with _open(source) as document:
        return _checked_count(document)


def load_page(source: ImageSource, page: int) -> Scan:
    """Pages count from 1."""
    with _open(source) as document:
        if not (isinstance(page, int) and 1 <= page <= MAX_PAGES and (document.count(page) if document else 1) >= page):
            raise InputError("no_such_page", f"There is no page {page}: the file has {_checked_count(document)}.")
        if document:
            return document.scan(page - 1)
    from yomitori.ml.scans import scan_of

    return scan_of(source)


def read_document_page(source: ImageSource, page: int, settings: Settings) -> Page:
    from yomitori.ml.page import read_photo

    file = file_name(source) if isinstance(source, str | os.PathLike) else None
    return replace(read_photo(load_page(source, page).pixels, settings), file=file, page=page)


def _checked_count(document: Document | None) -> int:
    count = document.count(MAX_PAGES + 1) if document else 1
    if count > MAX_PAGES:
        raise LimitError("too_many_pages", f"The file has more than {MAX_PAGES:,} pages. Split it into parts.")
    return count


@contextmanager
def _open(source: ImageSource) -> Iterator[Document | None]:
    """None for a plain image. The kind comes from the content, never from a name."""
    if not isinstance(source, str | os.PathLike | bytes):
        yield None
        return
    size, head = (len(source), source[:HEAD_BYTES]) if isinstance(source, bytes) else _size_and_head(Path(source))
    if size > MAX_FILE_BYTES:
        raise LimitError("file_too_large", f"The file is larger than {MAX_FILE_BYTES >> 30} GiB.")
    if head.startswith(TIFF_SIGNATURES):
        from yomitori.ml.scans import open_tiff

        with open_tiff(source) as tiff:
            yield tiff
    elif PDF_SIGNATURE.match(head):
        from yomitori.ml.pdf_pages import open_pdf

        with open_pdf(source if isinstance(source, bytes) else Path(source).absolute()) as pdf:
            yield pdf
    else:
        yield None


def _size_and_head(path: Path) -> tuple[int, bytes]:
    try:
        status = path.stat()
        if stat.S_ISREG(status.st_mode):  # opening a pipe could wait for ever
            with path.open("rb", buffering=0) as file:
                return status.st_size, file.read(HEAD_BYTES)
    except OSError as error:
        raise InputError("unreadable_file", f"The file cannot be opened: {error.strerror}.") from None
    raise InputError("unreadable_file", "This is a folder, a pipe or a device, not a file.")
