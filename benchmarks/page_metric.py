"""How well whole pages are read: page CER, stray characters, and the F1 of dishes with their prices."""

from dataclasses import dataclass
from typing import Any

import cv2
import numpy as np
from rapidfuzz.distance import Levenshtein

from benchmarks.metric import fold

Row = dict[str, Any]  # of pages.jsonl, or a Page as JSON

OVERLAP = 0.3  # of the smaller of two quads
NAME_LIKENESS = 0.5  # a dish's name may be misread this much, as CER already counts that


def fewest_edits(label: str, text: str) -> int:
    """From any stretch of `text` to `label`."""
    costs = [0] * (len(text) + 1)
    for row, wanted in enumerate(label, 1):
        above, costs = costs, [row]
        for column, char in enumerate(text):
            costs.append(min(above[column] + (char != wanted), above[column + 1] + 1, costs[-1] + 1))
    return min(costs)


def overlap(first: Row, second: Row) -> bool:
    a, b = (cv2.convexHull(np.array(line["quad"], np.float32)) for line in (first, second))
    return cv2.intersectConvexConvex(a, b)[0] > OVERLAP * min(cv2.contourArea(a), cv2.contourArea(b))


@dataclass
class PageTally:
    edits: int = 0
    characters: int = 0
    strays: int = 0
    complete_characters: int = 0  # strays count only on pages whose every line is labelled

    def add(self, page: Row, found: list[Row]) -> None:
        spaces, caseless = bool(page.get("spaces")), bool(page.get("caseless"))
        unlabelled = set(range(len(found)))
        for line in page["lines"]:
            matches = [index for index, other in enumerate(found) if overlap(line, other)]
            label = fold(line["text"], spaces, caseless)
            self.edits += fewest_edits(label, fold(" ".join(found[i]["text"] for i in matches), spaces, caseless))
            self.characters += len(label)
            self.complete_characters += len(label) * page["complete"]
            unlabelled.difference_update(matches)
        self.strays += page["complete"] * sum(len(fold(found[index]["text"])) for index in unlabelled)

    @property
    def cer(self) -> float:
        return 100 * self.edits / self.characters

    @property
    def stray(self) -> float | None:
        return 100 * self.strays / self.complete_characters if self.complete_characters else None


@dataclass
class ItemTally:
    """An item is right if it has a label's price and a name like that label's. Each label counts once."""

    likeness: float = NAME_LIKENESS
    right: int = 0
    found: int = 0
    labelled: int = 0

    def add(self, labels: list[Row], items: list[Row]) -> None:
        pairs = [
            (Levenshtein.normalized_similarity(fold(label["name"]), fold(item["name"])), wanted, given)
            for wanted, label in enumerate(labels)
            for given, item in enumerate(items)
            if label["price"] == item["price"]
        ]
        matched: dict[int, int] = {}
        for likeness, wanted, given in sorted(pairs, reverse=True):
            if likeness >= self.likeness and wanted not in matched and given not in matched.values():
                matched[wanted] = given
        self.right += len(matched)
        self.found += len(items)
        self.labelled += len(labels)

    @property
    def f1(self) -> float:
        return 200 * self.right / (self.found + self.labelled)

    def __str__(self) -> str:
        return f"F1 {self.f1:.1f} ({self.right} right of {self.found} found and {self.labelled} labelled)"
