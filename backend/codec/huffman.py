"""Huffman trees on flat arrays: building one, coding with it, and the FGK update.

Nodes are numbered from the root, 0, in order of falling weight. Siblings are neighbours: the odd one is reached by a
1 bit and the even one after it by a 0. That order is the sibling property, which makes the tree a Huffman tree.
"""

from typing import Any

import numpy as np

from yomitori.codec.bits import peek, put
from yomitori.codec.jit import Array, kernel

MAX_SYMBOLS = 512
LEAF = 2 * MAX_SYMBOLS  # a node's `content` is its first child, or LEAF + its symbol
TREE = np.dtype(
    [
        ("size", np.int64),
        ("weight", np.int64, LEAF),
        ("content", np.uint16, LEAF),
        ("parent", np.uint16, LEAF),
        ("leaf", np.uint16, MAX_SYMBOLS),  # by symbol
        ("keys", np.int64, MAX_SYMBOLS),  # scratch space for `build`
        ("queue", np.int64, MAX_SYMBOLS),
    ],
    align=True,
)
Tree = Any  # a record of TREE


@kernel
def place(tree: Tree, node: int, content: int) -> None:
    tree.content[node] = content
    if content >= LEAF:
        tree.leaf[content - LEAF] = node
    else:
        tree.parent[content] = tree.parent[content + 1] = node


@kernel
def build(tree: Tree, weights: Array, count: int) -> None:
    """Huffman's algorithm for the first `count` weights. Ties go to leaves, and among them to the lower symbol."""
    keys, queue = tree.keys, tree.queue
    for symbol in range(count):
        keys[symbol] = weights[symbol] * MAX_SYMBOLS + symbol
    for symbol in range(count):  # sorting by rank has no branches, which wins at these sizes
        key, rank = keys[symbol], 0
        for other in range(count):
            rank += keys[other] < key
        queue[rank] = key

    tree.size = 2 * count - 1
    taken, pair = 0, tree.size - 2  # `pair` is the oldest two siblings that have no parent yet
    for node in range(tree.size - 1, -1, -1):
        joined = tree.weight[pair] + tree.weight[pair + 1] if pair > node else -1
        if taken < count and (joined < 0 or queue[taken] // MAX_SYMBOLS <= joined):
            tree.weight[node] = queue[taken] // MAX_SYMBOLS
            place(tree, node, LEAF + queue[taken] % MAX_SYMBOLS)
            taken += 1
        else:
            tree.weight[node] = joined
            place(tree, node, pair)
            pair -= 2


@kernel
def write(tree: Tree, symbol: int, words: Array, position: int) -> int:
    """Weights that sum to less than 2**40 keep a code within the 63 bits that `put` takes."""
    node, code, width = tree.leaf[symbol], 0, 0
    while node:
        code |= (node & 1) << width
        width += 1
        node = tree.parent[node]
    return put(words, position, code, width)


@kernel
def read(tree: Tree, words: Array, position: int) -> tuple[int, int]:
    """The next symbol, and the position after it."""
    window, unread, content = peek(words, position, 63), 63, tree.content[0]
    while content < LEAF:
        unread -= 1
        content = tree.content[content + (~window >> unread & 1)]
    return content - LEAF, position + 63 - unread


@kernel
def increment(tree: Tree, symbol: int) -> None:
    """FGK: on the way to the root, each node first changes places with the first node of its weight."""
    weights, node = tree.weight, tree.leaf[symbol]
    while node:
        weight = weights[node]
        if weights[np.uint16(node - 1)] == weight:
            leader = first_of_weight(weights, node)
            if leader != tree.parent[node]:
                content = tree.content[node]
                place(tree, node, tree.content[leader])
                place(tree, leader, content)
                node = np.uint16(leader)
        weights[node] = weight + 1
        node = tree.parent[node]
    weights[0] += 1


@kernel
def first_of_weight(weights: Array, node: int) -> int:
    """Gallops, since evenly spread input gives hundreds of nodes the same weight."""
    weight, first, stride = weights[node], node - 1, 1
    while stride <= first and weights[first - stride] == weight:
        first -= stride
        stride *= 4
    while stride > 1:
        stride >>= 1
        if stride <= first and weights[first - stride] == weight:
            first -= stride
    return first
