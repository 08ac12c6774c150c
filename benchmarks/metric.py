"""Character error rate, after folding away the differences that a reader cannot be blamed for."""

import re
import unicodedata
from dataclasses import dataclass

from rapidfuzz.distance import Levenshtein

_FOLDED = str.maketrans("〜○‘’“”‐‑‒–—―−", "~〇''\"\"-------")
_DOT_LEADER = re.compile(r"[.・·]{3,}")


def fold(text: str, spaces: bool = False, caseless: bool = False) -> str:
    text = _DOT_LEADER.sub("", unicodedata.normalize("NFKC", text).translate(_FOLDED))
    text = (" " if spaces else "").join(text.split())
    return text.upper() if caseless else text


@dataclass
class Tally:
    edits: int = 0
    characters: int = 0
    exact: int = 0
    lines: int = 0

    def add(self, label: str, reading: str) -> None:
        """Both already folded."""
        self.edits += Levenshtein.distance(label, reading)
        self.characters += len(label)
        self.exact += label == reading
        self.lines += 1

    @property
    def cer(self) -> float:
        return 100 * self.edits / self.characters

    def __str__(self) -> str:
        return f"{self.cer:.2f} / {100 * self.exact / self.lines:.1f}" if self.lines else "-"
