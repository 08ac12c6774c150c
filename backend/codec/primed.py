"""A Huffman code built afresh for every symbol, from what the prior and the message so far predict.

A code over 8,192 symbols would be slow to build. So the first tree has a leaf for each favourite and one for each
group of the others, and a second tree tells a group's members apart. There is no length and no end mark: the last
byte is filled with the start of END's code.
"""

from typing import Any

import numpy as np

from yomitori.codec import bits, mixture, prior
from yomitori.codec.bits import FAILED, Coded, Step, peek
from yomitori.codec.errors import damaged
from yomitori.codec.huffman import MAX_SYMBOLS, TREE, Tree, build, read, write
from yomitori.codec.jit import Array, kernel
from yomitori.codec.mixture import LINE_FEED, Mixture, group_weight, learn, predict, weight
from yomitori.codec.prior import END, GROUPS, MEMBERS, Trie

FAVOURITE_SHARE = 128  # a favourite has more than one part in this many
COARSENING = 16  # bits dropped from the weights, which bounds the length of a code
LEAVES = np.dtype([("bar", np.int64), ("symbols", np.int64, MAX_SYMBOLS), ("weights", np.int64, MAX_SYMBOLS)])
Leaves = Any  # a record of LEAVES
Coder = tuple[Mixture, Trie, Tree, Leaves]


def encode(data: bytes, most_bytes: int) -> Coded | None:
    """None if it would take more than `most_bytes`."""
    words = bits.blank_words(8 * most_bytes)
    position = _encode(_spell(data), words, bits.NO_ENDS)
    return Coded(bits.to_bytes(words, position), position) if 0 <= position <= 8 * most_bytes else None


def decode(payload: bytes, most_bytes: int) -> bytes:
    text = np.empty(min(8 * len(payload), most_bytes + 1) + 1, np.uint16)  # every symbol takes a bit at least
    text[0] = LINE_FEED
    words, earlier = bits.to_words(payload), np.empty(len(text), np.uint32)
    count = _read_text(_start(), words, 8 * len(payload), text, earlier, bits.blank_words(0))
    bits.check_read(count)
    data = prior.load().alphabet.join(text[1 : count + 1])
    if len(data) > most_bytes:
        raise damaged("it holds more than its kind or its stated length allows")
    return data


def steps(data: bytes) -> list[Step]:
    text = _spell(data)
    words, ends = bits.blank_words(8 * len(data) + 8), np.empty(len(text) - 1, np.int64)
    _encode(text, words, ends)
    pieces = [prior.load().alphabet.pieces[symbol] for symbol in text[1:]]
    return [
        Step(piece.decode() if len(piece) > 1 else bits.byte_name(piece[0]), len(piece), code)
        for piece, code in zip(pieces, bits.to_codes(words, ends), strict=True)
    ]


def _spell(data: bytes) -> Array:
    return prior.load().alphabet.spell(b"\n" + data)


def _start() -> Coder:
    return mixture.start(), prior.load().trie, np.zeros(1, TREE)[0], np.zeros(1, LEAVES)[0]


def _encode(text: Array, words: Array, ends: Array) -> int:
    return _write_text(_start(), text.astype(np.uint16), np.empty(len(text), np.uint32), words, ends)


@kernel
def _build_first(coder: Coder) -> None:
    """Leaves are the groups, then the favourites in order."""
    mix, trie, tree, leaves = coder
    total = 0
    for group in range(GROUPS):
        leaves.weights[group] = group_weight(mix, trie, group)
        total += leaves.weights[group]
    bar, count = total // FAVOURITE_SHARE, GROUPS
    for group in range(GROUPS):
        if mix.group_specific[group] > bar:
            for symbol in range(group * MEMBERS, (group + 1) * MEMBERS):
                if mix.specific[symbol] > bar:
                    leaves.symbols[count], leaves.weights[count] = symbol, weight(mix, trie, symbol)
                    leaves.weights[group] -= leaves.weights[count]
                    count += 1
    leaves.bar = bar
    _build(tree, leaves, count)


@kernel
def _build_second(coder: Coder, group: int) -> None:
    mix, trie, tree, leaves = coder
    for member in range(MEMBERS):
        symbol = group * MEMBERS + member
        leaves.weights[member] = 0 if mix.specific[symbol] > leaves.bar else weight(mix, trie, symbol)
    _build(tree, leaves, MEMBERS)


@kernel
def _build(tree: Tree, leaves: Leaves, count: int) -> None:
    for leaf in range(count):
        leaves.weights[leaf] = (leaves.weights[leaf] >> COARSENING) + 1
    build(tree, leaves.weights, count)


@kernel
def _write_symbol(coder: Coder, symbol: int, words: Array, position: int) -> int:
    mix, _, tree, leaves = coder
    _build_first(coder)
    if mix.specific[symbol] > leaves.bar:
        leaf = GROUPS
        while leaves.symbols[leaf] != symbol:
            leaf += 1
        return write(tree, leaf, words, position)
    position = write(tree, symbol // MEMBERS, words, position)
    _build_second(coder, symbol // MEMBERS)
    return write(tree, symbol % MEMBERS, words, position)


@kernel
def _read_symbol(coder: Coder, words: Array, position: int) -> tuple[int, int]:
    _, _, tree, leaves = coder
    _build_first(coder)
    leaf, position = read(tree, words, position)
    if leaf >= GROUPS:
        return leaves.symbols[leaf], position
    _build_second(coder, leaf)
    member, position = read(tree, words, position)
    return leaf * MEMBERS + member, position


@kernel
def _write_text(coder: Coder, text: Array, earlier: Array, words: Array, ends: Array) -> int:
    """Gives the position after the last symbol, where END's code has been written too."""
    mix, trie, position = coder[0], coder[1], 0
    for at in range(1, len(text) + 1):
        predict(mix, trie, text, earlier, at)
        following = _write_symbol(coder, text[at] if at < len(text) else END, words, position)
        if at < len(text):
            position = following
            if position > bits.room(words):
                return FAILED
            if at <= len(ends):
                ends[at - 1] = position
            learn(mix, trie, text, earlier, at)
    return position


@kernel
def _read_text(coder: Coder, words: Array, end: int, text: Array, earlier: Array, padding: Array) -> int:
    """Gives the number of symbols; stops early if `text` is full."""
    mix, trie, position, at = coder[0], coder[1], 0, 1
    while position < end and at < len(text):
        predict(mix, trie, text, earlier, at)
        symbol, following = _read_symbol(coder, words, position)
        if symbol == END or following > end:
            _write_symbol(coder, END, padding, 0)
            left = end - position
            return at - 1 if left < 8 and peek(words, position, left) == peek(padding, 0, left) else FAILED
        text[at], position = symbol, following
        learn(mix, trie, text, earlier, at)
        at += 1
    return at - 1
