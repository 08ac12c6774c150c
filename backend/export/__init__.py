"""Pages -> files.

A format works in two steps, so that a batch can render each page where it was read, keep the bytes across an
interruption, and stream a file of any length. The same pages always give the same bytes.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from importlib import import_module
from typing import TYPE_CHECKING, Literal, Protocol, cast

from yomitori.results import Page

if TYPE_CHECKING:
    from yomitori.ml.scans import Scan

Format = Literal["text", "jsonl", "csv", "hocr", "alto", "pdf"]

SUFFIXES: dict[Format, str] = {
    "text": ".txt",
    "jsonl": ".jsonl",
    "csv": ".csv",
    "hocr": ".hocr",
    "alto": ".xml",
    "pdf": ".pdf",
}


class Exporter(Protocol):
    """What each format's module offers."""

    MEDIA_TYPE: str

    def render(self, page: Page, scan: Scan | None) -> bytes:
        """One page's part of a file, wherever in the file it will stand. Only a PDF needs the `scan`."""

    def join(self, parts: Iterable[bytes], source: str | None) -> Iterator[bytes]:
        """The file, piece by piece. `source` names the input, if all the pages come from one."""


def exporter(format_: Format) -> Exporter:
    return cast(Exporter, import_module(f"{__name__}.{format_}"))


def export(page: Page, format_: Format, scan: Scan | None = None) -> bytes:
    """A whole file of one page."""
    chosen = exporter(format_)
    return b"".join(chosen.join([chosen.render(page, scan)], page.file))
