"""The settings of decoding that are fitted to each export of the reader: decoding.json."""

import json
from functools import cache
from typing import NamedTuple

import numpy as np

from yomitori.ml.alphabet import ALPHABET
from yomitori.ml.language import END, chances_alone
from yomitori.ml.runtime import model_path

GROUPS = ("latin", "digits", "space", "marks", "kana", "kanji", "end")
TYPICAL = -7.5  # the log-chance of a kanji in running text


def _group(char: str) -> str:
    if char == ALPHABET[END]:
        return "end"
    if char == " ":
        return "space"
    if not char.isalnum():
        return "marks"
    if char.isdecimal():
        return "digits"
    return "latin" if char < "　" else "kana" if "ぁ" <= char <= "ー" else "kanji"


_GROUP_OF = [GROUPS.index(_group(char)) for char in ALPHABET]


def by_class(trust: dict[str, list[float]]) -> np.ndarray:
    """How far the language model is heeded for each class: (classes, 3).

    The columns are a weight; a bonus in nats, without which the shortest text would always be the likeliest; and a
    floor on the log-chance, so that a character that is plainly there is not dropped however surprising it is.
    The network already knows which characters are common, so a group's fourth figure takes that out of the bonus.
    """
    weight, bonus, floor, known = np.array([trust[group] for group in GROUPS], float)[_GROUP_OF].T
    commonness = np.maximum(np.log(chances_alone()), floor) - TYPICAL
    return np.stack([weight, bonus - known * commonness, floor], axis=1)


class Tuning(NamedTuple):
    trust: np.ndarray
    slope: float  # these two turn a line's raw log-odds into calibrated ones
    offset: float


@cache
def tuning() -> Tuning:
    stored = json.loads(model_path("decoding.json").read_bytes())
    return Tuning(by_class(stored["trust"]), stored["slope"], stored["offset"])
