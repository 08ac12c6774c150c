"""Bytes to bytes. docs/formats.md specifies every format; Numba is imported on first use."""

from yomitori.codec.modes import MODES, Mode

DEFAULT_LIMIT = 1 << 30


def compress(data: bytes, mode: Mode = "auto") -> bytes:
    """One message. Except in the classic format, it says its own mode and outgrows `data` by 1 byte at most."""
    from yomitori.codec import message

    return message.encode(_as_bytes(data), mode).data


def decompress(data: bytes, mode: Mode = "auto", *, limit: int = DEFAULT_LIMIT) -> bytes:
    """The bytes of a message; only the classic format needs its `mode`. More than `limit` bytes are refused."""
    from yomitori.codec import message

    return message.decode(_as_bytes(data), mode, limit)


def warm() -> None:
    """Compiles or loads everything, so that no later call waits for it."""
    from yomitori.codec import fgk

    sample = "醤油ラーメン 800円\n".encode() * 8
    for mode in MODES:
        decompress(compress(sample, mode), mode)
    next(fgk.trees(sample))


def _as_bytes(data: bytes) -> bytes:
    if isinstance(data, str):
        raise TypeError("The codec takes bytes: encode the text first.")
    return data if isinstance(data, bytes) else memoryview(data).tobytes()
