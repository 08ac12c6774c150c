"""A block of type: its ink, and the box of every run of text in it. Columns are set transposed, as lines are."""

from dataclasses import dataclass, field
from random import choice, randint, uniform

import cv2
import numpy as np

from training.lines.clutter import add_furigana
from training.lines.generator import ink_box
from training.lines.glyphs import EM
from training.lines.styles import Style
from training.lines.typeset import AXIS, paste, typeset
from yomitori.ml.strip import Floats, Pixels

WIDEST_GAP = 1.25 * EM  # within a run; the far-flung characters of a name are joined after they are read
PADDING = EM // 2
LEVELS = 4


@dataclass(frozen=True)
class Slug:
    """A line of type, ready to be placed. Its axis is at y = 0, and its text starts at x = 0."""

    ink: Pixels
    top: float  # of `ink`
    runs: Floats  # (N, 4): left, top, right, bottom

    @property
    def length(self) -> int:
        return self.ink.shape[1]


def cast(text: str, style: Style, vertical: bool, scale: float = 1, stretch: float = 1, furigana: bool = False) -> Slug:
    setting = typeset(text.replace("…", " "), style, vertical)
    if not setting.mask.any():
        return Slug(np.zeros((1, 1), np.uint8), 0, np.empty((0, 4), np.float32))
    box = ink_box(setting)
    inked = np.flatnonzero(setting.mask[box.y : box.y + box.h, box.x : box.x + box.w].max(0))
    breaks = np.flatnonzero(np.diff(inked) > WIDEST_GAP / stretch)
    starts, ends = inked[np.r_[0, breaks + 1]], inked[np.r_[breaks, -1]] + 1
    runs = np.stack(np.broadcast_arrays(starts, box.y - AXIS, ends, box.y + box.h - AXIS), axis=1)
    if furigana:
        add_furigana(setting.mask, box, style.fallback, vertical)
    _, top, _, height = cv2.boundingRect(setting.mask) if furigana else box
    ink = setting.mask[top : top + height, box.x : box.x + box.w]
    if scale != 1 or stretch != 1:
        ink = cv2.resize(ink, (max(1, round(box.w * scale * stretch)), max(1, round(height * scale))))
    return Slug(ink, (top - AXIS) * scale, (runs * scale * [stretch, 1, stretch, 1]).astype(np.float32))


@dataclass(frozen=True)
class Block:
    levels: list[Pixels]  # its ink with an em of 48 pixels, of 24, and so on
    runs: Floats  # (N, 4, 2): the two corners of a run's start enclose those of its end, as in a row's quad
    plain: bool  # documents and receipts are seldom decorated

    @property
    def size(self) -> np.ndarray:
        """Width and height."""
        return np.array(self.levels[0].shape[::-1], float)


@dataclass
class Forme:
    """Collects the type and the rules of one block."""

    vertical: bool
    inks: list[tuple[Pixels, float, float]] = field(default_factory=list)
    runs: list[Floats] = field(default_factory=list)

    def put(self, slug: Slug, x: float, y: float) -> None:
        self.inks.append((slug.ink, x, y + slug.top))
        self.runs.append(slug.runs + np.array([x, y, x, y], np.float32))

    def put_reversed(self, slug: Slug, x: float, y: float) -> None:
        """Cut out of a band of ink."""
        above, before = randint(4, 12), randint(6, EM)
        self.put(slug, x, y)
        self.inks[-1] = 255 - np.pad(slug.ink, ((above,), (before,))), x - before, y + slug.top - above

    def bar(self, x: float, y: float, width: float, height: float, tone: int = 255) -> None:
        self.inks.append((np.full((max(1, round(height)), max(1, round(width))), tone, np.uint8), x, y))

    def repeat(self, mark: Pixels, start: float, end: float, y: float) -> None:
        """A leader or a dashed rule."""
        if (count := int((end - start) // mark.shape[1])) > 0:
            self.inks.append((np.tile(mark, count), start, y - len(mark) / 2))

    def lock(self, plain: bool) -> Block:
        corners = np.array([[x, y, x + ink.shape[1], y + len(ink)] for ink, x, y in self.inks])
        origin = corners[:, :2].min(0) - PADDING
        unit = 2 ** (LEVELS - 1)
        width, height = (np.ceil((corners[:, 2:].max(0) + PADDING - origin) / unit) * unit).astype(int)
        mask = np.zeros((height, width), np.uint8)
        for ink, x, y in self.inks:
            paste(mask, ink, x - origin[0], y - origin[1])
        runs = np.concatenate([np.empty((0, 4)), *self.runs])[:, [[0, 1], [2, 1], [2, 3], [0, 3]]] - origin
        levels = [np.asarray(cv2.transpose(mask)) if self.vertical else mask]
        while len(levels) < LEVELS:
            levels.append(cv2.resize(levels[-1], None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA))
        return Block(levels, (runs[..., ::-1] if self.vertical else runs).astype(np.float32), plain)


def dot() -> Pixels:
    """One period of a leader."""
    step = choice([16, EM, EM, randint(10, 30), randint(24, 56)])
    mark = np.zeros((15, step), np.uint8)
    return cv2.circle(mark, (step // 2, 7), round(min(uniform(1.5, 7), step / 3.5)), 255, -1)


def dash() -> Pixels:
    """One period of a rule, which may be solid or double."""
    mark = np.full((randint(1, 5), randint(10, 40)), randint(130, 255), np.uint8)
    mark[:, : choice([0, randint(2, mark.shape[1] // 2)])] = 0
    return choice([mark, mark, mark, np.vstack([mark, np.zeros((randint(4, 10), mark.shape[1]), np.uint8), mark])])
