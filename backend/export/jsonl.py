"""JSON lines: one Page a line."""

from collections.abc import Iterable, Iterator

from pydantic_core import to_json

from yomitori.results import Page

MEDIA_TYPE = "application/x-ndjson"


def render(page: Page, scan: object) -> bytes:
    return to_json(page) + b"\n"


def render_error(file: str, page: int | None, message: str) -> bytes:
    return to_json({"file": file} | ({"page": page} if page else {}) | {"error": message}) + b"\n"


def join(parts: Iterable[bytes], source: str | None) -> Iterator[bytes]:
    return iter(parts)
