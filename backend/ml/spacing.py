"""Characters take room. Two that peak almost together are usually one, read twice or by its halves: 紫 as 紫糸."""

import numpy as np

from yomitori.jit import compiled
from yomitori.ml.alphabet import ALPHABET

# The odds that a pair is real, by the narrower of the two, if they peak 0, 1 or 2 frames apart.
_ODDS = np.array(
    [
        [1, 1, 1],  # marks
        [0.3, 0.3, 1],  # letters and digits
        [0.03, 0.03, 1],  # kana
        [0.03, 0.03, 0.1],  # kanji
    ]
)
_BREADTH = np.array([char.isalnum() + ("ぁ" <= char <= "ヶ") + 2 * (char >= "一") for char in ALPHABET], np.int8)


@compiled
def room_for(first: int, second: int, frames_apart: int) -> float:
    """The factor for class `second` following class `first` so closely."""
    if frames_apart >= _ODDS.shape[1]:
        return 1.0
    return float(_ODDS[min(_BREADTH[first], _BREADTH[second]), frames_apart])
