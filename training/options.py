"""The command-line options that the recipes share."""

from collections.abc import Callable
from pathlib import Path

import click

from yomitori.ml.alphabet import MODELS

FOLDER = click.Path(exists=True, file_okay=False, path_type=Path)
FILE = click.Path(dir_okay=False, path_type=Path)

data = click.option("--data", type=FOLDER, required=True, help="The training data; see docs/training.md.")
fonts = click.option("--fonts", type=FOLDER, default="data/fonts", show_default=True, help="From `make fonts`.")
out = click.option("--out", type=FOLDER, default=MODELS, help="Where the model goes.  [default: backend/models]")
minutes = click.option("--minutes", type=float, required=True, help="The whole run's length, resumed parts included.")
from_scratch = click.option("--from-scratch", is_flag=True, help="Do not start from the copy in training/weights.")


def run(name: str) -> Callable[[Callable[..., None]], Callable[..., None]]:
    """What a recipe that draws its own samples takes: data, fonts, minutes, from_scratch and checkpoint."""
    checkpoint = click.option("--checkpoint", type=FILE, default=f"runs/{name}.pt", show_default=True)
    return lambda main: data(fonts(minutes(from_scratch(checkpoint(main)))))
