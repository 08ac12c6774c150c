"""Block sorting (Burrows and Wheeler), which gathers the bytes that come before like text into runs."""

from itertools import groupby

import numpy as np

from yomitori.codec import bits, runs, suffixes
from yomitori.codec.bits import FAILED, Coded, Step
from yomitori.codec.errors import damaged
from yomitori.codec.jit import Array, kernel

BLOCK_BYTES = 1 << 20

# Letters that follow like text sort together, which takes 1% off English.
_LETTERS = b"yeiaouhrlnmsdtgckvbpfwjqxz"
SORT_ORDER = bytes(dict.fromkeys(_LETTERS + _LETTERS.upper() + bytes(range(256))))
_TO_PLACES = bytes.maketrans(SORT_ORDER, bytes(range(256)))


def encode(data: bytes, most_bytes: int) -> Coded | None:
    """None if it would take more than `most_bytes`."""
    words, position = bits.blank_words(8 * most_bytes), 0
    for start in range(0, len(data), BLOCK_BYTES):
        position = _write_block(*_transform(data[start : start + BLOCK_BYTES]), words, position, bits.NO_ENDS)
        if not 0 <= position <= 8 * most_bytes:
            return None
    return Coded(bits.to_bytes(words, position), position)


def decode(payload: bytes, size: int) -> bytes:
    words, position, end = bits.to_words(payload), 0, 8 * len(payload)
    blocks = []
    for start in range(0, size, BLOCK_BYTES):  # so memory follows what has been decoded, not what `size` claims
        column = np.empty(min(size - start, BLOCK_BYTES), np.uint8)
        width = len(column).bit_length()
        position = runs.decode(words, position, end - width, column)
        bits.check_read(position)
        row = bits.peek(words, position, width)
        position += width
        if not 1 <= row <= len(column) or not _restore(column, row, *_links(column)):
            raise damaged("a block does not sort back into one text")
        blocks.append(column.tobytes().translate(SORT_ORDER))
    bits.check_end(words, position, end)
    return b"".join(blocks)


def steps(block: bytes) -> list[Step]:
    column, row = _transform(block)
    found = [(bits.byte_name(SORT_ORDER[place]), len(list(run))) for place, run in groupby(column.tolist())]
    words, ends = bits.blank_words(8 * len(block)), np.empty(len(found) + 1, np.int64)
    ends[-1] = _write_block(column, row, words, 0, ends)
    named = [*((f"{name}×{length}", length) for name, length in found), (f"row {row}", 0)]
    return [Step(name, size, code) for (name, size), code in zip(named, bits.to_codes(words, ends), strict=True)]


def _transform(block: bytes) -> tuple[Array, int]:
    """The byte before each suffix in sorted order; and the row of the whole block, which has none."""
    text = np.frombuffer(block.translate(_TO_PLACES), np.uint8)
    order = suffixes.sort(text, 256)
    column = np.empty_like(text)
    return column, _gather(text, order, column)


def _write_block(column: Array, row: int, words: Array, position: int, ends: Array) -> int:
    position = runs.encode(column, words, position, ends)
    return FAILED if position == FAILED else bits.put(words, position, row, len(column).bit_length())


def _links(column: Array) -> tuple[Array, Array]:
    return np.zeros(257, np.uint32), np.empty(len(column) + 1, np.uint32)


@kernel
def _gather(text: Array, order: Array, column: Array) -> int:
    whole = 0
    for row in range(len(order)):
        if order[row]:
            column[np.uint32(row - (whole > 0))] = text[np.uint32(order[row] - 1)]
        else:
            whole = row
    return whole


@kernel
def _restore(column: Array, whole: int, first_rows: Array, links: Array) -> bool:
    """Turns `column` back into its text, from the end; False if it is no text's column."""
    first_rows[0] = 1
    for byte in column:
        first_rows[byte + 1] += 1
    for byte in range(256):
        first_rows[byte + 1] += first_rows[byte]
    for index in range(len(column)):
        byte = column[index]
        links[np.uint32(index + (index >= whole))] = first_rows[byte] << 8 | byte
        first_rows[byte] += 1
    row = 0
    for index in range(len(column) - 1, -1, -1):
        if row == whole:
            return False
        link = links[np.uint32(row)]
        column[np.uint32(index)], row = link & 255, link >> 8
    return True
