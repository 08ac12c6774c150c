"""The character language model: pruned n-grams for each of a few kinds of text, mixed by how well each fits so far.

All kinds share one trie, laid out order by order. The unigrams come first, at kind * len(ALPHABET) + token.
"""

from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from yomitori.jit import compiled
from yomitori.ml.alphabet import ALPHABET, CLASS_OF
from yomitori.ml.runtime import model_path

KINDS = ("menus", "japanese", "english", "receipts")
ORDER = 5
START = END = 0  # the token between lines
SPACE = CLASS_OF[" "]
LAST_ASCII = CLASS_OF["~"]
STEPS_PER_NAT = 12  # shares and back-offs are stored as bytes, in these steps below 1

_KIND_COUNT, _CONTEXT, _SIZE = len(KINDS), ORDER - 1, len(ALPHABET)
_SWITCH = 0.02  # the chance that the kind of text changes at any character
_LEVELS = np.exp(-np.arange(256) / STEPS_PER_NAT)

# The model cannot tell digits apart, so it can never prefer one price to another.
_DIGIT = CLASS_OF["0"]
_DIGITS_IN_PLAY = 3  # that share the token's chance; fewer than ten, since 0 and 1 are most often what is in doubt
TOKENS = np.arange(len(ALPHABET), dtype=np.uint16)
TOKENS[_DIGIT : _DIGIT + 10] = _DIGIT

# A context is, for each kind, the nodes of the last 1 to ORDER - 1 tokens (-1 where the trie lacks one).
Context = NDArray[np.int32]
Mix = NDArray[np.float64]


class Language(NamedTuple):
    token: NDArray[np.uint16]
    share: NDArray[np.uint8]
    backoff: NDArray[np.uint8]
    first_child: NDArray[np.uint32]  # one longer than the nodes that can have children


@cache
def language() -> Language:
    with np.load(model_path("language.npz")) as stored:
        first_child = np.cumsum(np.r_[np.uint32(len(KINDS) * len(ALPHABET)), stored["children"]], dtype=np.uint32)
        return Language(stored["token"], stored["share"], stored["backoff"], first_child)


def chances_alone() -> NDArray[np.float64]:
    """Of each class in Japanese, with no context."""
    return _LEVELS[language().share[: 2 * _SIZE]].reshape(2, -1).mean(0)[TOKENS]


@compiled
def start_states(count: int) -> tuple[Context, Mix]:
    contexts, mixes = np.empty((count, _KIND_COUNT, _CONTEXT), np.int32), np.empty((count, _KIND_COUNT))
    _restart(contexts[0])
    mixes[0] = 1 / _KIND_COUNT
    return contexts, mixes


@compiled
def _restart(context: Context) -> None:
    for kind in range(_KIND_COUNT):
        context[kind] = -1
        context[kind, 0] = kind * _SIZE + START


@compiled
def _child(model: Language, node: int, token: int) -> int:
    low, high = np.int64(model.first_child[node]), np.int64(model.first_child[node + 1])
    while low < high:
        middle = (low + high) >> 1
        if model.token[middle] == token:
            return int(middle)
        if model.token[middle] < token:
            low = middle + 1
        else:
            high = middle
    return -1


@compiled
def advance(model: Language, contexts: Context, mixes: Mix, before: int, after: int, char: int) -> float:
    """The chance of class `char` in state `before`; writes the state that follows to `after`, which may be the same.

    Japanese has no spaces in print to learn from: one starts a new phrase, and is given as 0 for "no opinion".
    """
    if char == SPACE and contexts[before, 0, 0] > LAST_ASCII:
        _restart(contexts[after])
        mixes[after] = mixes[before]
        return 0.0
    token, total = TOKENS[char], 0.0
    for kind in range(_KIND_COUNT):
        node = kind * _SIZE + int(token)
        chance = _LEVELS[model.share[node]]
        for order in range(_CONTEXT):
            history = contexts[before, kind, order]
            contexts[after, kind, order] = node
            if history >= 0:
                node = _child(model, history, token) if node >= 0 else -1
                chance = chance * _LEVELS[model.backoff[history]] + (_LEVELS[model.share[node]] if node >= 0 else 0)
            else:
                node = -1
        mixes[after, kind] = mixes[before, kind] * chance
        total += mixes[after, kind]
    for kind in range(_KIND_COUNT):
        mixes[after, kind] = mixes[after, kind] / total * (1 - _SWITCH) + _SWITCH / _KIND_COUNT
    return total / _DIGITS_IN_PLAY if token == _DIGIT else total
