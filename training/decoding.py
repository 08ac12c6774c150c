"""Fit decoding to the exported reader: how far to heed the language model, and what a confidence means.

It uses generated lines, whose text the language model has not seen.

python -m training.decoding --data DATA
"""

import json
import os
from collections.abc import Callable
from itertools import product
from pathlib import Path

import click
import numpy as np
from rapidfuzz.distance import Levenshtein

from training import options
from training.chance import chance, seed_all
from training.lines.generator import LineGenerator, Sample
from yomitori.ml.alphabet import ALPHABET
from yomitori.ml.beam import search
from yomitori.ml.confidence import raw_log_odds
from yomitori.ml.frames import Frames, Scores
from yomitori.ml.language import language
from yomitori.ml.runtime import model_path
from yomitori.ml.sequence import read_sequence
from yomitori.ml.strip import standardise
from yomitori.ml.tuning import GROUPS, by_class

# Steps in the figures of `by_class`. A weight moves with its bonus, so that a typical character keeps its factor.
MOVES = [(0, 0.3, 0, 0), (0.08, 0.3, 0, 0), (0, 0, 1.5, 0), (0, 0, 0, 0.1)]
WORTH_A_MOVE = 0.002  # of the errors; less is noise

TrustTable = dict[str, list[float]]


def comparable(text: str) -> str:
    """Between Japanese words, a space is a matter of taste."""
    return text.strip() if text.isascii() else text.replace(" ", "")


def draw(generator: LineGenerator) -> Sample:
    """Training drills random characters far more often than people write them."""
    vertical = chance(0.3)
    text, kind = generator.phrases.draw(vertical)
    return draw(generator) if kind == "random" and chance(0.85) else generator.render(text, kind, vertical)


def scores_of(sample: Sample) -> Scores:
    return Frames(standardise(sample.image), sample.vertical).sequence


def descend(errors: Callable[[TrustTable], int]) -> TrustTable:
    """From the shipped settings."""
    best = json.loads(model_path("decoding.json").read_bytes())["trust"]
    least, improved = errors(best), True
    while improved:
        improved = False
        for group, move, sign in product(GROUPS, MOVES, (1, -1)):
            trial = best | {group: np.round(best[group] + sign * np.array(move), 2).tolist()}
            if (count := errors(trial)) < least * (1 - WORTH_A_MOVE):
                best, least, improved = trial, count, True
    return best


def fit_trust(samples: list[Sample]) -> TrustTable:
    tops = [(scores.top_classes, scores.top_chances) for scores in map(scores_of, samples)]

    def errors(table: TrustTable) -> int:
        trust = by_class(table)
        texts = ("".join(ALPHABET[index] for index in search(*top, language(), trust)[0].tolist()) for top in tops)
        pairs = zip(samples, texts, strict=True)
        return sum(Levenshtein.distance(comparable(sample.text), comparable(text)) for sample, text in pairs)

    return descend(errors)


def fit_logistic(log_odds: np.ndarray, exact: np.ndarray) -> tuple[float, float]:
    """The slope and offset, by Newton's method, with a pull to zero that keeps a small sample finite."""
    inputs, weights = np.stack([log_odds, np.ones_like(log_odds)], axis=1), np.zeros(2)
    for _ in range(25):
        chances = 1 / (1 + np.exp(-inputs @ weights))
        curvature = inputs.T * (chances * (1 - chances)) @ inputs + np.eye(2)
        weights += np.linalg.solve(curvature, inputs.T @ (exact - chances) - weights)
    return round(weights[0], 3), round(weights[1], 3)


@click.command(help="Write decoding.json for the reader and language model in --out.")
@options.data
@options.fonts
@options.out
@click.option("--lines", default=4000, show_default=True)
def main(data: Path, fonts: Path, out: Path, lines: int) -> None:
    os.environ["YOMITORI_MODELS"] = str(out)
    generator = LineGenerator(data, fonts, part="tune")
    seed_all(0)
    samples = [draw(generator) for _ in range(lines)]
    trust = fit_trust(samples)
    readings = [read_sequence(scores_of(sample), trust=by_class(trust)) for sample in samples[::2]]
    exact = [
        comparable(read.text) == comparable(sample.text) for read, sample in zip(readings, samples[::2], strict=True)
    ]
    slope, offset = fit_logistic(np.array([raw_log_odds(read) for read in readings]), np.array(exact))
    fitted = json.dumps({"trust": trust, "slope": slope, "offset": offset})
    (out / "decoding.json").write_text(fitted + "\n")
    click.echo(fitted)


if __name__ == "__main__":
    main()
