"""The shipped handwriting reader on EMNIST: single glyphs, clean and noisy, and lines pasted together from them.

python -m benchmarks.handwriting --data DATA [--part validation]
"""

import random
import re
import time
from collections.abc import Callable, Iterator
from pathlib import Path

import click
import cv2
import numpy as np

import yomitori
from benchmarks.metric import Tally, fold
from training import corpus, options
from training.chance import seed_all
from training.handwriting import datasets
from training.handwriting.datasets import Glyphs
from training.handwriting.lines import Scribe
from training.lines.camera import salt_and_pepper
from yomitori.ml.handwriting.classifier import CHARACTERS, NATURAL, classify, with_prior
from yomitori.ml.page_denoiser import denoise_grey
from yomitori.ml.paper import survey
from yomitori.ml.strip import Pixels

ONE_SHAPE = "cijklmopsuvwxyz"  # the merged classes count these as their capitals
MERGED = np.unique([char.upper() if char in ONE_SHAPE else char for char in CHARACTERS], return_inverse=True)[1]
NOISES: dict[str, Callable[[Pixels], Pixels]] = {
    "none": lambda image: image,
    "Gaussian, sigma 0.15": lambda image: np.clip(
        image + np.random.normal(0.5, 0.15 * 255, image.shape), 0, 255
    ).astype(np.uint8),
    "salt and pepper, 5%": lambda image: salt_and_pepper(image, 0.05),
}
GLYPHS_A_ROW = 50


def denoised(images: Pixels) -> Pixels:
    """Glyphs go through the denoiser together, laid out as a page."""
    count, side, _ = images.shape
    padded = np.pad(images, ((0, -count % GLYPHS_A_ROW), (0, 0), (0, 0)))
    page = ~padded.reshape(-1, GLYPHS_A_ROW, side, side).swapaxes(1, 2).reshape(-1, GLYPHS_A_ROW * side)
    clean = ~denoise_grey(page, survey(page, inverted=False))
    return clean.reshape(-1, side, GLYPHS_A_ROW, side).swapaxes(1, 2).reshape(-1, side, side)[:count]


def merged_accuracy(fits: np.ndarray, labels: np.ndarray) -> float:
    """Averaged over the 47 merged classes, each of which is then as likely as any other."""
    members = np.eye(MERGED.max() + 1)[MERGED] * NATURAL[:, None]
    right = (fits @ (members / members.sum(0))).argmax(1) == MERGED[labels]
    return 100 * float((np.bincount(MERGED[labels], right) / np.bincount(MERGED[labels])).mean())


def score_glyphs(glyphs: Glyphs, weights: np.ndarray | None) -> None:
    def accuracy(fits: np.ndarray) -> float:
        return 100 * float(np.average(with_prior(fits, NATURAL).argmax(1) == glyphs.labels, weights=weights))

    click.echo("| noise | 62 classes, with the denoiser | without | 47 classes, without |\n| --- | --- | --- | --- |")
    for name, spoil in NOISES.items():
        noisy = spoil(glyphs.images)
        (cleaned, _), (raw, _) = classify(denoised(noisy)), classify(noisy)
        merged = merged_accuracy(raw, glyphs.labels)
        click.echo(f"| {name} | {accuracy(cleaned):.2f} | {accuracy(raw):.2f} | {merged:.2f} |")


def phrases(data: Path) -> Iterator[str]:
    """Three words running, from English prose."""
    passages = [line for lines in corpus.load(data / "text", part="tune")["en", "prose"] for line in lines]
    words = re.findall("[A-Za-z0-9]+", " ".join(passages))
    while True:
        start = random.randrange(len(words) - 2)
        yield " ".join(words[start : start + 3])


def codes() -> Iterator[str]:
    """Three groups of characters drawn as often as EMNIST has them, so that neighbours tell nothing."""
    while True:
        yield " ".join("".join(random.choices(CHARACTERS, NATURAL.tolist(), k=random.randint(3, 6))) for _ in range(3))


def score_lines(glyphs: Glyphs, data: Path, count: int) -> None:
    scribe, totals, seconds = Scribe(glyphs), (Tally(), Tally()), 0.0
    click.echo("\n| lines | pairs that touch | caseless CER / exact | with case |\n| --- | --- | --- | --- |")
    for name, texts in (("English", phrases(data)), ("random codes", codes())):
        for touching in (0, 0.3):
            tallies, touches, pairs = (Tally(), Tally()), 0, 0
            for number in range(count):
                line = scribe.write(next(texts), sized=number % 2 == 0, touching=touching)
                start = time.process_time()
                reading = yomitori.read_line(line.image, script="handwriting").text
                seconds += time.process_time() - start
                touches, pairs = touches + line.touching, pairs + sum(len(word) - 1 for word in line.text.split())
                for caseless, tally in zip((True, False) * 2, tallies + totals, strict=True):
                    tally.add(*(fold(text, spaces=True, caseless=caseless) for text in (line.text, reading)))
            click.echo(f"| {name} | {touches / pairs:.0%} | {tallies[0]} | {tallies[1]} |")
    click.echo(f"| all | | {totals[0]} | {totals[1]} |\n\n{1000 * seconds / totals[0].lines:.0f} ms a line on one core")


@click.command(help="Print accuracies and error rates, in percent, as Markdown tables.")
@options.data
@click.option("--part", type=click.Choice(["test", "validation"]), default="test", show_default=True)
@click.option("--lines", type=click.IntRange(1), default=100, show_default=True, help="Of each kind.")
def main(data: Path, part: str, lines: int) -> None:
    cv2.setNumThreads(1)
    seed_all(0)
    dataset = datasets.load("emnist", data)
    glyphs = dataset.test if part == "test" else dataset.validation
    score_glyphs(glyphs, None if part == "test" else dataset.validation_weights)
    score_lines(glyphs, data, lines)


if __name__ == "__main__":
    main()
