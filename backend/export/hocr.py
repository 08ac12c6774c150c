"""hOCR 1.2, as XHTML."""

from collections.abc import Iterable, Iterator

from yomitori.export.layout import Box, blocks_of, box_of, words_of
from yomitori.export.markup import PLACE, document, escape
from yomitori.results import Line, Page

MEDIA_TYPE = "text/html"
HEAD = """<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE html>
<html xmlns="http://www.w3.org/1999/xhtml">
<head>
<meta http-equiv="Content-Type" content="text/html; charset=utf-8"/>
<title>{title}</title>
<meta name="ocr-system" content="yomitori"/>
<meta name="ocr-capabilities" content="ocr_page ocr_carea ocr_par ocr_line ocrx_word ocrp_poly"/>
</head>
<body>
"""


def render(page: Page, scan: object) -> bytes:
    properties = f"{_bbox(Box(0, 0, page.width, page.height))}; ppageno {page.page - 1}"
    if page.file:
        # A quote or a semicolon would end the property, and hOCR has no escape of its own.
        properties = 'image "{}"; {}'.format(page.file.replace('"', "%22").replace(";", "%3B"), properties)
    blocks = "".join(_block(lines, page) for lines in blocks_of(page))
    return f'<div class="ocr_page" id="page_{PLACE}" title="{escape(properties)}">\n{blocks}</div>\n'.encode()


def join(parts: Iterable[bytes], source: str | None) -> Iterator[bytes]:
    return document(HEAD.format(title=escape(source or "Yomitori")), parts, "</body>\n</html>\n")


def _block(lines: list[Line], page: Page) -> str:
    bbox = _bbox(box_of((line.quad for line in lines), page))
    style = ' style="writing-mode: vertical-rl"' if lines[0].direction == "vertical" else ""
    body = "".join(_line(line, page) for line in lines)
    return f'<div class="ocr_carea" title="{bbox}">\n<p class="ocr_par" title="{bbox}"{style}>\n{body}</p>\n</div>\n'


def _line(line: Line, page: Page) -> str:
    words = " ".join(
        f'<span class="ocrx_word" title="{_bbox(word.box)}; x_wconf {round(100 * word.confidence)}">'
        f"{escape(word.text)}</span>"
        for word in words_of(line, page)
    )
    outline = " ".join(str(round(value)) for point in line.quad for value in point)
    return f'<span class="ocr_line" title="{_bbox(box_of([line.quad], page))}; poly {outline}">{words}</span>\n'


def _bbox(box: Box) -> str:
    return "bbox {} {} {} {}".format(*box)
