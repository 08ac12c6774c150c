"""Weighs every symbol that could come next, in integers alone, and learns from the one that does.

The weight is a sum over experts: the prior's n-gram models, the counts of the message's symbols, and what followed
earlier matches in the message. Each expert is trusted by how well it has been predicting.

`text` is a line feed and then the message's symbols; `at` is the index of the symbol in question.
"""

from typing import Any

import numpy as np

from yomitori.codec.jit import Array, kernel, signed
from yomitori.codec.prior import GROUPS, MEMBERS, MODELS, ONE, SYMBOLS, Trie

LINE_FEED = 10
LONGEST_HISTORY = 5
MATCHES_TRIED, LONGEST_MATCH = 64, 6
# For figures, menus, dishes, food, Japanese, English and receipts.
FIRST_HABIT = np.array([11, 14, 14, 7, 9, 5, 4]) * (ONE // 64)
FIRST_RELIANCE = np.array([2, 6, 14, 22, 28, 32, 40]) * (ONE // 64)  # on counts, then on matches by their length

MIXTURE = np.dtype(
    [
        ("trust", np.int64, MODELS),  # follows the last few symbols
        ("habit", np.int64, MODELS),  # follows the message
        ("reliance", np.int64, LONGEST_MATCH + 1),
        ("histories", np.int64, (MODELS, LONGEST_HISTORY)),  # trie nodes for the last 1, 2, ... symbols
        ("history_counts", np.int64, MODELS),
        ("counts", np.uint32, SYMBOLS),
        ("group_counts", np.int64, GROUPS),
        ("last_after", np.uint32, SYMBOLS),  # the latest index that follows each symbol
        # The prediction: what the longer n-grams and the matches give, and the scales of all the parts.
        ("specific", np.int64, SYMBOLS),
        ("group_specific", np.int64, GROUPS),
        ("scales", np.int64, (MODELS, LONGEST_HISTORY + 1)),  # by the length of the history
        ("count_scale", np.int64),
        ("match_scale", np.int64),
        ("longest", np.int64),
        ("match_count", np.int64),
        ("match_symbols", np.int64, MATCHES_TRIED),
        ("match_votes", np.int64, MATCHES_TRIED),
        ("given", np.int64, MODELS),  # scratch space
    ],
    align=True,
)
Mixture = Any  # a record of MIXTURE


def start() -> Mixture:
    mixture = np.zeros(1, MIXTURE)[0]
    mixture["trust"] = mixture["habit"] = FIRST_HABIT
    mixture["reliance"] = FIRST_RELIANCE
    mixture["histories"][:, 0] = np.arange(MODELS) * SYMBOLS + LINE_FEED
    mixture["history_counts"] = 1
    return mixture


@kernel
def weight(mixture: Mixture, trie: Trie, symbol: int) -> int:
    """The weights of all symbols sum to about ONE * ONE."""
    total = mixture.specific[symbol] + mixture.count_scale * mixture.counts[symbol]
    for model in range(MODELS):
        total += mixture.scales[model, 0] * trie.shares[np.uint32(model * SYMBOLS + symbol)]
    return total


@kernel
def group_weight(mixture: Mixture, trie: Trie, group: int) -> int:
    total = mixture.group_specific[group] + mixture.count_scale * mixture.group_counts[group]
    for model in range(MODELS):
        total += mixture.scales[model, 0] * trie.group_shares[model, group]
    return total


@kernel
def predict(mixture: Mixture, trie: Trie, text: Array, earlier: Array, at: int) -> None:
    for group in range(GROUPS):
        if mixture.group_specific[group]:
            mixture.group_specific[group] = 0
            for member in range(MEMBERS):
                mixture.specific[group * MEMBERS + member] = 0

    votes = _find_matches(mixture, text, earlier, at)
    on_matches = mixture.reliance[mixture.longest] if votes else 0
    on_counts = (ONE - on_matches) * mixture.reliance[0] // ONE if at > 1 else 0
    mixture.match_scale = on_matches * ONE // max(votes, 1)
    mixture.count_scale = on_counts * ONE // max(at - 1, 1)
    for match in range(mixture.match_count):
        _add(mixture, mixture.match_symbols[match], mixture.match_scale * mixture.match_votes[match])

    for model in range(MODELS):
        scale = (ONE - on_matches - on_counts) * mixture.trust[model] // ONE
        for length in range(mixture.history_counts[model], 0, -1):
            history, unshared = mixture.histories[model, length - 1], ONE
            for node in range(trie.longer[history], trie.longer[history + 1]):
                _add(mixture, trie.symbols[node], scale * trie.shares[node])
                unshared -= trie.shares[node]
            mixture.scales[model, length] = scale
            scale = scale * unshared // ONE
        mixture.scales[model, 0] = scale

    if not mixture.counts[LINE_FEED]:  # most messages are one line, whose end costs no symbol
        _add(mixture, LINE_FEED, mixture.specific[LINE_FEED] // 16 - mixture.specific[LINE_FEED])


@kernel
def learn(mixture: Mixture, trie: Trie, text: Array, earlier: Array, at: int) -> None:
    symbol = text[at]
    by_models = votes = 0
    for model in range(MODELS):
        mixture.given[model] = _follow(mixture, trie, model, symbol) // 4096 + 1
        by_models += mixture.given[model]
    for match in range(mixture.match_count):
        votes += mixture.match_votes[match] * (mixture.match_symbols[match] == symbol)
    by_counts = mixture.count_scale * mixture.counts[symbol] // 4096
    by_matches = mixture.match_scale * votes // 4096

    _rely(mixture, 0, by_counts * ONE // (by_counts + by_models))
    if mixture.longest:
        _rely(mixture, mixture.longest, by_matches * ONE // (by_matches + by_counts + by_models))
    for model in range(MODELS):
        credit = mixture.given[model] * ONE // by_models
        habit = (60 * mixture.habit[model] + 4 * credit) // 64
        mixture.habit[model] = habit
        trust = habit if symbol == LINE_FEED else (3 * credit + habit) // 4
        mixture.trust[model] = (15 * trust + FIRST_HABIT[model]) // 16

    mixture.counts[symbol] += 1
    mixture.group_counts[symbol // MEMBERS] += 1
    earlier[at] = mixture.last_after[text[at - 1]]
    mixture.last_after[text[at - 1]] = at


@kernel
def _add(mixture: Mixture, symbol: int, amount: int) -> None:
    mixture.specific[symbol] += amount
    mixture.group_specific[symbol >> 7] += amount


@kernel
def _find_matches(mixture: Mixture, text: Array, earlier: Array, at: int) -> int:
    """Each earlier place that follows the same symbol votes for what came there. Gives the sum of the votes."""
    place, count, longest, votes = signed(mixture.last_after[text[at - 1]]), 0, 0, 0
    while place and count < MATCHES_TRIED:
        length = 1
        while length < min(place, LONGEST_MATCH) and text[place - 1 - length] == text[at - 1 - length]:
            length += 1
        mixture.match_symbols[count], mixture.match_votes[count] = text[place], 1 << 3 * (length - 1)
        votes += mixture.match_votes[count]
        place, count, longest = signed(earlier[place]), count + 1, max(longest, length)
    mixture.match_count, mixture.longest = count, longest
    return votes


@kernel
def _follow(mixture: Mixture, trie: Trie, model: int, symbol: int) -> int:
    """Moves a model's histories on by `symbol`, and gives the weight that the model gave it."""
    node = model * SYMBOLS + symbol
    given, known = mixture.scales[model, 0] * trie.shares[node], mixture.history_counts[model]
    for length in range(1, LONGEST_HISTORY + 1):
        history = mixture.histories[model, length - 1]
        mixture.histories[model, length - 1], mixture.history_counts[model] = node, length
        node = _find(trie, history, symbol) if length <= known else 0
        if not node:  # then no longer n-gram has it either
            break
        given += mixture.scales[model, length] * trie.shares[node]
    return given


@kernel
def _find(trie: Trie, history: int, symbol: int) -> int:
    """The node that continues `history` with `symbol`, or 0."""
    node, count = signed(trie.longer[history]), signed(trie.longer[history + 1]) - trie.longer[history]
    while count > 1:
        half = count >> 1
        node += half * (trie.symbols[node + half] <= symbol)
        count -= half
    return node if count and trie.symbols[node] == symbol else 0


@kernel
def _rely(mixture: Mixture, index: int, credit: int) -> None:
    mixture.reliance[index] = (248 * mixture.reliance[index] + 7 * credit + FIRST_RELIANCE[index]) // 256
