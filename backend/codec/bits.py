"""Bit streams, most significant bit first, held in 64-bit words; and the varints of the headers."""

from dataclasses import dataclass
from typing import BinaryIO

import numpy as np

from yomitori.codec.errors import damaged
from yomitori.codec.jit import Array, kernel, signed

SPARE_WORDS = 4  # so that a kernel need compare its position with the end only once a symbol
FAILED = -1  # in place of a position: the input is damaged, or the output has no room
NO_ENDS = np.empty(0, np.int64)  # for an encoder that need not note where each code ends


@dataclass(frozen=True, slots=True)
class Coded:
    """An encoder's output; `payload_bits` leaves out headers and padding."""

    data: bytes
    payload_bits: int


@dataclass(frozen=True, slots=True)
class Step:
    """One symbol as it was coded: its name, how many bytes of the input it stands for, and its bits."""

    symbol: str
    size: int
    code: str


def blank_words(bit_count: int) -> Array:
    return np.zeros(bit_count // 64 + 1 + SPARE_WORDS, np.uint64)


@kernel
def room(words: Array) -> int:
    return 64 * (len(words) - SPARE_WORDS)


def to_words(data: bytes) -> Array:
    return np.frombuffer(data + bytes(8 * (SPARE_WORDS + 1) - len(data) % 8), ">u8").astype(np.uint64)


def to_bytes(words: Array, bit_count: int) -> bytes:
    return words[: bit_count // 64 + 1].astype(">u8").tobytes()[: (bit_count + 7) // 8]


def to_codes(words: Array, ends: Array) -> list[str]:
    """The stream as strings of 0 and 1, cut at `ends`."""
    stops = ends.tolist()
    digits = "".join(f"{word:064b}" for word in words[: max(stops, default=0) // 64 + 1].tolist())
    return [digits[start:stop] for start, stop in zip([0, *stops], stops, strict=False)]


def byte_name(byte: int) -> str:
    return chr(byte) if byte < 0x80 else f"{byte:02X}"


@kernel
def put(words: Array, position: int, value: int, width: int) -> int:
    """Writes `width` bits, 63 at most, and gives the position after them."""
    aligned = np.uint64(value) << np.uint64(63 - width) << np.uint64(1)
    index, used = np.uint64(position) >> np.uint64(6), np.uint64(position & 63)
    words[index] |= aligned >> used
    words[index + np.uint64(1)] = aligned << (np.uint64(63) - used) << np.uint64(1)
    return position + width


@kernel
def peek(words: Array, position: int, width: int) -> int:
    """Reads `width` bits, 63 at most."""
    index, used = np.uint64(position) >> np.uint64(6), np.uint64(position & 63)
    window = words[index] << used | words[index + np.uint64(1)] >> (np.uint64(63) - used) >> np.uint64(1)
    return signed(window >> np.uint64(63 - width) >> np.uint64(1))


def check_read(position: int) -> None:
    if position == FAILED:
        raise damaged("its bits do not divide into valid codes")


def check_end(words: Array, position: int, end: int) -> None:
    """After the last symbol there may only be zeros, up to a whole byte."""
    check_read(position)
    if end - position >= 8 or peek(words, position, end - position):
        raise damaged("bits are left over after its last symbol")


def varint(number: int) -> bytes:
    """Unsigned LEB128."""
    return bytes([number]) if number < 0x80 else bytes([number & 0x7F | 0x80]) + varint(number >> 7)


def read_varint(source: BinaryIO) -> int:
    number = 0
    for shift in range(0, 63, 7):
        if not (byte := source.read(1)):
            raise damaged("it ends where a length should be")
        number |= (byte[0] & 0x7F) << shift
        if byte[0] < 0x80:
            return number
    raise damaged("a length is too long")
