"""Suffix sorting in linear time, by induced sorting (SA-IS: Nong, Zhang and Chan, 2009).

A suffix is "rising" if it sorts before the next one, and a "valley" if it rises and the one before does not. Once the
valleys are in order, two scans place every other suffix; the valleys are ordered by the same method, on a text half
as long or less.
"""

import numpy as np

from yomitori.codec.jit import Array, kernel, signed


def sort(text: Array, alphabet_size: int) -> Array:
    """The starts of the suffixes of `text`, in order. The first is the empty suffix, at `len(text)`."""
    keys = np.empty(len(text) + 1, np.uint32)
    bounds = np.zeros(2 * alphabet_size + 3, np.uint32)
    valleys = np.empty(len(text) // 2 + 2, np.uint32)
    valleys = valleys[_classify(text, keys, bounds, valleys) :]
    order, cursors = np.empty(len(keys), np.uint32), np.empty_like(bounds)

    if len(valleys) > 2:
        _induce(keys, bounds, cursors, valleys, order)  # orders the valleys by their stretch up to the next one
        by_stretch, names = np.empty(len(valleys) + 1, np.uint32), np.empty(len(keys) // 2 + 1, np.uint32)
        distinct = _name(keys, order, valleys, by_stretch, names)
        all_differ = distinct == len(valleys) - 1
        valleys = by_stretch[:-1] if all_differ else valleys[sort(names[valleys[:-1] >> 1], distinct)]
    _induce(keys, bounds, cursors, valleys, order)
    return order


@kernel
def _classify(text: Array, keys: Array, bounds: Array, valleys: Array) -> int:
    """A key is 2 * (symbol + 1), plus 1 if the suffix rises. Fills `valleys` from the end; gives where they start."""
    following, start = 1, len(valleys) - 1
    keys[len(text)] = following
    bounds[following + 1] = 1
    for index in range(len(text) - 1, -1, -1):
        key = 2 * signed(text[index]) + 2
        key += key < following
        keys[np.uint32(index)] = key
        bounds[np.uint32(key + 1)] += 1
        valleys[np.uint32(start)] = index + 1
        start -= following & ~key & 1
        following = key
    for key in range(1, len(bounds)):
        bounds[key] += bounds[key - 1]
    return start + 1


@kernel
def _induce(keys: Array, bounds: Array, cursors: Array, valleys: Array, order: Array) -> None:
    order[:] = 0
    for key in range(len(bounds) - 1):
        cursors[key] = bounds[key + 1]
    for index in range(len(valleys) - 1, -1, -1):
        key = keys[valleys[index]]
        cursors[key] -= 1
        order[cursors[key]] = valleys[index]

    for key in range(len(bounds) - 1):
        cursors[key] = bounds[key + (key & 1)]
    for index in range(len(order)):
        if order[index]:
            before = np.uint32(order[index] - 1)
            key = keys[before]
            if not key & 1:
                order[cursors[key]] = before
                cursors[key] += 1
    for index in range(len(order) - 1, -1, -1):
        if order[index]:
            before = np.uint32(order[index] - 1)
            key = keys[before]
            if key & 1:
                cursors[key] -= 1
                order[cursors[key]] = before


@kernel
def _name(keys: Array, order: Array, valleys: Array, by_stretch: Array, names: Array) -> int:
    """Numbers the distinct stretches, the empty suffix's aside, into `names[valley // 2]`; gives how many there are."""
    found = 0
    for start in order:
        by_stretch[found] = start
        found += keys[start] & ~keys[np.uint32(max(start, 1) - 1)] & 1
    for index in range(len(valleys) - 1):
        names[valleys[index] >> 1] = valleys[index + 1] - valleys[index] + 1

    distinct, previous, previous_length = 0, by_stretch[0], 0
    for start in by_stretch[1:found]:
        length, same = signed(names[start >> 1]), 0
        if length == previous_length:
            while same < length and keys[np.uint32(start + same)] == keys[np.uint32(previous + same)]:
                same += 1
        distinct += same < length
        names[start >> 1] = distinct - 1
        previous, previous_length = start, length
    return distinct
