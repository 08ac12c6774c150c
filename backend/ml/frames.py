"""The reader's network: a strip -> the chance of every class at every frame, from each of its two heads."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from yomitori.jit import compiled
from yomitori.ml.alphabet import ALPHABET, UNKNOWN
from yomitori.ml.runtime import session
from yomitori.ml.strip import Floats
from yomitori.ml.twins import share_between_twins
from yomitori.results import Guess

Classes = NDArray[np.int32]

KEPT = 32  # classes a frame that decoding considers
SHOWN = 5
NEGLIGIBLE = np.float32(1e-5)  # beyond those shown, which of the classes under this chance are kept does not matter


@compiled
def _likeliest(chances: Floats) -> tuple[Classes, Floats]:
    classes = np.zeros((len(chances), KEPT), np.int32)
    best = np.full((len(chances), KEPT), -1, np.float32)
    for frame in range(len(chances)):
        row, kept, top, least = chances[frame], classes[frame], best[frame], np.float32(-1)
        for index in range(len(row)):
            chance = row[index]
            if chance > least and index != UNKNOWN:
                rank = KEPT - 1
                while rank > 0 and top[rank - 1] < chance:
                    top[rank], kept[rank] = top[rank - 1], kept[rank - 1]
                    rank -= 1
                top[rank], kept[rank] = chance, index
                if top[-1] >= 0:
                    least = max(top[-1], min(top[SHOWN], NEGLIGIBLE))
    return classes, best


def guesses(classes: Classes, chances: np.ndarray) -> list[list[Guess]]:
    """The first five of each row. The blank is the empty string."""
    rows = zip(classes[:, :SHOWN].tolist(), chances[:, :SHOWN].astype(float).round(4).tolist(), strict=True)
    return [[Guess(ALPHABET[index] if index else "", p) for index, p in zip(*row, strict=True)] for row in rows]


@dataclass(frozen=True)
class Scores:
    """One head's output."""

    chances: Floats  # (frames, classes)
    top_classes: Classes  # (frames, KEPT), best first
    top_chances: Floats

    @classmethod
    def of(cls, chances: Floats) -> "Scores":
        return cls(chances, *_likeliest(chances))


class Frames:
    """One pass of the trunk. Each head is scored only if it is asked for."""

    def __init__(self, strip: Floats, vertical: bool) -> None:
        self._window, self._sequence = session("reader").run(None, reader_inputs(strip, vertical))

    @cached_property
    def window(self) -> Scores:
        return Scores.of(_classify(self._window))

    @cached_property
    def sequence(self) -> Scores:
        return Scores.of(share_between_twins(_classify(self._sequence)))


def reader_inputs(strip: Floats, vertical: bool) -> dict[str, np.ndarray]:
    upright = np.ascontiguousarray(strip.T if vertical else strip)
    return {"line": upright[None, None], "vertical": np.array(int(vertical), np.int64)}


def _classify(features: Floats) -> Floats:
    return session("reader-head").run(None, {"features": features})[0]
