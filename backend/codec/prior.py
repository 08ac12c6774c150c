"""What `primed` knows before it has seen anything: an alphabet, and several n-gram models over it in one trie.

The file is part of the format and can never change: a better prior is a new file under a new method letter.
"""

from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

import numpy as np

from yomitori.codec.jit import Array

PATH = Path(__file__).parents[1] / "models" / "prior-1.bin"
SHA256 = "999f25c79d43d3d63ec4f3b860a71a9d859bd439d55d82f1d83fc38d9460ada4"

SYMBOLS = 8192  # the 256 bytes, then characters, then END
END = SYMBOLS - 1
CHARACTERS = END - 256
GROUPS, MEMBERS = 64, 128  # the symbols in order, cut into groups
MODELS = 7
ONE = 1 << 24  # a probability of 1

# An n-gram takes 24 bits: its last symbol, two flags, and its share as an index into SHARES.
SYMBOL_SHIFT, HAS_LONGER, LAST_OF_LIST = 11, 1 << 10, 1 << 9
SHARES = np.array([min((16 + index % 16) << index // 16 >> 4, ONE) for index in range(512)], np.uint32)


class Trie(NamedTuple):
    """N-grams breadth first; model m's unigram s is node `m * SYMBOLS + s`."""

    symbols: Array
    shares: Array
    longer: Array  # the n-grams that continue node i are those from longer[i] up to longer[i + 1]
    group_shares: Array  # by model and group, the sum of the unigrams' shares


class Alphabet(dict[int, str]):
    """Spells any bytes: a known character is one symbol, and anything else a symbol for each byte."""

    def __init__(self, characters: str) -> None:
        super().__init__({byte: chr(byte) for byte in range(128)})
        self.update({ord(character): chr(symbol) for symbol, character in enumerate(characters, 256)})
        self.pieces = [*(bytes([byte]) for byte in range(256)), *map(str.encode, characters)]

    def __missing__(self, code_point: int) -> str:
        return chr(code_point).encode(errors="surrogateescape").decode("latin-1")

    def spell(self, data: bytes) -> Array:
        return np.frombuffer(data.decode(errors="surrogateescape").translate(self).encode("utf-16-le"), "<u2")

    def join(self, symbols: Array) -> bytes:
        return b"".join(map(self.pieces.__getitem__, symbols.tolist()))


class Prior(NamedTuple):
    alphabet: Alphabet
    trie: Trie


def parse(content: bytes) -> Prior:
    high, middle, low = np.frombuffer(content, np.uint8).reshape(-1, 3).T.astype(np.uint32, order="C")
    code_points, entries = np.split(high << 16 | middle << 8 | low, [CHARACTERS])
    list_starts = np.flatnonzero(entries & LAST_OF_LIST != 0)[MODELS - 1 :].astype(np.uint32) + 1
    lists_before = np.zeros(len(entries) + 1, np.uint32)
    np.cumsum(entries & HAS_LONGER != 0, out=lists_before[1:])
    shares = SHARES[entries & 511]
    group_shares = shares[: MODELS * SYMBOLS].reshape(MODELS, GROUPS, MEMBERS).sum(2, np.int64)
    trie = Trie((entries >> SYMBOL_SHIFT).astype(np.uint16), shares, list_starts[lists_before], group_shares)
    return Prior(Alphabet("".join(map(chr, code_points.tolist()))), trie)


@cache
def load() -> Prior:
    content = PATH.read_bytes()
    if sha256(content).hexdigest() != SHA256:
        raise RuntimeError(f"{PATH} is damaged: reinstall yomitori.")
    return parse(content)
