"""What reading gives. Coordinates are pixels of the input as a viewer shows it, after EXIF rotation."""

from dataclasses import dataclass
from typing import Literal

Direction = Literal["horizontal", "vertical"]
Point = tuple[float, float]
Quad = tuple[Point, Point, Point, Point]  # clockwise from the text's top left


@dataclass(slots=True)
class Guess:
    """A character and its probability. In a window, an empty `char` means that none is centred there."""

    char: str
    p: float


@dataclass(slots=True)
class Char:
    """One character of a line; `top` holds the five likeliest readings of its place, best first."""

    char: str
    confidence: float
    quad: Quad
    top: list[Guess]


@dataclass(slots=True)
class Line:
    """A row or column of text; `confidence` is the chance that the whole text is right."""

    text: str
    confidence: float
    direction: Direction
    quad: Quad
    chars: list[Char]
    warnings: list[str]


@dataclass(slots=True)
class Item:
    """A dish and its price; `lines` are indexes into the page's lines."""

    name: str
    price: int | float
    lines: list[int]


@dataclass(slots=True)
class Page:
    """The lines of one image, in reading order. Pages count from 1."""

    file: str | None
    page: int
    width: int
    height: int
    text: str
    lines: list[Line]
    items: list[Item]


@dataclass(slots=True)
class Window:
    """One step of the sliding window; `position` is its centre, in pixels along the rectified crop."""

    position: float
    top: list[Guess]


@dataclass(slots=True)
class Peak:
    """A window at which a character is centred."""

    position: float
    char: str
    p: float


@dataclass(slots=True)
class Segment:
    """A patch of ink taken for one character."""

    quad: Quad
    top: list[Guess]


@dataclass(slots=True)
class Readings:
    """Each method's own text."""

    sequence: str
    window: str
    segments: str
