"""Builds a prior for the codec's `primed` mode, from the training text and the phrase templates alone.

    python -m training.prior --data DATA --out runs/prior.bin

The shipped prior is part of a stored format, so this never replaces it: a new prior needs a new method letter.
"""

import unicodedata
from collections.abc import Iterator
from pathlib import Path
from random import choice, randint

import click
import numpy as np
from numpy.typing import NDArray

from training import corpus, ngrams, options, phrases
from training.chance import chance, seed_all
from yomitori.codec import prior
from yomitori.codec.mixture import LINE_FEED
from yomitori.ml.alphabet import ALPHABET, as_read

# For each model, in the format's order: its n-gram order, and how many n-grams it keeps, at 3 bytes each.
# Twice as many would take only 1 to 3% more off a message.
SIZES = {
    "figures": (6, 10_000),
    "menus": (5, 50_000),
    "dishes": (5, 70_000),
    "food": (4, 60_000),
    "japanese": (4, 130_000),
    "english": (6, 100_000),
    "receipts": (5, 30_000),
}
MADE_UP = 60_000
FULL_WIDTH = {code: code + 0xFEE0 for code in range(0x21, 0x7F)} | {ord(" "): ord("　"), ord("¥"): ord("￥")}
HALF_WIDTH = {ord(unicodedata.normalize("NFKC", chr(code))): code for code in range(0xFF61, 0xFFA0)}
# Latin letters, punctuation, circled numbers, enclosed units, wide and narrow forms, and the emoji of food and faces.
EXTRA_RANGES = [(0xA0, 0x17F), (0x2010, 0x2027), (0x2460, 0x2473), (0x3000, 0x301F), (0x3041, 0x30FF), (0xFF01, 0xFF9F),
                (0xFFE0, 0xFFE6), (0xFE0F, 0xFE0F), (0x1F344, 0x1F37F), (0x1F600, 0x1F60F)]  # fmt: skip


def in_any_width(line: str) -> str:
    """The codec normalises nothing: text comes as it was typed, or as the reader folds it."""
    if chance(0.12):
        return line.translate(FULL_WIDTH)
    if chance(0.02):
        return unicodedata.normalize("NFC", unicodedata.normalize("NFD", line).translate(HALF_WIDTH))
    return as_read(line) if chance(0.6) else line


def wrapped(passage: str, english: bool) -> Iterator[str]:
    """Lines as a page breaks them, since a line read from a photo starts anywhere in a sentence."""
    start = 0
    while start < len(passage):
        stop = start + randint(20, 120)
        if english:
            stop = passage.find(" ", stop) + 1 or len(passage)
        yield passage[start:stop].rstrip()
        start = stop


def decorated(line: str) -> str:
    """A menu line with what the text files leave out: a bullet, brackets, a quantity or a price."""
    forms = [
        choice("・・・◆●■★◎※○☆◇") + line,
        line.join(choice(phrases.BRACKETS)),
        line + choice(["(#)", " #", "#"]).replace("#", phrases.quantity()),
        line + choice(["", " ", " ", " ", "…"]) + phrases.price(),
    ]
    return choice(forms) if chance(0.2) else line


def gather(folder: Path, made_up: int = MADE_UP) -> dict[str, list[str]]:
    """The lines that each model learns from."""
    texts: dict[str, list[str]] = {name: [] for name in SIZES}
    corpora = corpus.load(folder, normalise=False)
    for (language, genre), files in corpora.items():
        for path, lines in zip(sorted(folder.glob(f"{language}-{genre}-*.txt.xz")), files, strict=True):
            if "menu-lines" in path.name and language == "ja":
                texts["menus"] += [in_any_width(decorated(line)) for line in lines]
            elif language == "en":
                texts["english"] += [piece for line in lines for piece in wrapped(line, english=True)]
            else:
                name = "japanese" if genre != "food" else "dishes" if corpus.is_list(lines) else "food"
                texts[name] += [in_any_width(piece) for line in lines for piece in wrapped(line, english=False)]
    forms = [phrases.price] * 14 + [phrases.figures] * 3 + [phrases.money, phrases.code, phrases.quantity]
    texts["figures"] = [in_any_width(choice(forms)()) for _ in range(made_up)]
    source = phrases.Phrases(corpora, ALPHABET)
    tills = [source.english_till] * 3 + [source.japanese_till]
    texts["receipts"] = [choice(tills)() for _ in range(made_up)] + [line.upper() for line in texts["english"][::20]]
    return texts


def choose_characters(texts: dict[str, list[str]]) -> str:
    """JIS X 0208 and the extra ranges, filled up with the text's other characters; commonest first."""
    frequency = np.zeros(0x110000)
    for lines in texts.values():
        code_points = np.frombuffer("".join(lines).encode("utf-32-le"), "<u4")
        frequency += np.bincount(code_points, minlength=len(frequency)) / max(len(code_points), 1)
    cells = (bytes([row, cell]) for row in range(0xA1, 0xFF) for cell in range(0xA1, 0xFF))
    standard = np.zeros(len(frequency), bool)
    standard[[ord(character) for cell in cells for character in cell.decode("euc_jp", "ignore")]] = True
    for first, last in EXTRA_RANGES:
        standard[first : last + 1] = True
    chosen = 128 + np.argsort(-(frequency + standard)[128:], kind="stable")[: prior.CHARACTERS]
    return "".join(map(chr, chosen[np.argsort(-frequency[chosen], kind="stable")]))


def pack(characters: str, models: list[list[ngrams.Level]]) -> bytes:
    """The file that `prior.parse` reads."""
    entries: list[NDArray[np.integer]] = [np.array([ord(character) for character in characters])]
    for order in range(max(map(len, models))):
        for levels in (levels for levels in models if order < len(levels)):
            level = levels[order]
            # Rounding down leaves every history something for the symbols that it does not list.
            share = np.maximum(np.searchsorted(prior.SHARES, level.share * (prior.ONE - 4096), "right") - 1, 0)
            entry = level.symbol << prior.SYMBOL_SHIFT | share
            entry[np.diff(level.history, append=-1) != 0] |= prior.LAST_OF_LIST
            if order + 1 < len(levels):
                entry[levels[order + 1].history] |= prior.HAS_LONGER
            entries.append(entry)
    return np.concatenate(entries).astype(">u4").view(np.uint8).reshape(-1, 4)[:, 1:].tobytes()


def build(texts: dict[str, list[str]]) -> bytes:
    characters = choose_characters(texts)
    alphabet, models = prior.Alphabet(characters), []
    for name, (order, budget) in SIZES.items():
        symbols = alphabet.spell("\n".join(["", *texts[name], ""]).encode())
        models.append(ngrams.estimate(ngrams.count(symbols, prior.SYMBOLS, order, LINE_FEED), budget))
    return pack(characters, models)


@click.command(help="Build a prior for the codec's primed mode.")
@options.data
@click.option("--out", type=options.FILE, default="runs/prior.bin", show_default=True)
@click.option("--made-up", default=MADE_UP, show_default=True, help="Lines of figures, and of receipts, to draw.")
def main(data: Path, out: Path, made_up: int) -> None:
    if out.resolve() == prior.PATH.resolve():
        raise click.UsageError("The shipped prior can never change, or stored messages would be lost.")
    seed_all(0)
    out.parent.mkdir(parents=True, exist_ok=True)
    click.echo(f"{out}: {out.write_bytes(build(gather(data / 'text', made_up))):,} bytes")


if __name__ == "__main__":
    main()
