"""Runs jobs in a process for each core."""

import multiprocessing
import os
import signal
import sys
import threading
from concurrent.futures import Future
from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor

from yomitori.batch.jobs import Job, Options, Outcome, do_jobs
from yomitori.batch.workers import LINES_PER_CHUNK, WORKER_DIED, Workers

MAX_WINDOWS_PROCESSES = 61


class Pool(Workers):
    def __init__(self, options: Options, size: int) -> None:
        super().__init__(options)
        self.chunk = LINES_PER_CHUNK if options.line else 1
        self.backlog = 4 * size
        self._size = min(size, MAX_WINDOWS_PROCESSES) if sys.platform == "win32" else size
        self._pool = _start(self._size)
        self._spare: ProcessPoolExecutor | None = None

    def submit(self, jobs: list[Job]) -> Future[list[Outcome]]:
        try:
            return self._pool.submit(do_jobs, jobs, self.options)
        except BrokenProcessPool:
            self._pool = _start(self._size)
            return self.submit(jobs)

    def collect(self, future: Future[list[Outcome]], jobs: list[Job]) -> list[Outcome]:
        try:
            return future.result()
        except BrokenProcessPool:
            return [self._alone(job) for job in jobs]

    def close(self) -> None:
        for pool in filter(None, (self._pool, self._spare)):
            pool.shutdown(cancel_futures=True)

    def _alone(self, job: Job) -> Outcome:
        """One dead worker fails every job under way. Running each by itself shows which, if any, is to blame."""
        self._spare = self._spare or _start(1)
        try:
            return self._spare.submit(do_jobs, [job], self.options).result()[0]
        except BrokenProcessPool:
            self._spare = None
            return WORKER_DIED


def _start(size: int) -> ProcessPoolExecutor:
    # Spawned on every system, as ONNX Runtime and PDFium do not survive a fork.
    return ProcessPoolExecutor(size, multiprocessing.get_context("spawn"), _end_with_parent)


def _end_with_parent() -> None:
    """Ctrl-C ends a worker without a traceback, and a parent that is killed leaves none behind."""

    def watch() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_DFL)
    threading.Thread(target=watch, daemon=True).start()
