"""`yomitori compress` and `yomitori decompress`."""

import os
import shutil
import stat
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import BinaryIO

import click

from yomitori import codec
from yomitori.codec.modes import MODES, Mode
from yomitori.errors import InputError

file_argument = click.argument("source", metavar="FILE", type=click.File("rb"))
output_option = click.option(
    "-o",
    "--output",
    required=True,
    type=click.Path(dir_okay=False, readable=False, allow_dash=True, path_type=Path),
    help="The file to write, or - for standard output.",
)
mode_option = click.option(
    "--mode",
    type=click.Choice(MODES),
    default="auto",
    show_default=True,
    help="fgk, the classic format, has no checksum and must be named to decompress it.",
)


@click.command(help="Compress FILE, or standard input if it is -.")
@file_argument
@output_option
@mode_option
def compress(source: BinaryIO, output: Path, mode: Mode) -> None:
    from yomitori.codec import container

    _convert(source, _encode_classic(source) if mode == "fgk" else container.encode(source, mode), output)


@click.command(help="Decompress FILE, or standard input if it is -. A damaged file leaves the output as it was.")
@file_argument
@output_option
@mode_option
def decompress(source: BinaryIO, output: Path, mode: Mode) -> None:
    from yomitori.codec import container

    _convert(source, _decode_classic(source) if mode == "fgk" else container.decode(source), output)


def _encode_classic(source: BinaryIO) -> Iterator[bytes]:
    from yomitori.codec import message

    message.check_length(_size(source) or 0)
    yield codec.compress(source.read(), "fgk")


def _decode_classic(source: BinaryIO) -> Iterator[bytes]:
    from yomitori.codec import message

    yield codec.decompress(source.read(), "fgk", limit=message.MAX_BYTES)


def _convert(source: BinaryIO, pieces: Iterable[bytes], output: Path) -> None:
    try:
        with _destination(source, output) as destination:
            destination.writelines(_with_progress(source, pieces))
    except InputError as error:
        raise click.ClickException(error.message) from None
    except BrokenPipeError:  # the reader has had enough, as `head` does; click leaves quietly
        raise
    except OSError as error:
        raise click.ClickException(f"{output} was not written: {error.strerror}.") from None


@contextmanager
def _destination(source: BinaryIO, output: Path) -> Iterator[BinaryIO]:
    """A file takes its place only once it is whole. A pipe or a device is written as it goes."""
    original = _status(source)
    if str(output) == "-":
        yield sys.stdout.buffer
        sys.stdout.buffer.flush()
    elif output.exists() and not output.is_file():
        with output.open("wb") as device:
            yield device
    elif original and output.exists() and os.path.samestat(original, output.stat()):
        raise click.UsageError("The output would replace the input: choose another name.")
    else:
        output = output.resolve()  # through a link, not over it
        with TemporaryDirectory(prefix=".yomitori-", dir=output.parent) as folder:
            draft = Path(folder, output.name)
            with draft.open("wb") as file:
                yield file
            if output.exists():
                shutil.copymode(output, draft)
            elif original:  # a private file stays private
                draft.chmod(draft.stat().st_mode & (original.st_mode | stat.S_IRWXU))
            draft.replace(output)


def _with_progress(source: BinaryIO, pieces: Iterable[bytes]) -> Iterator[bytes]:
    """On a terminal, shows how much of a file has been read; or for a pipe, how much has been written."""
    from rich.console import Console
    from rich.progress import DownloadColumn, Progress

    console, size, written = Console(stderr=True), _size(source), 0
    columns = *Progress.get_default_columns(), DownloadColumn()
    hidden = not console.is_terminal
    with Progress(*columns, console=console, transient=True, redirect_stdout=False, disable=hidden) as progress:
        task = progress.add_task("", total=size)
        for piece in pieces:
            written += len(piece)
            progress.update(task, completed=source.tell() if size else written)
            yield piece


def _size(source: BinaryIO) -> int | None:
    return status.st_size if (status := _status(source)) else None


def _status(source: BinaryIO) -> os.stat_result | None:
    """None unless it is a regular file."""
    try:
        status = os.fstat(source.fileno())
    except OSError:
        return None
    return status if stat.S_ISREG(status.st_mode) else None
