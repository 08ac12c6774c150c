from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest
from hypothesis import given, settings

from tests.codec import reference
from tests.codec.samples import MENU, ODD_TEXT, babble, contents, fibonacci_counts, noise
from yomitori import InputError, LimitError, compress, decompress
from yomitori.codec import bits, message, primed
from yomitori.codec.bwt import BLOCK_BYTES
from yomitori.codec.modes import MODES

NAMED_MODES = ["auto", "primed", "bwt"]
AWKWARD = {
    "empty": b"",
    "one byte": b"\0",
    "one symbol past 16 bits": b"a" * 66_000,
    "all 256": bytes(range(256)),
    "odd text": ODD_TEXT,
    "broken UTF-8": "円".encode()[:2] + b"\xed\xa0\x80\xc0\x80\xff" + MENU[1:20],
    "noise": noise(3000),
    "deepest tree": b"".join(bytes([byte]) * count for byte, count in enumerate(fibonacci_counts(19))),
    "a file's magic": message.MAGIC + b"\1",
}


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize("name", AWKWARD)
def test_awkward_input_comes_back_exactly(name, mode):
    assert decompress(compress(AWKWARD[name], mode), mode) == AWKWARD[name]


@given(contents)
def test_messages_name_their_mode_barely_grow_and_auto_is_the_smallest(data):
    coded = {mode: compress(data, mode) for mode in MODES}
    for mode in NAMED_MODES:
        assert decompress(coded[mode]) == data
        assert len(coded[mode]) <= len(data) + 2
    assert len(coded["auto"]) == min(map(len, coded.values()))


@settings(max_examples=25)
@given(contents)
def test_the_reference_reads_every_mode(data):
    for mode in NAMED_MODES:
        assert reference.message(compress(data[:80], mode)) == data[:80]


@pytest.mark.parametrize("size", [BLOCK_BYTES, BLOCK_BYTES + 1])
def test_bwt_spans_blocks_and_the_longest_run(size):
    assert decompress(compress(bytes(size), "bwt")) == bytes(size)


def test_long_noise_is_stored():
    assert compress(noise(50_000)) == b"\0S" + noise(50_000)


@pytest.mark.parametrize("line", ["鶏の唐揚げ定食", "980円", "季節により内容が変わります", "Please wait to be seated."])
def test_a_short_line_shrinks_to_half_or_less(line):
    assert 2 * len(compress(line.encode())) <= len(line.encode())


def test_primed_states_its_length_and_auto_sorts_once_the_text_is_long():
    text = (MENU * 200)[: message.BARE_BYTES + 1]
    bare, stated = compress(text[:-1], "primed"), compress(text, "primed")
    assert not bare.startswith(message.TAG)
    assert stated.startswith(b"\0P" + bits.varint(len(text)))
    assert (decompress(bare), decompress(stated)) == (text[:-1], text)
    assert compress(text).startswith(b"\0B")
    with pytest.raises(InputError, match="holds more"):
        decompress(stated[5:])


@pytest.mark.parametrize("start", [message.TAG, b"\xf0YMT"])
def test_a_payload_that_looks_like_something_else_is_not_sent_bare(start):
    texts = []
    for last in range(256):
        with suppress(InputError):
            texts.append(primed.decode(start + b"\x7f\xff\xee" + bytes([last]), 1000) + MENU)
    coded = compress(texts[0], "primed")
    assert coded.startswith(b"\0P" + bits.varint(len(texts[0])) + start)
    assert decompress(coded) == reference.message(coded) == texts[0]


@pytest.mark.parametrize(
    ("coded", "mode", "cause"),
    [
        ("000000", "fgk", "shorter than its 4-byte length"),
        ("3fffffff 61", "fgk", "more than it can hold"),
        ("00000003 6131", "fgk", "valid codes"),
        ("00000002 613080", "fgk", "valid codes"),  # a known byte after NYT
        ("00000003 613121", "fgk", "left over"),
        ("00000003 61312000", "fgk", "left over"),
        ("00000003 613120", "auto", "needs the mode fgk"),
        ("00", "auto", "names no method"),
        ("0051 0161", "auto", "names no method"),
        ("0042", "auto", "ends where a length should be"),
        ("0042 ffffffffffffffffffff", "auto", "length is too long"),
        ("0042 ffffffff03 00", "auto", "valid codes"),
        ("0050 ffffffff03", "auto", "less than its stated length"),
    ],
)
def test_damage_that_shows_is_named(coded, mode, cause):
    with pytest.raises(InputError, match=cause) as raised:
        decompress(bytes.fromhex(coded), mode)
    assert raised.value.code == "damaged_data"


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize("data", [MENU, noise(100)], ids=["text", "noise"])
def test_the_limit_is_exact(data, mode):
    coded = compress(data, mode)
    assert decompress(coded, mode, limit=len(data)) == data
    with pytest.raises(LimitError, match=f"limit of {len(data) - 1} bytes"):
        decompress(coded, mode, limit=len(data) - 1)


@pytest.mark.parametrize("header", [b"\0F", b"\0P", b"\0B"])
def test_a_stated_length_is_refused_before_the_payload_is_read(header):
    with pytest.raises(LimitError, match="1,073,741,824"):
        decompress(header + bits.varint(2**30 + 1))


def test_any_buffer_will_do_but_not_a_string_or_an_unknown_mode():
    assert decompress(memoryview(compress(bytearray(MENU)))) == MENU
    with pytest.raises(TypeError, match="encode the text"):
        compress("ラーメン")
    with pytest.raises(InputError, match="auto, fgk, primed, bwt"):
        compress(MENU, "zip")


def test_threads_share_no_state():
    texts = [babble(size) for size in range(500, 900, 25)]
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(compress, texts)) == list(map(compress, texts))
