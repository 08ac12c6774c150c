"""Shrink the fonts and data that lines and pages are drawn from, to carry them to a machine with a GPU.

python -m training.pack --data DATA FOLDER      (then train there with --data FOLDER --fonts FOLDER/fonts)
"""

import lzma
import shutil
from collections import Counter
from pathlib import Path

import click
import cv2
import numpy as np

from training import corpus, options
from training.fonts import catalogue
from training.lines.atlas import save_atlas
from training.lines.glyphs import Font
from training.lines.typeset import STRANGERS, VARIANT_FORMS
from yomitori.ml.alphabet import ALPHABET, UNKNOWN

COMMON_KANJI = 600  # every face keeps these
PRINT_SHARERS = 4  # this many printed faces share out the other kanji; brush and pen faces keep them all
STRANGER_SHARERS = 20
TEXT_BYTES = 270_000  # at most about, of each compressed file
PHOTO_SIDE, JPEG = 384, [cv2.IMWRITE_JPEG_QUALITY, 30, cv2.IMWRITE_JPEG_OPTIMIZE, 1]
DIGITS = 5000
LATIN = [*map(chr, range(0x21, 0x7F)), *VARIANT_FORMS]


def pack_fonts(fonts: Path, corpora: corpus.Corpora, out: Path) -> None:
    counts: Counter[str] = Counter()
    for genre in ("food", "prose"):
        counts.update("".join("".join(lines[:: 1 + len(lines) // 10_000]) for lines in corpora["ja", genre]))
    known = ALPHABET[UNKNOWN + 1 :]
    kanji = sorted((char for char in known if char >= "一"), key=lambda char: -counts[char])
    everywhere = [*(char for char in known if char < "一"), *VARIANT_FORMS, *kanji[:COMMON_KANJI]]
    for turn, face in enumerate(sorted(catalogue(), key=lambda face: (face.script, face.style, face.weight))):
        sharers = 1 if face.style in ("brush", "hand") else PRINT_SHARERS
        share = kanji[COMMON_KANJI + turn % sharers :: sharers] + STRANGERS[turn % STRANGER_SHARERS :: STRANGER_SHARERS]
        font, chars = Font(face, fonts), everywhere + share if face.script == "ja" else LATIN
        save_atlas({char: glyph for char in chars if (glyph := font.flat(char))}, face.atlas_in(out))


def pack_text(folder: Path, out: Path) -> None:
    for path in folder.glob("*.txt.xz"):
        lines = lzma.decompress(path.read_bytes()).split(b"\n")
        count = min(len(lines), len(lines) * TEXT_BYTES // path.stat().st_size)
        kept = np.linspace(0, len(lines) - 1, count, dtype=int)
        (out / path.name).write_bytes(lzma.compress(b"\n".join(lines[row].split(b"\t")[0] for row in kept)))


def pack_photos(folder: Path, out: Path) -> None:
    for path in folder.glob("*.jpg"):
        photo = np.asarray(cv2.imread(str(path)))[:PHOTO_SIDE, :PHOTO_SIDE]
        cv2.imwrite(str(out / path.name), photo, JPEG)


def pack_digits(path: Path, out: Path) -> None:
    with np.load(path) as emnist:
        images, labels = emnist["train_images"], emnist["train_labels"]
    kept = np.flatnonzero(labels < 10)[:DIGITS]
    np.savez_compressed(out, train_images=images[kept] // 16 * 17, train_labels=labels[kept])


@click.command(help="Write to FOLDER a small copy of what the line and page generators draw from.")
@options.data
@options.fonts
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path))
def main(data: Path, fonts: Path, folder: Path) -> None:
    for part in ("fonts", "text", "backgrounds"):
        (folder / part).mkdir(parents=True)
    pack_fonts(fonts, corpus.load(data / "text"), folder / "fonts")
    pack_text(data / "text", folder / "text")
    pack_photos(data / "backgrounds", folder / "backgrounds")
    pack_digits(data / "emnist.npz", folder / "emnist.npz")
    shutil.copy(data / "strokes.json.xz", folder)
    click.echo(f"{sum(path.stat().st_size for path in folder.rglob('*.*')) / 1e6:.1f} MB in {folder}")


if __name__ == "__main__":
    main()
