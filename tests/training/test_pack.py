import lzma

import numpy as np
import pytest
from click.testing import CliRunner

from training import pack
from training.fonts import catalogue
from training.lines.atlas import GREYS, Atlas, load_atlas, save_atlas
from training.lines.generator import LineGenerator
from training.lines.glyphs import Font, Glyph


def test_glyphs_come_back_from_an_atlas_in_their_places(fonts, tmp_path):
    font = Font(catalogue()[0], fonts)
    glyphs = {char: font.flat(char) for char in map(chr, range(0x21, 0x17F)) if font.flat(char)}
    save_atlas(glyphs, tmp_path / "face.npz")
    loaded = load_atlas(tmp_path / "face.npz")
    assert loaded.keys() == glyphs.keys()
    for char, glyph in glyphs.items():
        assert np.abs(loaded[char].ink.astype(int) - glyph.ink).max() <= 128 / (GREYS["other"] - 1)
        assert loaded[char][1:] == pytest.approx(glyph[1:], abs=0.02)


def test_a_face_borrows_kanji_alone_and_from_the_nearest_weight():
    thin, light, *_, black = (face for face in catalogue() if face.id.startswith("noto-sans-jp"))
    wide, narrow = (Glyph(np.ones((1, 1), np.uint8), 0, 0, advance) for advance in (48, 24))
    atlas = Atlas(thin, {black: {"鰻": wide}, light: {"鰻": narrow, "う": narrow}, thin: {}})
    assert atlas.flat("鰻") is narrow
    assert atlas.flat("う") is None


def test_lines_are_drawn_from_a_pack_alone(data, fonts, tmp_path, monkeypatch):
    few = list(
        {(face.script, face.style): face for face in catalogue() if face.complete or face.script != "ja"}.values()
    )
    for name in ("training.pack.catalogue", "training.fonts.catalogue"):
        monkeypatch.setattr(name, lambda: few)
    CliRunner().invoke(pack.main, [f"--data={data}", f"--fonts={fonts}", str(tmp_path)], catch_exceptions=False)
    name = "text/ja-food-dishes.txt.xz"
    assert lzma.decompress((tmp_path / name).read_bytes()) == lzma.decompress((data / name).read_bytes())
    sample = LineGenerator(tmp_path, tmp_path / "fonts").render("Cash 12.50", "till", vertical=False)
    assert sample.text == "Cash 12.50"
    assert np.abs(sample.ink).max() > 0.3
