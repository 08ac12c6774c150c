"""Files: a magic number, a version, then frames that each hold a block's message and a checksum."""

from binascii import crc32
from collections.abc import Iterator
from io import BytesIO
from typing import BinaryIO

from yomitori.codec import bits, message
from yomitori.codec.bwt import BLOCK_BYTES
from yomitori.codec.errors import check_size, damaged
from yomitori.codec.message import MAGIC
from yomitori.codec.modes import Mode
from yomitori.errors import InputError, LimitError

VERSION = b"\x01"
LONGEST_MESSAGE = len(message.HEADERS["stored"]) + BLOCK_BYTES


def encode(source: BinaryIO, mode: Mode) -> Iterator[bytes]:
    """The file, piece by piece, from a buffered `source`. The classic format is no `mode` for it."""
    assert mode != "fgk"
    yield MAGIC + VERSION
    checksum, full = 0, True
    while full and (block := source.read(BLOCK_BYTES)):  # a file that grows meanwhile ends at its first short block
        # The checksum runs on from block to block, so that one lost or moved shows too.
        checksum, full = crc32(block, checksum), len(block) == BLOCK_BYTES
        yield _frame(message.encode(block, mode).data, checksum)
    yield _frame(b"", checksum)


def decode(source: BinaryIO) -> Iterator[bytes]:
    """The content, block by block, each one checked before it is given."""
    checksum, full = 0, True
    for coded, stated_checksum in _frames(source):
        if coded and not full:
            raise damaged("a short block is not the last")
        try:
            block = message.decode(coded, "auto", BLOCK_BYTES) if coded else b""
        except LimitError:
            raise damaged("a block holds more than a block may") from None
        checksum, full = crc32(block, checksum), len(block) == BLOCK_BYTES
        if checksum != stated_checksum:
            raise damaged("a checksum does not match")
        yield block


def decode_whole(data: bytes, limit: int) -> bytes:
    # Every block but the last is full, so counting frames refuses a file that is too large before any is decoded.
    for blocks_before, (coded, _) in enumerate(_frames(BytesIO(data))):
        if coded:
            check_size(blocks_before * BLOCK_BYTES + 1, limit)
    content = BytesIO()
    for block in decode(BytesIO(data)):
        check_size(content.tell() + len(block), limit)
        content.write(block)
    return content.getvalue()


def _frame(coded: bytes, checksum: int) -> bytes:
    return bits.varint(len(coded)) + coded + checksum.to_bytes(4, "big")


def _frames(source: BinaryIO) -> Iterator[tuple[bytes, int]]:
    """Each message and its checksum, up to the empty one that ends the file."""
    if source.read(len(MAGIC)) != MAGIC:
        raise InputError("foreign_file", "This is not a Yomitori file. One in the classic format needs the mode fgk.")
    if (version := _read(source, 1)) != VERSION:
        raise InputError("unknown_version", f"The file is damaged, or in a later format (version {version[0]}).")
    size = None
    while size != 0:
        size = bits.read_varint(source)
        if size > LONGEST_MESSAGE:
            raise damaged("a block's stated length is too long")
        yield _read(source, size), int.from_bytes(_read(source, 4), "big")
    if source.read(1):
        raise damaged("bytes follow its end")


def _read(source: BinaryIO, size: int) -> bytes:
    if len(data := source.read(size)) < size:
        raise damaged("it ends too soon")
    return data
