"""A job is one page to read and render. The same jobs run in this process, in a pool and on a cluster."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from yomitori.batch.inputs import Input
from yomitori.batch.process import set_up_once
from yomitori.errors import InputError
from yomitori.export import Format, exporter
from yomitori.ml.documents import count_pages, file_name, load_page
from yomitori.options import Denoise, DirectionChoice, Script
from yomitori.results import Page


@dataclass(frozen=True)
class Options:
    """Everything but the input that decides a job's result."""

    line: bool = False
    direction: DirectionChoice = "auto"
    script: Script = "print"
    denoise: Denoise = "auto"
    words: str | None = None
    format: Format = "text"


@dataclass(frozen=True)
class Failure:
    message: str


Outcome = bytes | Failure  # the page's part of the output, or why there is none


@dataclass(frozen=True)
class Job:
    input: Input
    path: str  # absolute, for workers that stand in another folder
    page: int = 1
    pages: int = 1
    size: int = 0
    changed: tuple[int, int] = (0, 0)  # the file's mtime and ctime: a copy can keep the first, but not the second
    failure: Failure | None = None  # known before any reading


def plan(inputs: Iterable[Input]) -> Iterator[Job]:
    here = Path.cwd()
    for source in inputs:
        path = here / source.path
        try:
            if source.problem:
                raise InputError("unreadable_folder", source.problem)
            pages, status = count_pages(path), path.stat()
        except Exception as error:
            yield Job(source, str(path), failure=_failure(error))
            continue
        for page in range(1, pages + 1):
            yield Job(source, str(path), page, pages, status.st_size, (status.st_mtime_ns, status.st_ctime_ns))


def do_jobs(jobs: list[Job], options: Options) -> list[Outcome]:
    with set_up_once():
        return [_attempt(job, options) for job in jobs]


def _attempt(job: Job, options: Options) -> Outcome:
    try:
        return _do(job, options)
    except Exception as error:
        return _failure(error)


def _do(job: Job, options: Options) -> bytes:
    from yomitori.ml.settings import Settings

    settings = Settings.of(options.direction, options.script, options.denoise, options.words)
    scan = load_page(job.path, job.page)
    if Path(job.path).stat().st_size != job.size:
        raise InputError("changed_file", "The file changed while it was read, or the worker has another by that name.")
    if options.line:
        from yomitori.ml.crop import Crop
        from yomitori.ml.reading import read_crop

        crop = Crop.whole(scan.pixels)
        line = read_crop(crop, settings).line
        page = Page(None, 1, crop.width, crop.height, line.text, [line], [])
        if options.format == "csv":  # it shows nothing but items
            from yomitori.ml.page.items import pair_items

            page.items = pair_items(page.lines)
    else:
        from yomitori.ml.page import read_photo

        page = read_photo(scan.pixels, settings)
    return exporter(options.format).render(replace(page, file=file_name(job.input.path), page=job.page), scan)


def _failure(error: Exception) -> Failure:
    """Even a fault of ours, or a lack of memory, costs only its own page."""
    if isinstance(error, InputError):
        return Failure(error.message)
    return Failure(f"Reading failed with {type(error).__name__}: {error}")
