"""A slow, obvious decoder that follows docs/formats.md and shares no code with the package. It trusts its input."""

import zlib
from collections import deque
from functools import cache
from importlib.resources import files
from io import BytesIO

import numpy as np

ONE, END, BLOCK = 2**24, 8191, 2**20
H = [sixty_fourths * ONE // 64 for sixty_fourths in (11, 14, 14, 7, 9, 5, 4)]
R = [sixty_fourths * ONE // 64 for sixty_fourths in (2, 6, 14, 22, 28, 32, 40)]


class Bits:
    def __init__(self, data):
        self.digits, self.at = "".join(f"{byte:08b}" for byte in data), 0

    def take(self, width):
        """Zeros come after the end."""
        self.at += width
        return int("0" + self.digits[self.at - width : self.at].ljust(width, "0"), 2)


class Node:
    def __init__(self, weight, symbol=None, children=()):
        self.weight, self.symbol, self.children, self.parent = weight, symbol, list(children), None
        for child in children:
            child.parent = self


class Tree:
    """`nodes` is in the order of their numbers; a node's `children` are for bits 0 and 1."""

    def __init__(self, weights):
        self.leaves = {symbol: Node(weight, symbol) for symbol, weight in weights.items()}
        leaves, inner, taken = deque(sorted(self.leaves.values(), key=lambda n: (n.weight, n.symbol))), deque(), []
        while leaves or inner:
            taken.append((leaves if leaves and (not inner or leaves[0].weight <= inner[0].weight) else inner).popleft())
            if len(taken) % 2 == 0:
                inner.append(Node(taken[-2].weight + taken[-1].weight, children=taken[-2:]))
        self.nodes = taken[::-1]

    def read(self, bits):
        node = self.nodes[0]
        while node.children:
            node = node.children[bits.take(1)]
        return node.symbol

    def count(self, symbol):
        node = self.leaves[symbol]
        while node.parent:
            first = next(other for other in self.nodes if other.weight == node.weight)
            if first not in (node, node.parent):
                self._swap(node, first)
            node.weight += 1
            node = node.parent
        node.weight += 1

    def _swap(self, a, b):
        for row_a, row_b in ((self.nodes, self.nodes), (a.parent.children, b.parent.children)):
            at_a, at_b = row_a.index(a), row_b.index(b)
            row_a[at_a], row_b[at_b] = b, a
        a.parent, b.parent = b.parent, a.parent


class FgkTree(Tree):
    def __init__(self):
        super().__init__({None: 0})

    def learn(self, byte):
        if byte not in self.leaves:
            old = self.leaves[None]
            self.leaves[None], self.leaves[byte] = old.children = [Node(0), Node(0, byte)]
            self.nodes += old.children[::-1]
            for child in old.children:
                child.parent = old
        self.count(byte)


def fgk(payload, size):
    bits, tree, content = Bits(payload), FgkTree(), bytearray()
    for _ in range(size):
        byte = tree.read(bits)
        content.append(bits.take(8) if byte is None else byte)
        tree.learn(content[-1])
    return bytes(content)


@cache
def prior():
    """What each symbol stands for, the unigrams' shares by model, and {(model, *history): {symbol: share}}."""
    content = (files("yomitori") / "models" / "prior-1.bin").read_bytes()
    numbers = [int.from_bytes(content[at : at + 3], "big") for at in range(0, len(content), 3)]
    pieces = [bytes([byte]) for byte in range(256)] + [chr(number).encode() for number in numbers[:7935]]
    lists, waiting = {}, deque((model,) for model in range(7))
    for number in numbers[7935:]:
        symbol, q = number >> 11, number % 512
        lists.setdefault(waiting[0], {})[symbol] = min(((16 + q % 16) << (q // 16)) >> 4, ONE)
        if number >> 10 & 1:
            waiting.append((*waiting[0], symbol))
        if number >> 9 & 1:
            waiting.popleft()
    return pieces, np.array([list(lists[model,].values()) for model in range(7)], np.int64), lists


class Mixture:
    def __init__(self):
        self.t, self.trust, self.habit, self.reliance = [10], list(H), list(H), list(R)

    def weigh(self):
        _, unigrams, lists = prior()
        t, i, votes = self.t, len(self.t), np.zeros(8192, np.int64)
        self.longest = 0
        for p in [p for p in range(1, i) if t[p - 1] == t[i - 1]][-64:]:
            length = max(n for n in range(1, min(p, 6) + 1) if t[p - n : p] == t[i - n :])
            votes[t[p]] += 8 ** (length - 1)
            self.longest = max(self.longest, length)
        a = self.reliance[self.longest] if self.longest else 0
        b = (ONE - a) * self.reliance[0] // ONE if i > 1 else 0
        self.matched = a * ONE // max(votes.sum(), 1) * votes
        self.counted = b * ONE // max(i - 1, 1) * np.bincount(np.array(t[1:], int), minlength=8192)
        self.context, self.base = np.zeros_like(unigrams), np.zeros_like(unigrams)
        for m in range(7):
            scale = (ONE - a - b) * self.trust[m] // ONE
            for n in range(min(i, 5), 0, -1):
                shares = lists.get((m, *t[i - n :]), {})
                for symbol, share in shares.items():
                    self.context[m, symbol] += scale * share
                scale = scale * (ONE - sum(shares.values())) // ONE
            self.base[m] = scale * unigrams[m]
        specific = self.matched + self.context.sum(0)
        if 10 not in t[1:]:
            specific[10] //= 16
        return specific, specific + self.counted + self.base.sum(0)

    def learn(self, x):
        given = ((self.context[:, x] + self.base[:, x]) // 4096 + 1).tolist()
        g, c, matched = sum(given), int(self.counted[x]) // 4096, int(self.matched[x]) // 4096
        self._rely(0, c * ONE // (c + g))
        if self.longest:
            self._rely(self.longest, matched * ONE // (matched + c + g))
        for m in range(7):
            credit = given[m] * ONE // g
            self.habit[m] = (60 * self.habit[m] + 4 * credit) // 64
            recent = self.habit[m] if x == 10 else (3 * credit + self.habit[m]) // 4
            self.trust[m] = (15 * recent + H[m]) // 16
        self.t.append(x)

    def _rely(self, k, credit):
        self.reliance[k] = (248 * self.reliance[k] + 7 * credit + R[k]) // 256


def primed(payload):
    def read(weights):
        return Tree({leaf: (int(w) >> 16) + 1 for leaf, w in enumerate(weights)}).read(bits)

    bits, mixture = Bits(payload), Mixture()
    while True:
        specific, weight = mixture.weigh()
        is_favourite = specific > weight.sum() // 128
        favourites, groups = np.flatnonzero(is_favourite), np.where(is_favourite, 0, weight).reshape(64, 128)
        leaf = read([*groups.sum(1), *weight[favourites]])
        symbol = int(favourites[leaf - 64]) if leaf >= 64 else 128 * leaf + read(groups[leaf])
        if symbol == END or bits.at > len(bits.digits):
            return b"".join(prior()[0][symbol] for symbol in mixture.t[1:])
        mixture.learn(symbol)


def log(x):
    return (x * x).bit_length() - 1


def column(bits, size):
    def read(name):
        if trees[name].nodes[0].weight >= 4096:
            trees[name] = Tree({symbol: (leaf.weight + 1) // 2 for symbol, leaf in trees[name].leaves.items()})
        symbol = trees[name].read(bits)
        trees[name].count(symbol)
        return symbol

    first = {4 * r + e: 1 + 64 // ((3 if r == 15 else r + 2) * (e + 1) ** 2) for r in range(16) for e in range(4)}
    trees = {context: Tree(first) for context in range(18)}
    trees |= {name: Tree({s: 1 + 64 // (s + 4) for s in range(n)}) for name, n in (("rank", 241), ("length", 47))}
    queue, held, time, scatter = [(-1000 - v, v) for v in range(256)], (-1256, 256), 0, 512
    seen, spacing, repeats, values = [0] * 257, [320] * 257, [0] * 257, []
    while len(values) < size:
        r, e = divmod(read(2 * (scatter >> 7) + (repeats[queue[0][1]] >= 12)), 4)
        rank, length = r + (read("rank") if r == 15 else 0), e + 1
        if e == 3:
            s = read("length")
            length += s if s < 32 else 2 ** (s - 27) + bits.take(s - 27)
        _, v = queue.pop(rank)
        queue = sorted([*queue, held], reverse=True)
        values += [v] * length
        time += 1
        spacing[v] = (3 * spacing[v] + 32 * log(min(time - seen[v], 1023))) >> 2
        seen[v] = time
        held = (16 * time - (spacing[v] ** 2 >> 8) // min(length, 4), v)
        repeats[v] = (repeats[v] + 16 * min(length - 1, 3)) >> 1
        scatter = (15 * scatter + 48 * (2 * log(min(rank + 1, 16)) + 6 - log(min(length, 8)))) >> 4
    return values


def bwt(payload, size):
    letters = b"yeiaouhrlnmsdtgckvbpfwjqxz"
    order = sorted(range(256), key=lambda byte: (letters + letters.upper() + bytes(range(256))).index(byte))
    bits, content = Bits(payload), bytearray()
    while n := min(size - len(content), BLOCK):
        before = column(bits, n)
        row = bits.take(n.bit_length())
        before.insert(row, -1)
        shorter = sorted(range(n + 1), key=before.__getitem__)  # for each suffix, the one without its first value
        for _ in range(n):
            row = shorter[row]
            content.append(order[before[row]])
    return bytes(content)


def varint(source):
    byte = source.read(1)[0]
    return byte if byte < 128 else byte - 128 + 128 * varint(source)


def classic(data):
    return fgk(data[4:], int.from_bytes(data[:4], "big"))


def message(data):
    if data[:1] != b"\0":
        return primed(data)
    method, source = data[1:2], BytesIO(data[2:])
    if method == b"S":
        return source.read()
    size = varint(source)
    return primed(source.read()) if method == b"P" else {b"B": bwt, b"F": fgk}[method](source.read(), size)


def file(data):
    source, content, size = BytesIO(data), b"", None
    assert source.read(5) == b"\0YMT\1"
    while size != 0:
        size = varint(source)
        content += message(source.read(size))
        assert source.read(4) == zlib.crc32(content).to_bytes(4, "big")
    return content
