"""Characters that only context tells apart, and what the language model may and may not put in another's place."""

import re

import numpy as np

from yomitori.jit import compiled
from yomitori.ml.alphabet import ALPHABET, BLANK, CLASS_OF
from yomitori.ml.language import SPACE
from yomitori.ml.strip import Floats

# What little sets these apart differs from face to face, so the network is never as sure as it says.
# Each hands this share of its chance to the other.
SHARES = {"へヘ": 0.4, "べベ": 0.4, "ぺペ": 0.4, "ー一": 0.25}
SHARES |= dict.fromkeys(["カ力", "ロ口", "ニ二", "エ工", "タ夕", "ハ八"], 0.02)
_PAIRS = np.array([[CLASS_OF[char] for char in pair] for pair in SHARES])
_SHARE = np.array(list(SHARES.values()), np.float32)

NO_INK = (BLANK, SPACE)
PLAUSIBLE = 1e-3  # of a frame's best class; below it a class is not tried, so plain print is never overruled
PLAUSIBLE_IN_A_CODE = 0.3  # where a digit would replace a letter, or a letter a digit
PLAUSIBLE_IN_A_NUMBER = 0.8  # where a numeral would be added or dropped
_IS_DIGIT = np.array([char in "0123456789" for char in ALPHABET])
_IS_NUMERAL = _IS_DIGIT | [char == "一" for char in ALPHABET]  # the top stroke of 三 is a fair 一
_IS_LETTER = np.array([char.isascii() and char.isalpha() for char in ALPHABET])
_SHAPE = np.array([CLASS_OF[char] for char in ALPHABET.translate(str.maketrans("OoIl", "0011"))], np.int16)


def is_code(text: str) -> bool:
    """Whether a line is one run of capitals and digits, with a letter and a digit that are not each other's twins."""
    return bool(re.fullmatch(r" *(?=.*[2-9])(?=.*[A-HJ-NP-Z])[A-Z\d-]{4,} *", text))


@compiled
def share_between_twins(chances: Floats) -> Floats:
    """(frames, classes), in place."""
    for frame in range(len(chances)):
        for pair, (first, second) in enumerate(_PAIRS):
            moved = (chances[frame, first] - chances[frame, second]) * _SHARE[pair]
            chances[frame, first] -= moved
            chances[frame, second] += moved
    return chances


@compiled
def may_replace(best: int, other: int, odds: float) -> bool:
    """Whether context may choose class `other`, which the pixels make `odds` times as likely as `best`."""
    if (best in NO_INK and _IS_NUMERAL[other]) or (_IS_NUMERAL[best] and other in NO_INK):
        return odds >= PLAUSIBLE_IN_A_NUMBER
    across = (_IS_DIGIT[best] and _IS_LETTER[other]) or (_IS_LETTER[best] and _IS_DIGIT[other])
    return odds >= (PLAUSIBLE_IN_A_CODE if across and _SHAPE[best] != _SHAPE[other] else PLAUSIBLE)
