"""The command-line options that the benchmarks share."""

from pathlib import Path

import click

from training.options import FOLDER

eval_folder = click.option("--eval", "folder", type=FOLDER, required=True, help="See docs/benchmarks.md.")
peers = click.option(
    "--peers", type=Path, default=".venv-peers/bin/python", show_default=True, help="A Python with RapidOCR."
)
