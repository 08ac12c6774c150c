"""/api/page, /api/export and /api/preview: whole pages."""

from dataclasses import replace
from typing import Any, Literal, get_args

from apiflask import APIBlueprint
from flask import Response, request
from pydantic import BaseModel, Field
from pydantic_core import to_json

from yomitori.api.corrections import ExportRequest, read_export_request
from yomitori.api.reading_options import ReadingOptions
from yomitori.api.uploads import takes_upload
from yomitori.errors import InputError
from yomitori.export import SUFFIXES, Format, export, exporter
from yomitori.export.jpeg import to_jpeg
from yomitori.ml.documents import count_pages, load_page
from yomitori.ml.page import read_photo
from yomitori.ml.scans import Scan
from yomitori.results import Item, Line, Page

blueprint = APIBlueprint("page", __name__, url_prefix="/api")

PAGE_COUNT = "X-Page-Count"
BINARY: dict[str, Any] = {"schema": {"type": "string", "format": "binary"}}
COUNTED: dict[str, Any] = {
    "headers": {PAGE_COUNT: {"description": "How many pages the file has.", "schema": {"type": "integer"}}}
}
EXPORTS: dict[str, Any] = {"content": {exporter(name).MEDIA_TYPE: BINARY for name in get_args(Format)}}


class PageChoice(BaseModel):
    page: int = Field(1, ge=1, description="Of a PDF or TIFF.")


class PageOptions(ReadingOptions, PageChoice):
    format: Literal["json", Format] = "json"


class PageReading(BaseModel):
    file: str | None
    page: int
    width: int
    height: int
    text: str
    lines: list[Line] = Field(description="In reading order.")
    items: list[Item]


def _success(description: dict[str, Any]) -> dict[int | str, Any]:
    return {200: description}


@blueprint.post("/page")
@blueprint.output(PageReading)
@blueprint.doc(responses=_success(EXPORTS | COUNTED))
@takes_upload(PageOptions)
def read_page(image: bytes, options: PageOptions) -> Response:
    """Find and read every line of a page, and pair dishes with prices."""
    settings = options.settings()
    count, scan = count_pages(image), load_page(image, options.page)
    file = request.files["image"].filename if "image" in request.files else None
    page = replace(read_photo(scan.pixels, settings), file=file or None, page=options.page)
    reply = _reply(page, options.format, scan)
    reply.headers[PAGE_COUNT] = count
    return reply


@blueprint.post("/export")
@blueprint.output(PageReading)
@blueprint.doc(responses=_success(EXPORTS))
def export_page() -> Response:
    """Export a page with its corrections. A PDF needs the image too, so it is asked for as multipart."""
    asked, image = read_export_request()
    page = asked.page.to_page()
    return _reply(page, asked.format, _scan_under(page, image) if image and asked.format == "pdf" else None)


# APIFlask's own decorator would also parse the body, and cannot take JSON inside a form.
export_page._spec |= {"body": ExportRequest, "content_type": ["application/json", "multipart/form-data"]}  # type: ignore[attr-defined]


@blueprint.post("/preview")
@blueprint.output(BINARY["schema"], content_type="image/jpeg")
@blueprint.doc(responses=_success(COUNTED))
@takes_upload(PageChoice)
def preview(image: bytes, options: PageChoice) -> Response:
    """A page as a JPEG, in the pixels that its reading's coordinates refer to."""
    count = count_pages(image)
    jpeg = to_jpeg(load_page(image, options.page).pixels)
    return Response(jpeg, mimetype="image/jpeg", headers={PAGE_COUNT: str(count)})


def _reply(page: Page, format_: Literal["json", Format], scan: Scan | None) -> Response:
    if format_ == "json":
        return Response(to_json(page), mimetype="application/json")
    disposition = f"attachment; filename=page-{page.page}{SUFFIXES[format_]}"
    body = export(page, format_, scan)
    return Response(body, mimetype=exporter(format_).MEDIA_TYPE, headers={"Content-Disposition": disposition})


def _scan_under(page: Page, image: bytes) -> Scan:
    """`image` is the file that was read, or a picture of this one page at any scale."""
    scan = load_page(image, page.page if count_pages(image) > 1 else 1)
    height, width = scan.pixels.shape[:2]
    rounding = max(width + height, page.width + page.height)
    if abs(width * page.height - height * page.width) > rounding + 0.01 * width * page.height:
        message = f"The image is {width}×{height}, which is not the shape of the page, {page.width}×{page.height}."
        raise InputError("wrong_image", message)
    return scan
