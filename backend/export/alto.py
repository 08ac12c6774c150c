"""ALTO 4.2, the XML of libraries and archives."""

from collections.abc import Iterable, Iterator

from yomitori.export.layout import Box, blocks_of, box_of, words_of
from yomitori.export.markup import PLACE, document, escape
from yomitori.results import Line, Page

MEDIA_TYPE = "application/xml"
HEAD = """<?xml version="1.0" encoding="UTF-8"?>
<alto xmlns="http://www.loc.gov/standards/alto/ns-v4#" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
 xsi:schemaLocation="http://www.loc.gov/standards/alto/ns-v4# http://www.loc.gov/standards/alto/v4/alto-4-2.xsd">
<Description>
<MeasurementUnit>pixel</MeasurementUnit>
{source}<Processing ID="reading">
<processingSoftware><softwareName>Yomitori</softwareName></processingSoftware>
</Processing>
</Description>
<Tags><LayoutTag ID="horizontal" LABEL="horizontal"/><LayoutTag ID="vertical" LABEL="vertical"/></Tags>
<Layout>
"""


def render(page: Page, scan: object) -> bytes:
    blocks = "".join(_block(lines, number, page) for number, lines in enumerate(blocks_of(page), 1))
    return (
        f'<Page ID="page_{PLACE}" PHYSICAL_IMG_NR="{page.page}" WIDTH="{page.width}" HEIGHT="{page.height}">\n'
        f"<PrintSpace {_place(Box(0, 0, page.width, page.height))}>\n{blocks}</PrintSpace>\n</Page>\n"
    ).encode()


def join(parts: Iterable[bytes], source: str | None) -> Iterator[bytes]:
    name = f"<sourceImageInformation><fileName>{escape(source)}</fileName></sourceImageInformation>\n" if source else ""
    return document(HEAD.format(source=name), parts, "</Layout>\n</alto>\n")


def _block(lines: list[Line], number: int, page: Page) -> str:
    name = f"page_{PLACE}_block_{number}"
    body = "".join(_line(line, f"{name}_line_{index}", page) for index, line in enumerate(lines, 1))
    return f'<TextBlock ID="{name}" {_place(box_of((line.quad for line in lines), page))}>\n{body}</TextBlock>\n'


def _line(line: Line, name: str, page: Page) -> str:
    words = "<SP/>".join(
        f'<String CONTENT="{escape(word.text)}" WC="{word.confidence:.4f}" {_place(word.box)}/>'
        for word in words_of(line, page)
    )
    outline = " ".join(f"{x:.0f},{y:.0f}" for x, y in line.quad)
    return (
        f'<TextLine ID="{name}" {_place(box_of([line.quad], page))} TAGREFS="{line.direction}">'
        f'<Shape><Polygon POINTS="{outline}"/></Shape>{words}</TextLine>\n'
    )


def _place(box: Box) -> str:
    return f'HPOS="{box.left}" VPOS="{box.top}" WIDTH="{box.right - box.left}" HEIGHT="{box.bottom - box.top}"'
