"""Kanji to practise out of context: mostly those that words seldom bring up, and those that the reader gets wrong."""

from collections import Counter
from multiprocessing import RawArray

import numpy as np

MEMORY = 25  # meetings with a kanji


def _need(count: int) -> float:
    """A common kanji is learnt from words anyway, and the rarest matter least."""
    return 1.3 if count > 300 else (min(count, 15) + 1) ** 0.3


class Drill:
    def __init__(self, kanji: list[str], counts: Counter[str]) -> None:
        self.kanji = kanji
        self._place = {char: index for index, char in enumerate(kanji)}
        self._need = np.array([_need(counts[char]) for char in kanji])
        self._misses = np.frombuffer(RawArray("d", len(kanji)))  # shared with the forked processes that draw lines
        self._misses[:] = 0.1

    def draw(self, count: int) -> str:
        totals = np.cumsum(self._need * np.clip(self._misses / self._misses.mean(), 0.3, 4))
        return "".join(self.kanji[index] for index in np.searchsorted(totals, np.random.rand(count) * totals[-1]))

    def mark(self, text: str, lengths: list[int], rightness: np.ndarray) -> None:
        """Note the chance that the reader gave each character of some lines, which `text` holds end to end.

        A line that it cannot read says little.
        """
        lines = np.repeat(np.arange(len(lengths)), lengths)
        legibility = ((np.bincount(lines, rightness)[lines] - rightness + 0.8) / np.take(lengths, lines)) ** 3
        places = np.array([self._place.get(char, len(self.kanji)) for char in text], int)
        meetings, misses = (
            np.bincount(places, weights, len(self.kanji) + 1)[:-1]
            for weights in (legibility, legibility * (1 - rightness))
        )
        self._misses[:] = (self._misses * MEMORY + misses) / (MEMORY + meetings)
