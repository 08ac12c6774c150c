"""Messages: the classic format, and the one that says how it is coded."""

from dataclasses import dataclass
from io import BytesIO

from yomitori.codec import bits, bwt, fgk, primed
from yomitori.codec.bits import Step
from yomitori.codec.errors import check_size, damaged
from yomitori.codec.modes import Method, Mode
from yomitori.errors import LimitError

# A message with no TAG is bare: a primed payload alone, since one header byte would add a fifth to a menu line.
# The classic format starts with this byte too, so it is refused rather than misread when its mode is not given.
TAG = b"\x00"
HEADERS: dict[Method, bytes] = {"stored": TAG + b"S", "fgk": TAG + b"F", "primed": TAG + b"P", "bwt": TAG + b"B"}
MAGIC = TAG + b"YMT"  # of a file
BARE_BYTES = 32 * 1024  # the most that a bare message holds, which bounds the work done before its length is known
MAX_BYTES = 2**32 - 1


@dataclass(frozen=True, slots=True)
class Message:
    method: Method
    data: bytes
    payload_bits: int


def check_length(size: int) -> None:
    if size > MAX_BYTES:
        raise LimitError("too_large", f"The input is past the limit of {MAX_BYTES:,} bytes for one message.")


def looks_like_file(data: bytes) -> bool:
    """The first byte is left out, so that damage to it cannot turn a file into a bare message."""
    return data[1:4] == MAGIC[1:]


def encode(data: bytes, mode: Mode) -> Message:
    check_length(len(data))
    if mode == "fgk":
        coded = fgk.encode(data)
        return Message("fgk", len(data).to_bytes(4, "big") + coded.data, coded.payload_bits)
    worth_trying: list[Method] = ["primed", "bwt", "fgk"] if len(data) <= BARE_BYTES else ["bwt"]
    best = Message("stored", HEADERS["stored"] + data, 8 * len(data))
    for method in worth_trying if mode == "auto" else [mode]:
        best = _attempt(data, method, len(best.data) - 1) or best
    return best


def decode(data: bytes, mode: Mode, limit: int) -> bytes:
    if mode == "fgk":
        if len(data) < 4:
            raise damaged("it is shorter than its 4-byte length")
        return fgk.decode(data[4:], check_size(int.from_bytes(data[:4], "big"), limit))
    if not data.startswith(TAG):
        content = primed.decode(data, BARE_BYTES)
        check_size(len(content), limit)
        return content

    source = BytesIO(data)
    header = source.read(2)
    if header not in HEADERS.values():
        raise damaged("it names no method that this version knows (the classic format needs the mode fgk)")
    if header == HEADERS["stored"]:
        check_size(len(data) - len(header), limit)
        return source.read()
    size = check_size(bits.read_varint(source), min(limit, MAX_BYTES))
    decoders = {HEADERS["fgk"]: fgk.decode, HEADERS["primed"]: primed.decode, HEADERS["bwt"]: bwt.decode}
    content = decoders[header](source.read(), size)
    if len(content) != size:
        raise damaged("it holds less than its stated length")
    return content


def steps(data: bytes, method: Method) -> list[Step]:
    """How each symbol of a short text is coded, given the method that `encode` chose for it."""
    if method == "stored":
        return [Step(bits.byte_name(byte), 1, f"{byte:08b}") for byte in data]
    return {"fgk": fgk.steps, "primed": primed.steps, "bwt": bwt.steps}[method](data)


def _attempt(data: bytes, method: Method, most_bytes: int) -> Message | None:
    """The message by one method, unless it takes more than `most_bytes`."""
    coded = fgk.encode(data) if method == "fgk" else (primed if method == "primed" else bwt).encode(data, most_bytes)
    if coded is None:
        return None
    ambiguous = coded.data.startswith(TAG) or looks_like_file(coded.data)
    bare = method == "primed" and len(data) <= BARE_BYTES and not ambiguous
    message = coded.data if bare else HEADERS[method] + bits.varint(len(data)) + coded.data
    return Message(method, message, coded.payload_bits) if len(message) <= most_bytes else None
