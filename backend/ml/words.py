"""The user's word list, which settles doubtful characters and leaves clear ones alone."""

import math
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator

import numpy as np

from yomitori.errors import LimitError
from yomitori.jit import compiled
from yomitori.ml.alphabet import BLANK, CLASS_OF, UNKNOWN, as_read
from yomitori.ml.frames import Classes
from yomitori.ml.strip import Floats

MAX_WORDS = 100_000
CLEAR = 0.95  # a character that the pixels alone make this likely is never changed
POSSIBLE = 1e-5  # nor is one changed into something less likely than this
EVIDENCE = 3.0  # in nats: how much each character that already agrees speaks for the rest of a word
SHORT_LIST = 200  # about one menu


class WordList:
    """Words in any width, one a line or item. Spaces and invisible characters, such as a BOM, are ignored."""

    def __init__(self, words: str | Iterable[str]) -> None:
        entries = words.splitlines() if isinstance(words, str) else list(words)
        if len(entries) > MAX_WORDS:
            raise LimitError("too_many_words", f"The word list has more than {MAX_WORDS:,} lines.")
        entries = list(map(as_read, entries))
        to_classes = {
            ord(char): None if unicodedata.category(char)[0] in "CZ" else CLASS_OF.get(char, UNKNOWN)
            for char in set("".join(entries))
        }
        by_length = defaultdict(list)
        for entry in entries:
            if len(word := entry.translate(to_classes)) > 1:
                by_length[len(word)].append(word)
        self._tables = [np.array(table).view(np.int32).reshape(len(table), -1) for table in by_length.values()]
        # The longer the list, the likelier that some word nearly fits by accident.
        self._accident = 1.5 * math.log(max(1, sum(map(len, self._tables)) / SHORT_LIST))

    def settle(self, scores: Floats, text: Classes) -> Iterator[tuple[int, int, float]]:
        """Each place's scores and class -> the places to change, each with its new class and that class's chance."""
        inked = np.maximum(1 - scores[:, BLANK], 1e-9)
        own = np.maximum(scores[np.arange(len(text)), text] / inked, POSSIBLE)
        if (own >= CLEAR).all():
            return
        allowed = (scores > POSSIBLE * inked[:, None]) & (own < CLEAR)[:, None]
        allowed[:, [BLANK, UNKNOWN]] = False
        allowed[np.arange(len(text)), text] = True
        matches = []
        for table in self._tables:
            for start, row in _fitting(table, allowed, text):
                word = table[row]
                differs = np.flatnonzero(word != text[start : start + len(word)])
                places = start + differs
                odds = scores[places, word[differs]] / inked[places] / own[places]
                gain = EVIDENCE * (len(word) - len(differs)) - self._accident + np.log(odds).sum()
                if (own[start : start + len(word)] < CLEAR).any():
                    matches.append((gain, start, word))

        taken = np.zeros(len(text), bool)
        for gain, start, word in sorted(matches, key=lambda match: -match[0]):
            span = slice(start, start + len(word))
            if gain > 0 and not taken[span].any():
                taken[span] = True
                for offset in np.flatnonzero(word != text[span]).tolist():
                    yield start + offset, int(word[offset]), min(CLEAR, float(1 / (1 + np.exp(-gain))))


@compiled
def _fitting(table: Classes, allowed: np.ndarray, text: Classes) -> list[tuple[int, int]]:
    """Each start in `text` and row of `table` where all of the word is allowed, and half of it is already there."""
    count, length = table.shape
    found = []
    for start in range(len(text) - length + 1):
        for row in range(count):
            agreed = at = 0
            while at < length and allowed[start + at, table[row, at]]:
                agreed += table[row, at] == text[start + at]
                at += 1
            if at == length and 2 * agreed >= length:
                found.append((start, row))
    return found
