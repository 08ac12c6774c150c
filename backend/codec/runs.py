"""Codes a block-sorted column as runs: each is the rank of its byte in a queue, and a length.

The queue is move-to-front with a delay: a byte that comes back seldom rejoins it some way from the front. Rank and
length are one symbol of an FGK tree, chosen by how scattered the last runs were and how long the front byte's are.
"""

from typing import Any

import numpy as np

from yomitori.codec import bits
from yomitori.codec.bits import FAILED, peek, put
from yomitori.codec.huffman import MAX_SYMBOLS, TREE, Tree, build, increment, read, write
from yomitori.codec.jit import Array, kernel

RANKS, LENGTHS = 16, 4  # that a symbol tells apart; the last of each is an escape
PLAIN_LENGTHS = 32  # beyond these, an escaped length is a width and raw bits
RANK_TREE, LENGTH_TREE, CONTEXT_TREES, TREE_COUNT = 0, 1, 2, 2 + 2 * 9
HALVE_AT = 4096
NO_BYTE = 256
LOG = np.array([0, *((number * number).bit_length() - 1 for number in range(1, 1024))], np.uint8)  # 2 log2, floored

MODEL = np.dtype(
    [
        ("time", np.int64),  # runs so far
        ("scatter", np.int64),
        ("held", np.int64),  # the last run's entry, kept out of the queue since its byte cannot come next
        ("queue", np.int64, 256),  # priority * 512 + byte, falling
        ("seen", np.int64, 257),
        ("spacing", np.int64, 257),  # a running mean of the logarithm of the time between a byte's runs
        ("repeats", np.int64, 257),  # a running mean of how long they are
        ("weights", np.int64, MAX_SYMBOLS),  # scratch space
    ]
)
Model = Any  # a record of MODEL


def encode(column: Array, words: Array, position: int, ends: Array) -> int:
    """Gives the position after the column, or FAILED once `words` is full. Notes in `ends` where each run ends."""
    return _write_runs(*_start(), column, words, position, ends)


def decode(words: Array, position: int, end: int, column: Array) -> int:
    return _read_runs(*_start(), words, position, end, column)


def _start() -> tuple[Model, Array]:
    model = np.zeros(1, MODEL)[0]
    model["scatter"], model["held"] = 512, (-1000 - NO_BYTE) * 512 + NO_BYTE
    model["queue"] = (-1000 - np.arange(256)) * 512 + np.arange(256)
    model["spacing"] = 5 * 64
    return model, np.zeros(TREE_COUNT, TREE)


@kernel
def _plant(model: Model, tree: Tree, index: int) -> None:
    count = 257 - RANKS if index == RANK_TREE else PLAIN_LENGTHS + 15 if index == LENGTH_TREE else RANKS * LENGTHS
    for symbol in range(count):
        rank, extra = divmod(symbol, LENGTHS)
        rarity = symbol + 4 if index < CONTEXT_TREES else (rank + 2 if rank < RANKS - 1 else 3) * (extra + 1) ** 2
        model.weights[symbol] = 1 + 64 // rarity
    build(tree, model.weights, count)


@kernel
def _halve(model: Model, tree: Tree) -> None:
    count = (tree.size + 1) // 2
    for symbol in range(count):
        model.weights[symbol] = (tree.weight[tree.leaf[symbol]] + 1) // 2
    build(tree, model.weights, count)


@kernel
def _tree(model: Model, trees: Array, index: int) -> Tree:
    """Trees are planted on first use, which spares a short text the cost of most."""
    tree = trees[index]
    if not tree.size:
        _plant(model, tree, index)
    elif tree.weight[0] >= HALVE_AT:
        _halve(model, tree)
    return tree


@kernel
def _context(model: Model) -> int:
    return CONTEXT_TREES + 2 * (model.scatter >> 7) + (model.repeats[model.queue[0] & 511] >= 12)


@kernel
def _rank(model: Model, byte: int) -> int:
    for rank in range(RANKS):
        if model.queue[rank] & 511 == byte:
            return rank
    found = 0
    for rank in range(RANKS, 256):  # without an early exit, this compiles to vector instructions
        found += rank * (model.queue[rank] & 511 == byte)
    return found


