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

    def mark(self, text: str, rightness: np.ndarray) -> None:
        """Note the chance that the reader gave each character of a line. A line that it cannot read says little."""
        for char, right in zip(text, rightness, strict=True):
            if (place := self._place.get(char)) is not None:
                legibility = ((rightness.sum() - right + 0.8) / len(text)) ** 3
                self._misses[place] += (1 - right - self._misses[place]) * legibility / MEMORY
