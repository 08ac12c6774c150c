"""Bytes to bytes. docs/formats.md specifies every format; Numba is imported on first use."""

from yomitori.codec.modes import MODES, Mode
from yomitori.errors import InputError

DEFAULT_LIMIT = 1 << 30


def compress(data: bytes, mode: Mode = "auto") -> bytes:
    """One message. Except in the classic format, it says its own mode and outgrows `data` by 2 bytes at most."""
    from yomitori.codec import message

    return message.encode(_checked(data, mode), mode).data


def decompress(data: bytes, mode: Mode = "auto", *, limit: int = DEFAULT_LIMIT) -> bytes:
    """The bytes of a message or a file; only the classic format needs its `mode`. Refuses to give more than `limit`."""
    from yomitori.codec import container, message

    data = _checked(data, mode)
    if mode != "fgk" and message.looks_like_file(data):
        return container.decode_whole(data, limit)
    return message.decode(data, mode, limit)


def warm() -> None:
    """Compiles or loads everything, so that no later call waits for it."""
    from yomitori.codec import fgk

    sample = "醤油ラーメン 800円\n".encode() * 8
    for mode in MODES:
        decompress(compress(sample, mode), mode)
    next(fgk.trees(sample))


def _checked(data: bytes, mode: Mode) -> bytes:
    if mode not in MODES:
        raise InputError("bad_mode", f"The mode must be one of {', '.join(MODES)}, not {mode!r}.")
    if isinstance(data, str):
        raise TypeError("The codec takes bytes: encode the text first.")
    return data if isinstance(data, bytes) else memoryview(data).tobytes()
