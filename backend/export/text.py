"""Plain text, with a line that holds a form feed between pages."""

from collections.abc import Iterable, Iterator

from yomitori.results import Page

MEDIA_TYPE = "text/plain"


def render(page: Page, scan: object) -> bytes:
    return page.text.encode() + b"\n"


def join(parts: Iterable[bytes], source: str | None) -> Iterator[bytes]:
    for index, part in enumerate(parts):
        yield b"\f\n" + part if index else part
