"""`yomitori read`."""

import os
import sys
from pathlib import Path
from typing import IO, get_args

import click

from yomitori.errors import InputError
from yomitori.export import SUFFIXES, Format
from yomitori.options import Denoise, DirectionChoice, Script

MAX_WORDS_BYTES = 4 << 20
INTERRUPTED = 130  # the shells' status for Ctrl-C


class Refusal(click.ClickException):
    exit_code = 2  # 1 is for a batch that ran to its end, past bad files


def _load_words(context: click.Context, parameter: click.Parameter, file: IO[bytes] | None) -> str | None:
    if file is None:
        return None
    data = file.read(MAX_WORDS_BYTES + 1)
    if len(data) > MAX_WORDS_BYTES:
        raise click.BadParameter(f"the file is larger than {MAX_WORDS_BYTES >> 20} MiB.")
    words = data.decode("utf-8-sig", errors="surrogateescape")
    if any(char == "\0" or "\udc80" <= char <= "\udcff" for char in set(words)):
        raise click.BadParameter(
            "the file's encoding is not UTF-8; it may be UTF-16 or Shift_JIS."
            ' Save it again as "UTF-8" in Notepad, or as "CSV UTF-8" in Excel.'
        )
    from yomitori.ml.settings import Settings

    try:
        Settings.of(words=words)
    except InputError as error:
        raise click.BadParameter(error.message) from None
    return words


@click.command(
    short_help="Read the text of images, PDFs and folders.",
    help="Read the text of images, PDFs, and folders of them. A bad file does not stop the others,"
    " but the exit status is 1.",
)
@click.argument("paths", metavar="FILE_OR_FOLDER...", nargs=-1, required=True)
@click.option("--line", is_flag=True, help="Each image is one cropped line, not a page.")
@click.option("--direction", type=click.Choice(get_args(DirectionChoice)), default="auto", show_default=True)
@click.option("--script", type=click.Choice(get_args(Script)), default="print", show_default=True)
@click.option("--denoise", type=click.Choice(get_args(Denoise)), default="auto", show_default=True)
@click.option(
    "--words",
    type=click.File("rb"),
    callback=_load_words,
    help="Names that settle doubtful characters: UTF-8, one a line.",
)
@click.option(
    "--format", "format_", type=click.Choice(get_args(Format)), help="[default: by the suffix of -o, or text]"
)
@click.option(
    "-o",
    "--output",
    metavar="PATH",
    default="-",
    help="A file, or a folder/ to get a file for each input. If interrupted, the same command resumes.",
)
@click.option("--overwrite", is_flag=True, help="Replace an output that holds something else.")
@click.option("--threads", type=click.IntRange(1), help="Cores to use.  [default: all]")
@click.option("--cluster", metavar="ADDRESS", help="Hand the pages to this Dask scheduler.")
@click.option("-q", "--quiet", is_flag=True, help="Show errors but no progress.")
def read(
    paths: tuple[str, ...],
    line: bool,
    direction: DirectionChoice,
    script: Script,
    denoise: Denoise,
    words: str | None,
    format_: Format | None,
    output: str,
    overwrite: bool,
    threads: int | None,
    cluster: str | None,
    quiet: bool,
) -> None:
    from yomitori.batch.inputs import find_inputs
    from yomitori.batch.jobs import Options
    from yomitori.batch.outputs import Destination
    from yomitori.batch.run import Batch
    from yomitori.cores import usable_cores

    if not output:  # an unset shell variable, most likely; it would mean this folder
        raise click.BadParameter("it is empty.", param_hint="-o")
    format_ = format_ or next((name for name, suffix in SUFFIXES.items() if output.lower().endswith(suffix)), "text")
    if format_ == "pdf" and output == "-" and sys.stdout.isatty():
        raise click.UsageError("A PDF cannot be shown in a terminal. Name a file with -o.")
    path = None if output == "-" else Path(output)
    is_folder = path is not None and (path.is_dir() or output.endswith(("/", os.sep)))
    destination = Destination(path, format_, is_folder, overwrite)
    options = Options(line, direction, script, denoise, words, format_)
    try:
        failed = Batch(find_inputs(paths), options, destination, threads or usable_cores(), cluster, quiet).run()
    except KeyboardInterrupt:
        click.echo("Interrupted." + (" The same command resumes." if destination.journal else ""), err=True)
        sys.exit(INTERRUPTED)
    except BrokenPipeError:
        raise  # as after `| head`; click ends quietly
    except InputError as error:
        raise Refusal(error.message) from None
    except OSError as error:
        raise Refusal(f"The output cannot be written: {error}") from None
    sys.exit(1 if failed else 0)
