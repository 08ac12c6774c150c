"""The dishes and their prices, for a spreadsheet."""

import codecs
import csv
import io
import unicodedata
from collections.abc import Iterable, Iterator

from yomitori.results import Page

MEDIA_TYPE = "text/csv"
HEADER = codecs.BOM_UTF8 + b"file,page,name,price\r\n"  # without the BOM, Excel guesses a legacy encoding


def render(page: Page, scan: object) -> bytes:
    rows = io.StringIO()
    file = _as_text(page.file or "")
    csv.writer(rows).writerows((file, page.page, _as_text(item.name), item.price) for item in page.items)
    return rows.getvalue().encode()


def join(parts: Iterable[bytes], source: str | None) -> Iterator[bytes]:
    yield HEADER
    yield from parts


def _as_text(cell: str) -> str:
    """An apostrophe keeps a spreadsheet from running the cell as a formula. Japanese Excel takes ＝ for =."""
    cell = cell.replace("\0", "")  # spreadsheets drop it too, and would find what it hid
    return "'" + cell if unicodedata.normalize("NFKC", cell).lstrip().startswith(("=", "+", "-", "@")) else cell
