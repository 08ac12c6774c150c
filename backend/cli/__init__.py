"""The `yomitori` command. Each subcommand imports what it needs when it runs, so that start-up stays short."""

import os

import click

from yomitori.cli.compression import compress, decompress
from yomitori.cli.denoise import denoise
from yomitori.cli.read import read
from yomitori.cli.serve import serve

COMMANDS = [serve, read, denoise, compress, decompress]


@click.group(help="Read Japanese and English text from photos, offline.", commands=COMMANDS)
@click.version_option(package_name="yomitori")
def main() -> None:
    # Our own workers fill the cores; a pool of threads under each would only fight them.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
