"""Build the reader's language model from the training text.

python -m training.language --data DATA
"""

import re
from pathlib import Path

import click
import numpy as np

from training import corpus, ngrams, options, phrases
from training.chance import seed_all
from training.corpus import Corpora
from yomitori.ml.alphabet import ALPHABET, UNKNOWN
from yomitori.ml.language import KINDS, ORDER, START, STEPS_PER_NAT, TOKENS

# N-grams kept for each kind: about 8 MB in all, which leaves the reader and this within 16.
BUDGETS = {"menus": 650_000, "japanese": 1_450_000, "english": 330_000, "receipts": 270_000}
PRINTED_LINE = re.compile(r"[ -~]{1,120}(?: |$)|.{1,60}")  # so that the model knows that lines start mid-sentence


def texts_by_kind(corpora: Corpora, made_up: int) -> dict[str, list[str]]:
    def lines(language: str, *genres: str) -> list[str]:
        return [line for genre in genres for file in corpora.get((language, genre), []) for line in file]

    def printed(passages: list[str]) -> list[str]:
        return [line.strip() for line in PRINTED_LINE.findall("\n".join(passages))]

    source = phrases.Phrases(corpora, ALPHABET[UNKNOWN + 1 :])
    dishes = [line for file in corpora["ja", "food"] if corpus.is_list(file) for line in file]
    english = printed(lines("en", "prose", "food"))
    shop_words = lines("en", "receipts", "words") + english[::12]
    makers = (phrases.price, phrases.price, phrases.figures, source.dish)
    tills = (source.english_till, source.english_till, source.japanese_till, phrases.code, phrases.serial)
    return {
        "menus": dishes * 2 + printed(lines("ja", "food"))[::3] + [make() for make in makers for _ in range(made_up)],
        "japanese": printed(lines("ja", "prose", "food")) + lines("ja", "names", "words", "receipts"),
        "english": english + lines("en", "words") + [line.title() for line in english[::10]],
        "receipts": [case(line) for case in (str.upper, str.title) for line in shop_words]
        + lines("ja", "receipts")
        + [make() for make in tills for _ in range(2 * made_up)],
    }


def tokens_of(lines: list[str]) -> np.ndarray:
    """Lines and characters outside the alphabet both end a run of text."""
    table = np.full(0x110000, START, np.int32)
    table[[ord(char) for char in ALPHABET]] = TOKENS
    text = "\n" + "\n".join(lines).replace("...", "…") + "\n"
    return table[np.frombuffer(text.encode("utf-32-le"), np.uint32)]


def as_bytes(chances: np.ndarray) -> np.ndarray:
    return np.clip(np.round(-np.log(np.maximum(chances, 1e-30)) * STEPS_PER_NAT), 0, 255).astype(np.uint8)


def pack(models: list[list[ngrams.Level]]) -> dict[str, np.ndarray]:
    """The layout that yomitori.ml.language reads."""
    levels = [model[order] for order in range(ORDER) for model in models]
    parents = list(zip(levels, levels[len(models) :], strict=False))
    children = [np.bincount(longer.history, minlength=len(level.symbol)) for level, longer in parents]
    return {
        "token": np.concatenate([level.symbol for level in levels]).astype(np.uint16),
        "share": as_bytes(np.concatenate([level.share for level in levels])),
        "backoff": as_bytes(np.concatenate([level.backoff for level, _ in parents])),
        "children": np.concatenate(children).astype(np.uint16),
    }


@click.command(help="Build language.npz.")
@options.data
@options.out
@click.option("--made-up", default=15_000, show_default=True, help="Lines to draw from each template.")
def main(data: Path, out: Path, made_up: int) -> None:
    seed_all(0)
    texts = texts_by_kind(corpus.load(data / "text", part="learn"), made_up)
    models = [
        ngrams.estimate(ngrams.count(tokens_of(texts[kind]), len(ALPHABET), ORDER, START), BUDGETS[kind])
        for kind in KINDS
    ]
    np.savez_compressed(out / "language.npz", allow_pickle=False, **pack(models))
    click.echo(f"language.npz: {(out / 'language.npz').stat().st_size / 1e6:.1f} MB")


if __name__ == "__main__":
    main()