@kernel
def _advance(model: Model, rank: int, length: int) -> None:
    """Swaps the run's entry for the held one, then notes the run; docs/formats.md gives the sums."""
    queue, byte, at, held = model.queue, model.queue[rank] & 511, rank, model.held
    while at >= 8 and queue[np.uint32(at - 8)] < held:  # in strides, for binary data, whose ranks are high
        for step in range(8):
            queue[np.uint32(at - step)] = queue[np.uint32(at - step - 1)]
        at -= 8
    while at > 0 and queue[np.uint32(at - 1)] < held:
        queue[np.uint32(at)] = queue[np.uint32(at - 1)]
        at -= 1
    while at < 255 and queue[np.uint32(at + 1)] > held:
        queue[np.uint32(at)] = queue[np.uint32(at + 1)]
        at += 1
    queue[at] = held

    model.time += 1
    gap = LOG[min(model.time - model.seen[byte], 1023)]
    spacing = (3 * model.spacing[byte] + 32 * gap) >> 2
    model.held = (16 * model.time - (spacing * spacing >> 8) // min(length, 4)) * 512 + byte
    model.seen[byte], model.spacing[byte] = model.time, spacing
    model.repeats[byte] = (model.repeats[byte] + 16 * min(length - 1, 3)) >> 1
    surprise = 2 * LOG[min(rank + 1, 16)] + 6 - LOG[min(length, 8)]
    model.scatter = (15 * model.scatter + 48 * surprise) >> 4


@kernel
def _write_symbol(model: Model, trees: Array, index: int, symbol: int, words: Array, position: int) -> int:
    tree = _tree(model, trees, index)
    position = write(tree, symbol, words, position)
    increment(tree, symbol)
    return position


@kernel
def _read_symbol(model: Model, trees: Array, index: int, words: Array, position: int) -> tuple[int, int]:
    tree = _tree(model, trees, index)
    symbol, position = read(tree, words, position)
    increment(tree, symbol)
    return symbol, position


@kernel
def _write_runs(model: Model, trees: Array, column: Array, words: Array, position: int, ends: Array) -> int:
    start, room = 0, bits.room(words)
    while start < len(column):
        byte, length = column[start], 1
        while start + length < len(column) and column[np.uint32(start + length)] == byte:
            length += 1
        rank = _rank(model, byte)
        symbol = min(rank, RANKS - 1) * LENGTHS + min(length, LENGTHS) - 1
        position = _write_symbol(model, trees, _context(model), symbol, words, position)
        if rank >= RANKS - 1:
            position = _write_symbol(model, trees, RANK_TREE, rank - (RANKS - 1), words, position)
        if length >= LENGTHS:
            excess, width = length - LENGTHS, 0
            while excess >= PLAIN_LENGTHS and excess >> width > 1:
                width += 1
            symbol = PLAIN_LENGTHS + width - 5 if width else excess
            position = _write_symbol(model, trees, LENGTH_TREE, symbol, words, position)
            position = put(words, position, excess & (1 << width) - 1, width)
        if position > room:
            return FAILED
        if model.time < len(ends):
            ends[model.time] = position
        _advance(model, rank, length)
        start += length
    return position


@kernel
def _read_runs(model: Model, trees: Array, words: Array, position: int, end: int, column: Array) -> int:
    start = 0
    while start < len(column):
        symbol, position = _read_symbol(model, trees, _context(model), words, position)
        rank, length = symbol // LENGTHS, symbol % LENGTHS + 1
        if rank == RANKS - 1:
            excess, position = _read_symbol(model, trees, RANK_TREE, words, position)
            rank += excess
        if length == LENGTHS:
            excess, position = _read_symbol(model, trees, LENGTH_TREE, words, position)
            if excess >= PLAIN_LENGTHS:
                width = excess - PLAIN_LENGTHS + 5
                excess = 1 << width | peek(words, position, width)
                position += width
            length += excess
        byte = model.queue[rank] & 511
        if position > end or byte == NO_BYTE or length > len(column) - start:
            return FAILED
        for index in range(start, start + length):
            column[np.uint32(index)] = byte
        _advance(model, rank, length)
        start += length
    return position
