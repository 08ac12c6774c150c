from io import BytesIO

import pytest

from tests.codec.samples import MENU
from yomitori import InputError, LimitError, decompress
from yomitori.codec import container, message
from yomitori.codec.bwt import BLOCK_BYTES


def pieces(data, mode="auto"):
    return list(container.encode(BytesIO(data), mode))


def read(file):
    return b"".join(container.decode(BytesIO(file)))


@pytest.fixture(scope="module")
def three_blocks():
    return pieces(b"a" * BLOCK_BYTES + b"b" * BLOCK_BYTES + b"c")


@pytest.mark.parametrize("size", [0, 1, BLOCK_BYTES, BLOCK_BYTES + 1])
def test_files_of_any_size_come_back(size):
    file = b"".join(pieces(bytes(size)))
    assert read(file) == decompress(file) == bytes(size)


@pytest.mark.parametrize("mode", ["primed", "bwt"])
def test_every_flipped_bit_and_every_cut_is_reported(mode):
    file = b"".join(pieces(MENU[:40] * 2, mode))
    number = int.from_bytes(file)
    flipped = [(number ^ 1 << bit).to_bytes(len(file)) for bit in range(8 * len(file))]
    for damaged in [*flipped, *(file[:size] for size in range(1, len(file))), file + b"\0"]:
        for decode in (read, decompress):
            with pytest.raises(InputError):
                decode(damaged)


@pytest.mark.parametrize("order", [(0, 2, 1, 3, 4), (0, 1, 3, 4), (0, 1, 2, 4), (0, 1, 1, 2, 3, 4), (0, 4)])
def test_blocks_that_are_lost_moved_or_repeated_are_reported(three_blocks, order):
    with pytest.raises(InputError, match="checksum"):
        read(b"".join(three_blocks[index] for index in order))


@pytest.mark.parametrize(
    ("file", "cause"),
    [
        (b"", "not a Yomitori file"),
        (b"BZh91AY&SY", "not a Yomitori file"),
        (b"\0YMT\2", "later format"),
        (b"\0YMT\1\xff\xff\xff\xff\x7f", "stated length is too long"),
        (b"\0YMT\1\x05\0B\x81\x80\x40\0\0\0\0", "more than a block may"),
        (b"\0YMT\1" + b"\3\0Sa\xe8\xb7\xbe\x43" * 2, "short block"),
    ],
)
def test_the_cause_is_named(file, cause):
    with pytest.raises(InputError, match=cause):
        read(file)


def test_the_limit_is_exact_and_a_file_far_past_it_is_not_decoded(three_blocks, monkeypatch):
    file, size = b"".join(three_blocks), 2 * BLOCK_BYTES + 1
    assert len(decompress(file, limit=size)) == size
    with pytest.raises(LimitError):
        decompress(b"".join(pieces(MENU)), limit=len(MENU) - 1)
    monkeypatch.delattr(message, "decode")
    with pytest.raises(LimitError):
        decompress(file, limit=size - 1)


def test_one_block_is_read_at_a_time(three_blocks):
    source = BytesIO(bytes(3 * BLOCK_BYTES))
    assert [source.tell() // BLOCK_BYTES for _ in container.encode(source, "auto")] == [0, 1, 2, 3, 3]
    source = BytesIO(b"".join(three_blocks))
    assert next(container.decode(source)) == b"a" * BLOCK_BYTES
    assert source.tell() == len(three_blocks[0] + three_blocks[1])
