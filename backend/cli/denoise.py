"""`yomitori denoise`."""

import sys
import unicodedata
from pathlib import Path

import click

from yomitori.errors import InputError


@click.command(
    help="Clean each scan or photo of a page, and write it as FOLDER/<stem>.png: grey, and of the same size. "
    "A bad file does not stop the others, but the exit status is 1."
)
@click.argument("images", nargs=-1, required=True, type=click.Path(path_type=Path))
@click.option(
    "-o", "--output", "folder", required=True, metavar="FOLDER", type=click.Path(file_okay=False, path_type=Path)
)
def denoise(images: tuple[Path, ...], folder: Path) -> None:
    targets = _targets(images, folder)
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise click.BadParameter(f"{folder} cannot be made: {error.strerror}.", param_hint="--output") from None
    failed = False
    for image, target in targets.items():
        try:
            _clean(image, target)
        except InputError as error:
            failed = True
            click.echo(f"{image}: {error}", err=True)
        except OSError as error:
            failed = True
            click.echo(f"{image}: {target} cannot be written: {error.strerror}.", err=True)
    sys.exit(failed)


def _targets(images: tuple[Path, ...], folder: Path) -> dict[Path, Path]:
    """Where each image goes. Anything that would lose a file is refused before the first is written."""
    from yomitori.batch.outputs import file_identity

    targets = {image: folder / f"{image.stem}.png" for image in images}
    inputs = {file_identity(image) for image in images} - {None}
    owners: dict[str, Path] = {}
    for image, target in targets.items():
        if file_identity(target) in inputs:
            raise click.UsageError(f"{target} is one of the inputs and would be overwritten; choose another folder.")
        # Some file systems tell neither case nor Unicode forms apart.
        owner = owners.setdefault(unicodedata.normalize("NFC", target.name).casefold(), image)
        if owner != image:
            raise click.UsageError(f"{owner} and {image} would both become {target}; clean them into two folders.")
    return targets


def _clean(image: Path, target: Path) -> None:
    import cv2

    from yomitori.ml.image import load_image
    from yomitori.ml.page_denoiser import denoise_page

    target.write_bytes(cv2.imencode(".png", denoise_page(load_image(image)))[1].tobytes())
