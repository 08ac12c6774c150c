"""N-gram models over arrays of symbols: counting, interpolated Kneser-Ney smoothing, and pruning to a budget.

A model is a trie with one Level to an order. The chance of symbol s after history h is

    p(s | h) = share(h s) + backoff(h) * p(s | h without its oldest symbol)

where a missing n-gram has a share of 0, a missing history a backoff of 1, and the unigrams' shares sum to 1.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

Indexes = NDArray[np.integer]
Floats = NDArray[np.floating]
Mask = NDArray[np.bool_]


@dataclass(frozen=True, slots=True)
class Counts:
    """The n-grams of one order, sorted by history and then by symbol. The unigrams are the whole alphabet."""

    history: Indexes  # the n-gram without its last symbol, as an index into the order below
    suffix: Indexes  # the n-gram without its first symbol, likewise
    symbol: Indexes
    count: Indexes


@dataclass(frozen=True, slots=True)
class Level:
    """The n-grams of one order that a model keeps, in the same order; `backoff` is each one's as a history."""

    history: Indexes
    symbol: Indexes
    share: Floats
    backoff: Floats


def count(symbols: Indexes, size: int, order: int, boundary: int) -> list[Counts]:
    """The n-grams of `symbols`, which are below `size`. `boundary` may begin or end an n-gram but not lie inside."""
    none = np.zeros(size, np.int32)
    levels = [Counts(none, none, np.arange(size), np.bincount(symbols, minlength=size))]
    ending_at = symbols.astype(np.int32)  # the n-gram that ends at each place
    ends = np.arange(1, len(symbols), dtype=np.int32)
    for _ in range(1, order):
        keys = ending_at[ends - 1].astype(np.int64) * size + symbols[ends]
        keys, inverse, counts = np.unique(keys, return_inverse=True, return_counts=True)
        suffix = np.empty(len(keys), np.int32)
        suffix[inverse] = ending_at[ends]
        levels.append(Counts(keys // size, suffix, keys % size, counts))
        ending_at[ends] = inverse
        ends = ends[(symbols[ends] != boundary) & (ends < len(symbols) - 1)] + 1
    return levels


def estimate(counts: list[Counts], budget: int | None = None) -> list[Level]:
    """A model of every unigram and, given a `budget`, no more than that many longer n-grams."""
    kept = [np.ones(len(level.count), bool) for level in counts]
    discounts = [_discounts(effective) for effective in _effective_counts(counts, kept)]
    shares, backoffs = _smooth(counts, kept, discounts)
    if budget is not None:
        kept = _most_useful(counts, shares, backoffs, budget)
        shares, backoffs = _smooth(counts, kept, discounts)
    levels, renumbered = [], np.zeros(1, np.int64)
    for level, keep, share, backoff in zip(counts, kept, shares, backoffs, strict=True):
        levels.append(Level(renumbered[level.history[keep]], level.symbol[keep], share[keep], backoff[keep]))
        renumbered = np.cumsum(keep) - 1
    return levels


def _effective_counts(counts: list[Counts], kept: list[Mask]) -> list[Indexes]:
    """Kneser-Ney's counts, revised for pruning: all the occurrences that a kept longer n-gram explains count as one."""
    effective = [level.count.copy() for level in counts]
    for shorter, longer, keep in zip(effective, counts[1:], kept[1:], strict=False):
        shorter -= np.bincount(longer.suffix[keep], longer.count[keep] - 1, len(shorter)).astype(np.int64)
    return effective


def _discounts(effective: Indexes) -> Floats:
    """Chen and Goodman's discounts for counts of 0, 1, 2, and 3 or more."""
    seen = np.bincount(np.minimum(effective, 5), minlength=6)[1:5] + 1
    times = np.arange(1, 4)
    discounts = times - (times + 1) * seen[0] / (seen[0] + 2 * seen[1]) * seen[1:] / seen[:-1]
    return np.concatenate([[0], np.clip(discounts, 0.5, times - 0.05)])


def _smooth(counts: list[Counts], kept: list[Mask], discounts: list[Floats]) -> tuple[list[Floats], list[Floats]]:
    shares: list[Floats] = []
    for level, effective, keep, discount in zip(counts, _effective_counts(counts, kept), kept, discounts, strict=True):
        totals = np.maximum(np.bincount(level.history, effective), 1)
        shares.append(keep * (effective - discount[np.minimum(effective, 3)]) / totals[level.history])
    shares[0] += (1 - shares[0].sum()) / len(shares[0])
    backoffs: list[Floats] = [
        1.0 - np.bincount(longer.history, share, len(level.count))
        for level, longer, share in zip(counts, counts[1:], shares[1:], strict=False)
    ]
    return shares, [*backoffs, np.ones(len(shares[-1]))]


def _most_useful(counts: list[Counts], shares: list[Floats], backoffs: list[Floats], budget: int) -> list[Mask]:
    """Ranks the n-grams by the bits that they would save on new text."""
    gains, shorter = [np.full(len(shares[0]), np.inf)], shares[0]
    for level, share, backoff in zip(counts[1:], shares[1:], backoffs, strict=False):
        without = backoff[level.history] * shorter[level.suffix]
        chance = share + without
        # Good-Turing: what was seen n times comes about n - 0.75 times in as much new text.
        gains.append((level.count - 0.75) * (np.log(chance / without) - share / chance))
        shorter = chance
    for order in range(len(counts) - 1, 1, -1):  # a kept n-gram needs its history and its suffix
        np.maximum.at(gains[order - 1], counts[order].history, gains[order])
        np.maximum.at(gains[order - 1], counts[order].suffix, gains[order])
    ranked = np.concatenate([np.zeros(0), *gains[1:]])
    least = -np.partition(-ranked, budget)[budget] if budget < len(ranked) else -np.inf
    return [gain > least for gain in gains]
