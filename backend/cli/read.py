"""`yomitori read`."""

import sys
from pathlib import Path
from typing import IO, get_args

import click

from yomitori.errors import InputError
from yomitori.options import Denoise, DirectionChoice, Script


@click.command(help="Read the text of each image. A bad file does not stop the others, but the exit status is 1.")
@click.argument("files", nargs=-1, required=True, type=click.Path(path_type=Path))
@click.option("--line", is_flag=True, required=True, help="Each image is one cropped line.")
@click.option("--direction", type=click.Choice(get_args(DirectionChoice)), default="auto", show_default=True)
@click.option("--script", type=click.Choice(get_args(Script)), default="print", show_default=True)
@click.option("--denoise", type=click.Choice(get_args(Denoise)), default="auto", show_default=True)
@click.option("--words", type=click.File("rb"), help="Names that settle doubtful characters: UTF-8, one a line.")
@click.option("--format", "format_", type=click.Choice(["text", "jsonl"]), default="text", show_default=True)
@click.option("--threads", type=click.IntRange(1))
def read(
    files: tuple[Path, ...],
    line: bool,
    direction: DirectionChoice,
    script: Script,
    denoise: Denoise,
    words: IO[bytes] | None,
    format_: str,
    threads: int | None,
) -> None:
    from pydantic_core import to_json

    from yomitori.ml.crop import Crop
    from yomitori.ml.image import load_image
    from yomitori.ml.reading import read_crop
    from yomitori.ml.settings import Settings
    from yomitori.results import Page

    try:
        settings = Settings.of(direction, script, denoise, words.read().decode() if words else None)
    except UnicodeDecodeError:
        raise click.BadParameter("the file is not UTF-8; save it as UTF-8 text.", param_hint="--words") from None
    except InputError as error:
        raise click.BadParameter(error.message, param_hint="--words") from None
    failed = False
    for path in files:
        try:
            crop = Crop.whole(load_image(path))
            found = read_crop(crop, settings).line
        except InputError as error:
            failed = True
            click.echo(f"{path}: {error}", err=True)
            if format_ == "jsonl":
                click.echo(to_json({"file": str(path), "error": error.message}))
            continue
        page = Page(str(path), 1, crop.width, crop.height, found.text, [found], [])
        click.echo(to_json(page) if format_ == "jsonl" else found.text.encode())
    sys.exit(failed)
