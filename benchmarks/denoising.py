"""The page denoiser on NoisyOffice: mean PSNR for each kind of background, its speed, and what it does to real photos.

python -m benchmarks.denoising --data DATA [--split VA] [--eval SETS]
"""

import time
from dataclasses import replace
from itertools import groupby
from pathlib import Path
from typing import get_args

import click
import cv2
import numpy as np

import yomitori
from benchmarks.sets import Labelled, labelled_lines, tally
from training import options
from training.page_denoiser import office
from yomitori.ml.image import load_image

GROUPS = {
    "all": tuple(office.NOISES.values()),
    "unseen backgrounds": ("coffee", "footprints"),
    **{noise: (noise,) for noise in office.NOISES.values()},
}


def megapixels_a_second(page: np.ndarray) -> float:
    """On `page` repeated to the size of A4 at 300 dpi, by processor time."""
    large = np.pad(page, ((0, 3508 - page.shape[0]), (0, 2480 - page.shape[1])), "wrap")
    start = time.process_time()
    yomitori.denoise(large)
    return large.size / 1e6 / (time.process_time() - start)


def read(line: Labelled) -> str:
    return yomitori.read_line(line.crop, direction="vertical" if line.vertical else "horizontal").text


def score_photos(folder: Path) -> None:
    """A stroke that cleaning erases is a character that the reader then gets wrong."""
    lines: list[Labelled] = []
    before: list[str] = []
    after: list[str] = []
    for _, group in groupby(labelled_lines(folder, ("menus", "documents-ja")), lambda line: (line.set, line.file)):
        page = list(group)
        clean = load_image(yomitori.denoise(page[0].photo))
        lines += page
        before += map(read, page)
        after += (read(replace(line, photo=clean)) for line in page)
    click.echo("\n| CER / exact | as shot | denoised |\n| --- | --- | --- |")
    for (name, shot), cleaned in zip(tally(lines, before).items(), tally(lines, after).values(), strict=True):
        if shot.lines:
            click.echo(f"| {name} | {shot} | {cleaned} |")


@click.command(help="Print the page denoiser's PSNR in dB as a Markdown table, and its speed.")
@options.data
@click.option("--split", type=click.Choice(get_args(office.Split)), default="TE", show_default=True)
@click.option("--eval", "folder", type=options.FOLDER, help="Labelled photos, to read before and after cleaning.")
def main(data: Path, split: office.Split, folder: Path | None) -> None:
    cv2.setNumThreads(1)
    scans = office.load(data, split)
    scores = np.array(
        [[cv2.PSNR(page, clean) for page in (noisy, yomitori.denoise(noisy))] for _, noisy, clean in scans]
    )
    click.echo(f"| {split} pages | count | untouched | denoised |\n| --- | --- | --- | --- |")
    for name, noises in GROUPS.items():
        chosen = scores[[scan.noise in noises for scan in scans]]
        click.echo(f"| {name} | {len(chosen)} | {chosen[:, 0].mean():.2f} | {chosen[:, 1].mean():.2f} |")
    click.echo(f"\n{megapixels_a_second(scans[0].noisy):.2f} megapixels a second on one core")
    if folder:
        score_photos(folder)


if __name__ == "__main__":
    main()
