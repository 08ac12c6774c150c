from collections import Counter

import numpy as np
import pytest

from training import ngrams

SIZE, ORDER, BOUNDARY = 7, 4, 0


@pytest.fixture(scope="module")
def symbols():
    rng = np.random.default_rng(0)
    words = [rng.integers(1, SIZE - 1, rng.integers(1, 7)) for _ in range(30)]
    return np.concatenate([[BOUNDARY, *words[index]] for index in rng.integers(0, 30, 200)])


def spell(levels):
    """Each level's n-grams as tuples."""
    spelt = [[()]]
    for level in levels:
        spelt.append([(*spelt[-1][h], s) for h, s in zip(level.history, level.symbol.tolist(), strict=True)])
    return spelt[1:]


def chance(table, history, symbol):
    share = table.get((*history, symbol), (0, 1))[0]
    return share + table.get(history, (0, 1))[1] * chance(table, history[1:], symbol) if history else share


def test_counts_match_a_plain_count(symbols):
    counts = ngrams.count(symbols, SIZE, ORDER, BOUNDARY)
    spelt = spell(counts)
    for n in range(2, ORDER + 1):
        windows = (tuple(symbols[at : at + n].tolist()) for at in range(len(symbols) - n + 1))
        expected = Counter(window for window in windows if BOUNDARY not in window[1:-1])
        assert list(zip(spelt[n - 1], counts[n - 1].count, strict=True)) == sorted(expected.items())
        assert [spelt[n - 2][index] for index in counts[n - 1].suffix] == [gram[1:] for gram in spelt[n - 1]]


@pytest.mark.parametrize("budget", [None, 0, 25, 10**6])
def test_every_history_gives_a_distribution_within_the_budget(symbols, budget):
    counts = ngrams.count(symbols, SIZE, ORDER, BOUNDARY)
    levels = ngrams.estimate(counts, budget)
    table = {
        gram: (share, backoff)
        for level, grams in zip(levels, spell(levels), strict=True)
        for gram, share, backoff in zip(grams, level.share, level.backoff, strict=True)
    }
    every = sum(len(level.count) for level in counts[1:])
    wanted = every if budget is None else min(budget, every)
    assert wanted - ORDER <= len(table) - SIZE <= wanted
    for history in [(), (6, 6), *table]:
        chances = [chance(table, history, symbol) for symbol in range(SIZE)]
        assert min(chances) > 0
        assert sum(chances) == pytest.approx(1)
