"""`yomitori denoise`."""

import sys
from pathlib import Path
from typing import NamedTuple

import click

from yomitori.errors import InputError


class Sheet(NamedTuple):
    file: Path
    page: int


@click.command(
    help="Clean each scan or photo of a page, and write it as FOLDER/<stem>.png: grey, and of the same size. "
    "Further pages of a TIFF or PDF become <stem>.page2.png and so on. "
    "A bad file does not stop the others, but the exit status is 1."
)
@click.argument("images", nargs=-1, required=True, type=click.Path(path_type=Path))
@click.option(
    "-o", "--output", "folder", required=True, metavar="FOLDER", type=click.Path(file_okay=False, path_type=Path)
)
def denoise(images: tuple[Path, ...], folder: Path) -> None:
    from yomitori.ml.documents import count_pages

    targets, failed = {}, False
    for image in images:
        try:
            for page in range(1, count_pages(image) + 1):
                targets[Sheet(image, page)] = folder / (image.stem + (f".page{page}.png" if page > 1 else ".png"))
        except InputError as error:
            failed = True
            click.echo(f"{image}: {error}", err=True)
    _refuse_losses(images, targets)
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise click.BadParameter(f"{folder} cannot be made: {error.strerror}.", param_hint="--output") from None
    for sheet, target in targets.items():
        try:
            _clean(sheet, target)
        except InputError as error:
            failed = True
            click.echo(f"{sheet.file}: {error}", err=True)
        except OSError as error:
            failed = True
            click.echo(f"{sheet.file}: {target} cannot be written: {error.strerror}.", err=True)
    sys.exit(failed)


def _refuse_losses(images: tuple[Path, ...], targets: dict[Sheet, Path]) -> None:
    from yomitori.batch.outputs import file_identity, folded_name

    inputs = set(map(file_identity, images)) - {None}
    owners: dict[str, Path] = {}
    for (image, _), target in targets.items():
        if file_identity(target) in inputs:
            raise click.UsageError(f"{target} is one of the inputs and would be overwritten; choose another folder.")
        owner = owners.setdefault(folded_name(target.name), image)
        if owner != image:
            raise click.UsageError(f"{owner} and {image} would both become {target}; clean them into two folders.")


def _clean(sheet: Sheet, target: Path) -> None:
    import cv2

    from yomitori.ml.documents import load_page
    from yomitori.ml.page_denoiser import denoise_page

    target.write_bytes(cv2.imencode(".png", denoise_page(load_page(*sheet).pixels))[1].tobytes())
