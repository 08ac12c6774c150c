"""People have stored these bytes. If a test here fails, mend the code: a golden file is never made again."""

import json
from io import BytesIO
from pathlib import Path

import numpy as np
import pytest

from tests.codec import reference
from tests.codec.samples import MENU, ODD_TEXT, babble, noise
from yomitori import compress, decompress
from yomitori.codec import container, prior
from yomitori.codec.bwt import BLOCK_BYTES

GOLDEN = Path(__file__).with_name("golden")
MESSAGES = json.loads((GOLDEN / "messages.json").read_text(encoding="utf-8"))
# The name of each file: its mode, its content, and whether the reference is quick enough for it.
FILES = {
    "empty.ymt": ("auto", b"", True),
    "menu.ymt": ("primed", MENU + ODD_TEXT + b"ab" * 80 + b"\xff", True),
    "long-primed.ymt": ("primed", MENU * 150 + babble(500), False),
    "babble.ymt": ("bwt", babble(40_000) + noise(400) + bytes(5000), True),
    "two-blocks.ymt": ("auto", bytes(BLOCK_BYTES) + MENU, False),
}


@pytest.mark.parametrize("row", MESSAGES, ids=range(len(MESSAGES)))
def test_messages(row):
    data = row["text"].encode()
    for mode, digits in row["coded"].items():
        coded = bytes.fromhex(digits)
        assert compress(data, mode) == coded
        assert decompress(coded, mode) == data
        assert (reference.classic if mode == "fgk" else reference.message)(coded) == data


@pytest.mark.parametrize("name", FILES)
def test_files(name):
    (mode, data, quick), file = FILES[name], (GOLDEN / name).read_bytes()
    assert b"".join(container.encode(BytesIO(data), mode)) == file
    assert decompress(file) == data
    if quick:
        assert reference.file(file) == data


def test_the_prior_is_version_1_and_no_list_gives_out_more_than_all():
    assert prior.SHA256 == "999f25c79d43d3d63ec4f3b860a71a9d859bd439d55d82f1d83fc38d9460ada4"
    trie = prior.load().trie
    assert np.diff(np.cumsum(trie.shares, dtype=np.int64)[trie.longer - 1]).max() < prior.ONE


def test_another_prior_is_refused(monkeypatch):
    monkeypatch.setattr(prior, "PATH", GOLDEN / "menu.ymt")
    with pytest.raises(RuntimeError, match="reinstall"):
        prior.load.__wrapped__()
