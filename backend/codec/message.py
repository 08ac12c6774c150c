"""Messages: the classic format, and the one whose first byte says how the rest is coded."""

from dataclasses import dataclass
from io import BytesIO

from yomitori.codec import bits, fgk
from yomitori.codec.bits import Step
from yomitori.codec.errors import check_size, damaged
from yomitori.codec.modes import MODES, Method, Mode
from yomitori.errors import InputError, LimitError

FGK, STORED = b"\xfc", b"\xfe"


@dataclass(frozen=True, slots=True)
class Message:
    method: Method
    data: bytes
    payload_bits: int


def check_mode(mode: Mode) -> None:
    if mode not in MODES:
        raise InputError("bad_mode", f"The mode must be one of {', '.join(MODES)}, not {mode!r}.")


def encode(data: bytes, mode: Mode) -> Message:
    check_mode(mode)
    if len(data) > fgk.MAX_BYTES:
        raise LimitError("too_large", f"The classic format holds {fgk.MAX_BYTES:,} bytes at most.")
    coded = fgk.encode(data)
    if mode == "fgk":
        return Message("fgk", len(data).to_bytes(4, "big") + coded.data, coded.payload_bits)
    adaptive = Message("fgk", FGK + bits.varint(len(data)) + coded.data, coded.payload_bits)
    return min(Message("stored", STORED + data, 8 * len(data)), adaptive, key=lambda message: len(message.data))


def decode(data: bytes, mode: Mode, limit: int) -> bytes:
    check_mode(mode)
    source = BytesIO(data)
    if mode == "fgk":
        if len(data) < 4:
            raise damaged("it is shorter than its 4-byte length")
        size = int.from_bytes(source.read(4), "big")
    elif (tag := source.read(1)) == FGK:
        size = bits.read_varint(source)
    elif tag == STORED:
        check_size(len(data) - 1, limit)
        return source.read()
    else:
        raise damaged("its first byte names no mode")
    check_size(size, limit)
    return fgk.decode(source.read(), size)


def steps(data: bytes, method: Method) -> list[Step]:
    """How `method` codes each symbol of a short text."""
    if method == "stored":
        return [Step(bits.byte_name(byte), 1, f"{byte:08b}") for byte in data]
    return fgk.steps(data)
