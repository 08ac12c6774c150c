"""A page as a client sends it back, after a user has drawn, corrected or removed lines."""

from typing import Annotated, Literal

from flask import request
from pydantic import BaseModel, Field, ValidationError, WithJsonSchema
from pydantic_core import from_json

from yomitori.api.uploads import read_upload
from yomitori.errors import InputError, LimitError
from yomitori.export import Format
from yomitori.export.layout import chars_match
from yomitori.ml.page.items import pair_items
from yomitori.results import Char, Direction, Guess, Item, Line, Page

MAX_JSON_BYTES = 8 << 20
MAX_LINES = 3000
MAX_CHARACTERS = 50_000  # four newspaper pages; a PDF's page holds 65,535
PATIENCE = 500_000  # in pairing: enough for MAX_LINES laid out as a page, but not in a heap
MAX_SIDE = 10**9

Chance = Annotated[float, Field(ge=0, le=1)]
Coordinate = Annotated[float, Field(ge=-MAX_SIDE, le=MAX_SIDE)]
Count = Annotated[int, Field(ge=1, le=MAX_SIDE)]
Price = Annotated[int, Field(ge=-(10**15), le=10**15)] | Annotated[float, Field(ge=-1e15, le=1e15)]
Corner = tuple[Coordinate, Coordinate]


class EditedGuess(BaseModel):
    char: str
    p: Chance


class EditedChar(BaseModel):
    char: str
    confidence: Chance = 1.0
    quad: tuple[Corner, Corner, Corner, Corner]
    top: list[EditedGuess] = Field([], fail_fast=True)

    def to_char(self) -> Char:
        return Char(self.char, self.confidence, self.quad, [Guess(guess.char, guess.p) for guess in self.top])


class EditedLine(BaseModel):
    text: str
    confidence: Chance = 1.0
    direction: Direction = "horizontal"
    quad: tuple[Corner, Corner, Corner, Corner]
    chars: list[EditedChar] = Field([], fail_fast=True, description="Dropped unless they spell `text`.")
    warnings: list[str] = Field([], fail_fast=True)

    def to_line(self) -> Line:
        text = " ".join(self.text.splitlines())
        line = Line(text, self.confidence, self.direction, self.quad, [c.to_char() for c in self.chars], self.warnings)
        if not chars_match(line):
            line.chars = []
        return line


class EditedItem(BaseModel):
    name: str
    price: Price
    lines: list[int] = Field([], fail_fast=True)


class EditedPage(BaseModel):
    """A Page. Its `text` is made anew from its lines."""

    file: str | None = None
    page: Count = 1
    width: Count
    height: Count
    lines: list[EditedLine] = Field(fail_fast=True, max_length=MAX_LINES)
    items: Annotated[list[EditedItem], Field(fail_fast=True)] | None = Field(
        None, description="Leave it out to have dishes and prices paired anew."
    )

    def to_page(self) -> Page:
        if sum(len(line.text) for line in self.lines) > MAX_CHARACTERS:
            raise _too_much_text()
        lines = [line.to_line() for line in self.lines]
        items = (
            pair_items(lines, PATIENCE) if self.items is None else [Item(i.name, i.price, i.lines) for i in self.items]
        )
        text = "\n".join(line.text for line in lines)
        return Page(self.file, self.page, self.width, self.height, text, lines, items)


class ExportRequest(BaseModel):
    page: EditedPage
    format: Literal["json", Format]
    image: Annotated[object, WithJsonSchema({"type": "string", "format": "binary"})] = Field(
        None, description="Multipart only, for a PDF: the file that was read, or its preview."
    )


class _ExportForm(BaseModel):
    page: str
    format: Literal["json", Format] = "pdf"


def read_export_request() -> tuple[ExportRequest, bytes | None]:
    """From JSON, or from a form with an image, whose field `page` is JSON."""
    if request.mimetype != "multipart/form-data":
        return _parse(ExportRequest, request.get_data()), None
    image, form = read_upload(_ExportForm)
    return ExportRequest(page=_parse(EditedPage, form.page.encode()), format=form.format, image=None), image


def _parse[Model: BaseModel](model: type[Model], data: bytes) -> Model:
    if len(data) > MAX_JSON_BYTES:
        raise LimitError("too_large", f"A page's JSON is at most {MAX_JSON_BYTES >> 20} MiB. `chars` may be left out.")
    try:
        return model.model_validate(from_json(data))  # twice as quick to refuse too many lines as in one step
    except ValidationError as error:
        first = error.errors()[0]
        if first["type"] == "too_long" and first["loc"][-1] == "lines":
            raise _too_much_text() from None
        place = f"`{'.'.join(map(str, first['loc']))}`: " if first["loc"] else ""
        raise InputError("bad_field", f"{place}{first['msg']}.") from None
    except ValueError as error:
        raise InputError("bad_field", f"Invalid JSON: {error}.") from None


def _too_much_text() -> LimitError:
    return LimitError("too_much_text", f"A page has at most {MAX_LINES:,} lines and {MAX_CHARACTERS:,} characters.")
