"""Feeds the decoders damaged input, with Numba checking every index. test_fuzz.py runs it briefly; for longer:

NUMBA_BOUNDSCHECK=1 FUZZ_EXAMPLES=20000 pytest tests/codec/fuzz.py
"""

import os
from contextlib import suppress

import numpy as np
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from tests.codec.samples import babble, contents, noise
from yomitori import InputError, compress, decompress
from yomitori.codec import bits, huffman, message
from yomitori.codec.modes import MODES

LIMIT = 1 << 21
fuzzing = settings(max_examples=int(os.environ.get("FUZZ_EXAMPLES", "200")))
edits = st.lists(st.tuples(st.integers(0, 999), st.integers(0, 3), st.binary(max_size=3)), min_size=1, max_size=4)


def decode_or_refuse(coded, mode):
    with suppress(InputError):
        assert len(decompress(coded, mode, limit=LIMIT)) <= LIMIT


def test_indexes_are_being_checked():
    with pytest.raises(IndexError):
        bits.peek(bits.blank_words(0), 1000, 8)
    with pytest.raises(IndexError):
        huffman.place(np.zeros(1, huffman.TREE)[0], huffman.LEAF, 1)


@fuzzing
@given(contents, st.sampled_from(MODES), edits)
@example(babble(30_000) + noise(2000), "bwt", [(900, 1, b"\xff")])
@example(noise(2000), "fgk", [(900, 1, b"\xff")])
def test_damaged_messages(data, mode, changes):
    coded = bytearray(compress(data, mode))
    assert decompress(coded, mode) == data
    for place, removed, added in changes:
        start = place * len(coded) // 1000
        coded[start : start + removed] = added
        decode_or_refuse(coded, mode)
        decode_or_refuse(coded[:start], mode)


@fuzzing
@given(st.integers(0, 400) | st.integers(0, 2 * LIMIT), contents)
def test_any_payload_under_any_length(size, payload):
    decode_or_refuse(payload, "auto")
    decode_or_refuse(size.to_bytes(4, "big") + payload, "fgk")
    for header in message.HEADERS.values():
        decode_or_refuse(header + bits.varint(size) + payload, "auto")
