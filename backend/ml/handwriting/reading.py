"""A crop of hand-printed letters and digits -> its Line, and why it reads so."""

from functools import cached_property

import numpy as np

from yomitori.ml.alphabet import ALPHABET, BLANK, CLASS_OF
from yomitori.ml.crop import Crop
from yomitori.ml.explain import Explanation
from yomitori.ml.frames import Scores, guesses
from yomitori.ml.handwriting import context, window
from yomitori.ml.handwriting.candidates import best_cover, candidates_of
from yomitori.ml.handwriting.classifier import CHARACTERS, NATURAL, with_prior
from yomitori.ml.handwriting.ink import InkedLine, find_ink
from yomitori.ml.handwriting.pieces import cut
from yomitori.ml.settings import Settings
from yomitori.ml.strip import Floats
from yomitori.results import Char, Guess, Line, Peak, Quad, Readings, Segment, Window

CLASSES = [CLASS_OF[char] for char in CHARACTERS]
UNREAD_INK = 20  # nats of doubt for a square of it, one glyph high; it may be punctuation, which has no class


class HandReading:
    def __init__(self, inked: InkedLine, settings: Settings) -> None:
        self.inked, self.settings = inked, settings
        self.pieces = cut(inked.ink, inked.vertical)
        self.candidates = candidates_of(self.pieces, inked.vertical)
        self.cover = best_cover(self.pieces, self.candidates)

    @property
    def crop(self) -> Crop:
        return self.inked.crop

    @cached_property
    def line(self) -> Line:
        boxes, whole = self.candidates.boxes[self.cover], self.candidates.whole[self.cover]
        spaces = context.space_chances(boxes, self.pieces.height)
        tops = _tops(self._settled(boxes, spaces) * whole[:, None])
        chars = [Char(top[0].char, top[0].p, quad, top) for top, quad in zip(tops, self._quads(boxes), strict=True)]
        for before in np.flatnonzero(spaces > 0.5)[::-1].tolist():
            chars.insert(before + 1, self._space(boxes[before], boxes[before + 1], spaces[before]))
        areas = self.pieces.areas
        unread = areas.sum() - sum(areas[first:end].sum() for first, end in self.candidates.runs[self.cover])
        chances = [*(top[0].p for top in tops), *np.maximum(spaces, 1 - spaces), np.exp(-UNREAD_INK * unread)]
        return Line(
            text="".join(char.char for char in chars),
            confidence=round(float(np.prod(chances)), 4),
            direction="vertical" if self.inked.vertical else "horizontal",
            quad=self.crop.quad,
            chars=chars,
            warnings=["several_lines"] if self.inked.several_lines else [],
        )

    def explain(self) -> Explanation:
        candidates, peaks = self.candidates, window.peaks(self.pieces, self.candidates)
        to_crop = (self.crop.height if self.inked.vertical else self.crop.width) / self.inked.ink.shape[1]
        chances = window.slide(self.pieces, candidates)
        windows = _in_alphabet(chances)
        windows[:, BLANK] = np.maximum(1 - chances.sum(1), 0)
        middles = np.minimum((np.arange(len(chances)) + 0.5) * window.STEP, self.inked.ink.shape[1])
        positions = (middles * to_crop).round(1).tolist()
        peak_steps = (window.middles(candidates)[peaks] // window.STEP).astype(int).tolist()
        peak_tops, segment_tops = self._by_shape(peaks), self._by_shape(self.cover)
        return Explanation(
            windows=list(map(Window, positions, _tops(windows))),
            peaks=[Peak(positions[at], top[0].char, top[0].p) for at, top in zip(peak_steps, peak_tops, strict=True)],
            segments=list(map(Segment, self._quads(candidates.boxes[self.cover]), segment_tops)),
            readings=Readings(self.line.text, self._text(peaks, peak_tops), self._text(self.cover, segment_tops)),
            original=self.inked.picture(denoised=False),
            denoised=self.inked.picture(denoised=True),
        )

    def _settled(self, boxes: np.ndarray, spaces: np.ndarray) -> Floats:
        """Each glyph's chances over the alphabet, given its size, its neighbours and the user's words."""
        fits = self.candidates.fits[self.cover]
        if not len(fits):
            return _in_alphabet(fits)
        sized = fits if self.inked.vertical else context.by_size(fits, boxes)
        words = np.split(sized, np.flatnonzero(spaces > 0.5) + 1)
        chances = _in_alphabet(np.vstack([context.by_neighbours(word) for word in words]))
        if self.settings.words:
            for at, index, chance in list(self.settings.words.settle(chances, chances.argmax(1).astype(np.int32))):
                chances[at] *= (1 - chance) / (1 - chances[at, index])
                chances[at, index] = chance
        return chances

    def _by_shape(self, chosen: np.ndarray) -> list[list[Guess]]:
        return _tops(_in_alphabet(with_prior(self.candidates.fits[chosen], NATURAL)))

    def _text(self, chosen: np.ndarray, tops: list[list[Guess]]) -> str:
        spaces = np.r_[0, context.space_chances(self.candidates.boxes[chosen], self.pieces.height)] > 0.5
        return "".join(" " * int(space) + top[0].char for space, top in zip(spaces, tops, strict=False))

    def _space(self, before: np.ndarray, after: np.ndarray, chance: float) -> Char:
        (quad,) = self._quads(np.array([[before[2], min(before[1], after[1]), after[0], max(before[3], after[3])]]))
        chances = _in_alphabet(np.full((1, len(CHARACTERS)), 1e-9))
        chances[0, CLASS_OF[" "]] = chance
        (top,) = _tops(chances)
        return Char(" ", top[0].p, quad, top)

    def _quads(self, boxes: np.ndarray) -> list[Quad]:
        across, along = self.inked.ink.shape
        return self.crop.spans_in_photo(boxes[:, [0, 2]] / along, self.inked.vertical, boxes[:, [1, 3]] / across)


def _in_alphabet(chances: np.ndarray) -> Floats:
    """The 62 columns in the print reader's places, so that its word list and its top five serve here too."""
    spread = np.zeros((len(chances), len(ALPHABET)), np.float32)
    spread[:, CLASSES] = chances + 1e-12
    return spread


def _tops(chances: np.ndarray) -> list[list[Guess]]:
    scores = Scores.of(chances.astype(np.float32, copy=False))
    return guesses(scores.top_classes, scores.top_chances)


def read_handwriting(crop: Crop, settings: Settings) -> HandReading:
    def read(vertical: bool) -> HandReading:
        return HandReading(find_ink(crop, vertical, settings.denoise != "off"), settings)

    if settings.direction != "auto":
        return read(settings.direction == "vertical")
    if crop.width >= crop.height:
        return read(False)
    # A tall crop is a column of glyphs, or just one; the slices of a lone stroke make no column.
    column = read(True)
    if len(set(column.pieces.blobs[column.candidates.runs[column.cover, 0]].tolist())) < 2:
        return read(False)
    return column if crop.height > 3 * crop.width else max(read(False), column, key=_merit)


def _merit(reading: HandReading) -> float:
    """Above zero for glyphs that are likelier whole than not."""
    return float((reading.candidates.whole[reading.cover] - 0.6).sum())
