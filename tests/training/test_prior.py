import lzma

import numpy as np
import pytest
from click.testing import CliRunner

from training import prior as recipe
from yomitori import compress, decompress
from yomitori.codec import prior

DISH = "鰯の梅煮と胡麻豆腐"
TEXTS = {
    "ja-food-menu-lines": [DISH] * 40,
    "ja-food-dishes": ["天ぷら", "ざるそば"],
    "ja-food-essays": ["昆布と鰹節でだしを取り、薄口醤油で味を調える。"],
    "ja-prose-news": ["駅前に新しい図書館が開いた。"],
    "en-prose-books": ["The kettle had only just begun to sing."],
}


def build(data, out):
    arguments = ["--data", str(data), "--out", str(out), "--made-up", "50"]
    return CliRunner().invoke(recipe.main, arguments, catch_exceptions=False)


@pytest.fixture
def data(tmp_path):
    (tmp_path / "text").mkdir()
    for name, lines in TEXTS.items():
        (tmp_path / "text" / f"{name}.txt.xz").write_bytes(lzma.compress("\n".join(lines).encode(), preset=0))
    return tmp_path


def test_a_new_prior_is_repeatable_and_teaches_the_codec_its_text(data, monkeypatch):
    build(data, data / "a")
    build(data, data / "b")
    assert (data / "a").read_bytes() == (data / "b").read_bytes()

    shipped_size, built = len(compress(DISH.encode())), prior.parse((data / "a").read_bytes())
    assert np.allclose(built.trie.group_shares.sum(1) / prior.ONE, 0.97, atol=0.03)  # shares are rounded down
    monkeypatch.setattr(prior, "load", lambda: built)
    assert len(compress(DISH.encode())) <= 2 < shipped_size
    assert decompress(compress(DISH.encode())) == DISH.encode()


def test_the_shipped_prior_is_never_replaced(data, monkeypatch):
    monkeypatch.setattr(prior, "PATH", data / "shipped")
    assert "can never change" in build(data, prior.PATH).stderr
    assert not prior.PATH.exists()
