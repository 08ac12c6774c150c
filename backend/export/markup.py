"""What hOCR and ALTO share."""

import html
import re
from collections.abc import Iterable, Iterator

PLACE = "\0"  # stands for a page's place in the file, which ids need but rendering does not know
_NOT_XML = re.compile("[\0-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


def escape(text: str) -> str:
    return html.escape(_NOT_XML.sub("\ufffd", text))


def document(head: str, parts: Iterable[bytes], tail: str) -> Iterator[bytes]:
    """Nothing at all if there is no page, as neither format allows that."""
    place = 0
    for place, part in enumerate(parts, 1):
        yield (head.encode() if place == 1 else b"") + part.replace(PLACE.encode(), b"%d" % place)
    if place:
        yield tail.encode()
