"""Classic adaptive Huffman coding of bytes (Faller, Gallager and Knuth), from a tree that starts empty."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from yomitori.codec import bits, huffman
from yomitori.codec.bits import FAILED, Coded, Step, peek, put
from yomitori.codec.errors import damaged
from yomitori.codec.huffman import LEAF, Tree, increment, place, read, write
from yomitori.codec.jit import Array, kernel

NYT = 256  # "not yet transmitted": the leaf of weight 0 that announces a new byte


@dataclass(frozen=True, slots=True)
class Node:
    """`children` index the tree's nodes, for bits 0 and 1. The leaf that has no `byte` is NYT."""

    weight: int
    byte: int | None
    children: list[int]


def encode(data: bytes) -> Coded:
    words, position = _encode(data, bits.NO_ENDS)
    return Coded(bits.to_bytes(words, position), position)


def decode(payload: bytes, size: int) -> bytes:
    end = 8 * len(payload)
    if size > end:  # every byte takes a bit at least
        raise damaged("its stated length is more than it can hold")
    words, data = bits.to_words(payload), np.empty(size, np.uint8)
    bits.check_end(words, _read_bytes(_empty_tree(), words, end, data), end)
    return data.tobytes()


def steps(data: bytes) -> list[Step]:
    ends = np.empty(len(data), np.int64)
    codes = bits.to_codes(_encode(data, ends)[0], ends)
    return [Step(bits.byte_name(byte), 1, code) for byte, code in zip(data, codes, strict=True)]


def trees(data: bytes) -> Iterator[list[Node]]:
    """The tree after each byte: the root first, then by falling weight."""
    tree = _empty_tree()
    for byte in data:
        _learn(tree, byte)
        size = tree["size"]
        yield [
            Node(weight, None, [content + 1, content])
            if content < LEAF
            else Node(weight, None if content == LEAF + NYT else content - LEAF, [])
            for weight, content in zip(tree["weight"][:size].tolist(), tree["content"][:size].tolist(), strict=True)
        ]


def _empty_tree() -> Tree:
    tree = np.zeros(1, huffman.TREE)[0]
    tree["size"], tree["content"][0] = 1, LEAF + NYT
    return tree


def _encode(data: bytes, ends: Array) -> tuple[Array, int]:
    # FGK spends less than 2 bits a byte more than a static code's 8, and the NYT leaf costs 1 at most.
    words = bits.blank_words(11 * len(data) + 256 * 64)
    position = _write_bytes(_empty_tree(), np.frombuffer(data, np.uint8), words, ends)
    assert position != FAILED
    return words, position


@kernel
def _learn(tree: Tree, byte: int) -> None:
    if not tree.leaf[byte]:
        first = tree.size
        tree.size += 2
        place(tree, first - 1, first)
        place(tree, first, LEAF + byte)
        place(tree, first + 1, LEAF + NYT)
    increment(tree, byte)


@kernel
def _write_bytes(tree: Tree, data: Array, words: Array, ends: Array) -> int:
    position, room = 0, bits.room(words)
    for index in range(len(data)):
        byte = data[index]
        if tree.leaf[byte]:
            position = write(tree, byte, words, position)
        else:
            position = put(words, write(tree, NYT, words, position), byte, 8)
        if position > room:
            return FAILED
        _learn(tree, byte)
        if index < len(ends):
            ends[index] = position
    return position


@kernel
def _read_bytes(tree: Tree, words: Array, end: int, data: Array) -> int:
    position = 0
    for index in range(len(data)):
        byte, position = read(tree, words, position)
        if byte == NYT:
            byte = peek(words, position, 8)
            position += 8
            if tree.leaf[byte]:
                return FAILED
        if position > end:
            return FAILED
        data[index] = byte
        _learn(tree, byte)
    return position
