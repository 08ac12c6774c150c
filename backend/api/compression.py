"""/api/compress and /api/decompress."""

from base64 import b64decode, b64encode
from itertools import accumulate

import numpy as np
from apiflask import APIBlueprint
from pydantic import BaseModel, Field

from yomitori import codec
from yomitori.codec.modes import Method, Mode
from yomitori.errors import InputError, LimitError

MAX_TEXT_BYTES = 1 << 20
MAX_DATA_CHARACTERS = 2 * MAX_TEXT_BYTES  # base64 of the longest message that such a text gives, with room to spare
MAX_EXPLAINED_BYTES = 4096
MAX_TREES = 96

blueprint = APIBlueprint("compression", __name__, url_prefix="/api")


class CompressRequest(BaseModel):
    text: str = Field(description=f"At most {MAX_TEXT_BYTES:,} bytes as UTF-8.")
    mode: Mode = "auto"
    explain: bool = Field(False, description=f"Adds `codes` and `trees`, for {MAX_EXPLAINED_BYTES} bytes at most.")


class DecompressRequest(BaseModel):
    data: str = Field(description=f"Base64 of a message or a file that holds at most {MAX_TEXT_BYTES:,} bytes.")
    mode: Mode = Field("auto", description="Only the classic format, `fgk`, has to be named.")


class Decompression(BaseModel):
    text: str


class SymbolCode(BaseModel):
    symbol: str = Field(description="A character; a byte of one, in hex; or in `bwt` a run or the row number.")
    size: int = Field(description="How many bytes of the text it stands for.")
    code: str = Field(description="Its bits. In `fgk` a new byte's are the NYT code and 8 raw bits.")
    bits_per_symbol: float = Field(description="The mean so far.")
    bits_per_byte: float = Field(description="The mean so far, which ends at `mean_code_length`.")


class TreeNode(BaseModel):
    weight: int
    byte: int | None = Field(description="Null in an inner node and in the NYT leaf.")
    children: list[int] = Field(description="Indexes into the tree's nodes for bits 0 and 1; empty in a leaf.")


class Figures(BaseModel):
    mode: Mode
    method: Method = Field(description="What the message holds: `auto`'s choice, or `stored` if coding did not pay.")
    data: str = Field(description="The message, in base64.")
    decoded: str
    lossless: bool
    original_bytes: int
    compressed_bytes: int = Field(description="Every header counted.")
    ratio: float
    entropy: float = Field(description="H: the order-0 entropy of the text's UTF-8, in bits per byte.")
    mean_code_length: float = Field(description="L: the payload's bits per byte, without headers or padding.")
    efficiency: float = Field(description="H / L, which modes that use context can take past 1.")
    codes: list[SymbolCode] | None = Field(None, description="With `explain`: each symbol in turn.")


class Compression(Figures):
    fgk: Figures = Field(description="The same for the classic mode.")
    trees: list[list[TreeNode]] | None = Field(
        None, description=f"With `explain`: the FGK tree after each of the first {MAX_TREES} bytes, root first."
    )


@blueprint.post("/compress")
@blueprint.input(CompressRequest, arg_name="request")
@blueprint.output(Compression)
def compress(request: CompressRequest) -> Compression:
    """Compress text, decompress it again, and give the figures."""
    return report(request.text, request.mode, request.explain)


@blueprint.post("/decompress")
@blueprint.input(DecompressRequest, arg_name="request")
@blueprint.output(Decompression)
def decompress(request: DecompressRequest) -> Decompression:
    """Decompress a message."""
    if len(request.data) > MAX_DATA_CHARACTERS:
        raise LimitError("too_large", f"`data` is past the limit of {MAX_DATA_CHARACTERS:,} characters.")
    try:
        message = b64decode("".join(request.data.split()), validate=True)
    except ValueError as error:
        raise InputError("bad_base64", f"`data` is not base64: {error}.") from None
    try:
        return Decompression(text=codec.decompress(message, request.mode, limit=MAX_TEXT_BYTES).decode())
    except UnicodeDecodeError:
        raise InputError("not_text", "`data` decompresses to bytes that are not UTF-8 text.") from None


def report(text: str, mode: Mode = "auto", explain: bool = False) -> Compression:
    from yomitori.codec import fgk

    try:
        data = text.encode()
    except UnicodeEncodeError as error:
        raise InputError("bad_text", f"The text has a lone surrogate at character {error.start}.") from None
    limit, action = (MAX_EXPLAINED_BYTES, "explained") if explain else (MAX_TEXT_BYTES, "compressed")
    if len(data) > limit:
        raise LimitError("too_large", f"The text has {len(data):,} bytes; at most {limit:,} can be {action} here.")

    classic = _figures(data, "fgk", explain)
    reply = Compression(**dict(classic if mode == "fgk" else _figures(data, mode, explain)), fgk=classic)
    if explain:
        trees = fgk.trees(data[:MAX_TREES])
        reply.trees = [[TreeNode.model_validate(node, from_attributes=True) for node in tree] for tree in trees]
    return reply


def _figures(data: bytes, mode: Mode, explain: bool) -> Figures:
    from yomitori.codec import message

    coded = message.encode(data, mode)
    decoded = codec.decompress(coded.data, mode)
    entropy, mean_code_length = _entropy(data), _quotient(coded.payload_bits, len(data))
    return Figures(
        mode=mode,
        method=coded.method,
        data=b64encode(coded.data).decode(),
        decoded=decoded.decode(errors="replace"),
        lossless=decoded == data,
        original_bytes=len(data),
        compressed_bytes=len(coded.data),
        ratio=_quotient(len(data), len(coded.data)),
        entropy=entropy,
        mean_code_length=mean_code_length,
        efficiency=_quotient(entropy, mean_code_length),
        codes=_codes(data, coded.method) if explain else None,
    )


def _codes(data: bytes, method: Method) -> list[SymbolCode]:
    from yomitori.codec import message

    steps = message.steps(data, method)
    totals = zip(steps, accumulate(len(s.code) for s in steps), accumulate(s.size for s in steps), strict=True)
    return [
        SymbolCode(
            symbol=step.symbol, size=step.size, code=step.code, bits_per_symbol=bits / count, bits_per_byte=bits / size
        )
        for count, (step, bits, size) in enumerate(totals, 1)
    ]


def _entropy(data: bytes) -> float:
    counts = np.bincount(np.frombuffer(data, np.uint8))
    shares = counts[counts > 0] / len(data)
    return float(shares @ np.log2(1 / shares))


def _quotient(dividend: float, divisor: float) -> float:
    return dividend / divisor if divisor else 0.0
