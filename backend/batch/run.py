"""One batch, from its inputs to its outputs."""

import math
import sys
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass
from itertools import chain, groupby, islice

from yomitori.batch.inputs import Input
from yomitori.batch.jobs import Failure, Job, Options, Outcome, plan
from yomitori.batch.journal import Journal, open_journal
from yomitori.batch.outputs import Destination, OutputDiffersError
from yomitori.batch.progress import Progress
from yomitori.batch.schedule import in_order
from yomitori.batch.workers import Workers
from yomitori.export import exporter
from yomitori.ml.documents import file_name

LINES_PER_PROCESS = 64  # fewer are read before another process has started


@dataclass
class Batch:
    inputs: list[Input]
    options: Options
    destination: Destination
    threads: int = 1
    cluster: str | None = None
    quiet: bool = False

    def __post_init__(self) -> None:
        self.inputs = self.destination.checked(self.inputs)
        shares_terminal = self.destination.path is None and sys.stdout.isatty()
        self._progress = Progress(
            len(self.inputs), "lines" if self.options.line else "pages", self.quiet, shares_terminal
        )

    def run(self) -> int:
        """Returns how many files and pages failed."""
        path = self.destination.journal
        if path is None:
            self._read_all(Journal())
            return self._progress.failed
        path.parent.mkdir(parents=True, exist_ok=True)
        with open_journal(path, self.options) as journal:
            try:
                self._read_all(journal)
            except OutputDiffersError:
                journal.keep = not journal.was_empty
                raise
            journal.keep = self._progress.failed > 0
        if path.exists() and not self.quiet:
            self._progress.say(f"While {path} is kept, the same command with --overwrite reads only what failed.")
        return self._progress.failed

    def _read_all(self, journal: Journal) -> None:
        workers, jobs = self._start_workers(plan(self.inputs))
        try:
            with closing(workers):
                results = in_order(jobs, workers, journal)
                if self.destination.is_folder:
                    for source, own in groupby(results, lambda result: result[0].input):
                        self._write(source, own, alone=True)
                else:
                    self._write(self.inputs[0], results, alone=len(self.inputs) == 1)
        finally:
            self._progress.clear()
        self._progress.finish()

    def _start_workers(self, jobs: Iterator[Job]) -> tuple[Workers, Iterator[Job]]:
        """No more processes than there is work for."""
        if self.cluster is not None:
            from yomitori.batch.cluster import Cluster

            return Cluster(self.options, self.cluster), jobs
        share = LINES_PER_PROCESS if self.options.line else 1
        first = list(islice(jobs, (self.threads - 1) * share + 1))
        size = math.ceil(len(first) / share)
        if size == 1:
            return Workers(self.options), chain(first, jobs)
        from yomitori.batch.pool import Pool

        return Pool(self.options, size), chain(first, jobs)

    def _write(self, first: Input, results: Iterator[tuple[Job, Outcome, bool]], alone: bool) -> None:
        pieces = self._parts(results)
        if not (self.options.line and self.options.format == "text"):  # lines need nothing between them
            pieces = exporter(self.options.format).join(pieces, file_name(first.path) if alone else None)
        self.destination.write(self.destination.file_for(first), pieces)

    def _parts(self, results: Iterator[tuple[Job, Outcome, bool]]) -> Iterator[bytes]:
        for job, outcome, resumed in results:
            self._progress.advance(job, outcome, resumed)
            if not isinstance(outcome, Failure):
                yield outcome
            elif self.options.format == "jsonl":
                from yomitori.export.jsonl import render_error

                yield render_error(file_name(job.input.path), job.page if job.pages > 1 else None, outcome.message)
