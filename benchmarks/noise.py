"""Menu lines under each kind of noise: without the line denoiser, with it, and with it tuned jointly with the reader.

python -m benchmarks.noise --eval EVAL [--plot docs/noise.png]
"""

import os
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from unittest.mock import patch

import click
import cv2
import numpy as np
from matplotlib.figure import Figure

from benchmarks import options
from benchmarks.sets import Labelled, labelled_lines, tally
from benchmarks.table import print_table
from training.chance import seed_all
from training.denoiser import export_denoiser
from training.kept import start_from_kept
from training.lines.camera import full_contrast, jpeg, salt_and_pepper, shake
from training.options import FILE
from training.page_denoiser import damage
from training.unet import LINE_WIDTHS, UNet
from yomitori import read_line
from yomitori.ml.runtime import session
from yomitori.ml.strip import Floats, Pixels, contrast_grey, resize
from yomitori.options import Denoise

ACROSS = 40
NOISES: dict[str, Callable[[Floats], np.ndarray]] = {
    "none": lambda grey: grey,
    "Gaussian, sigma 0.15": lambda grey: grey + np.random.normal(0, 0.15 * 255, grey.shape),
    "salt and pepper, 5%": lambda grey: salt_and_pepper(grey, 0.05),
    "stains": lambda grey: grey * damage.stain(grey.shape),
    "folds and shadows": lambda grey: grey * damage.fold(grey.shape) * damage.shadow(grey.shape),
    "motion blur, 5 pixels": lambda grey: shake(grey, 2),
    "JPEG, quality 10": lambda grey: jpeg(grey.astype(np.uint8), 10),
}


def prepared(line: Labelled) -> Floats:
    crop = line.crop
    width, height = (max(1, round(side * ACROSS / crop.shape[line.vertical])) for side in crop.shape[1::-1])
    return full_contrast(contrast_grey(resize(crop, width, height)))


@contextmanager
def untuned_denoiser() -> Iterator[None]:
    """The one that learnt from pixels alone, and from which the shipped one started."""
    net = UNet(LINE_WIDTHS)
    start_from_kept(net, "line-denoiser")
    with tempfile.TemporaryDirectory() as folder, patch.dict(os.environ, YOMITORI_MODELS=folder):
        export_denoiser(net, Path(folder, "line-denoiser.onnx"))
        session.cache_clear()
        yield
    session.cache_clear()


def save_plot(errors: dict[str, list[float]], path: Path) -> None:
    figure = Figure(figsize=(7, 4.6), layout="constrained")
    panel, step = figure.subplots(), 0.8 / len(errors)
    for rank, (name, column) in enumerate(errors.items()):
        panel.barh(np.arange(len(NOISES)) + (rank + 0.5) * step - 0.4, column, step, label=name)
    panel.set_yticks(range(len(NOISES)), NOISES)
    panel.set(xlabel="wrong characters on menu lines, %", ylim=(len(NOISES) - 0.5, -0.5))
    figure.legend(loc="outside upper center", ncols=len(errors), frameon=False, columnspacing=1)
    figure.savefig(path)


@click.command(help="Print the table of docs/denoising.md, and draw its plot.")
@options.eval_folder
@click.option("--plot", type=FILE, default="runs/noise.png", show_default=True)
def main(folder: Path, plot: Path) -> None:
    cv2.setNumThreads(1)
    seed_all(0)
    lines = list(labelled_lines(folder, ("menus",)))
    clean = list(map(prepared, lines))
    sets: list[list[Pixels]] = [
        [spoil(grey).clip(0, 255).astype(np.uint8) for grey in clean] for spoil in NOISES.values()
    ]

    def column(denoise: Denoise) -> list[float]:
        return [tally(lines, [read_line(crop, denoise=denoise).text for crop in crops])["menus"].cer for crops in sets]

    errors = {"no denoiser": column("off")}
    with untuned_denoiser():
        errors["trained apart"] = column("on")
    errors |= {"tuned jointly": column("on"), "default": column("auto")}
    rows = zip(NOISES, *errors.values(), strict=True)
    print_table(["CER %", *errors], [[name, *(f"{cer:.2f}" for cer in cers)] for name, *cers in rows])
    plot.parent.mkdir(parents=True, exist_ok=True)
    save_plot(errors, plot)


if __name__ == "__main__":
    main()
