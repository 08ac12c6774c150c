"""Lines made of some of another's characters, or of two others."""

from dataclasses import replace

from yomitori.results import Char, Direction, Line, Quad


def _from_to(first: Quad, last: Quad, direction: Direction) -> Quad:
    if direction == "vertical":
        return first[0], first[1], last[2], last[3]
    return first[0], last[1], last[2], first[3]


def line_of(line: Line, chars: list[Char]) -> Line:
    """It keeps the whole line's confidence, which a part can only exceed."""
    quad = _from_to(chars[0].quad, chars[-1].quad, line.direction)
    return replace(line, text="".join(char.char for char in chars), chars=chars, quad=quad)


def joined(first: Line, second: Line) -> Line:
    return replace(
        first,
        text=first.text + second.text,
        confidence=round(first.confidence * second.confidence, 4),
        quad=_from_to(first.quad, second.quad, first.direction),
        chars=first.chars + second.chars,
    )
