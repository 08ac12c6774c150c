"""What a batch tells its user, on standard error."""

import sys
import time
from datetime import timedelta

from yomitori.batch.jobs import Failure, Job, Outcome
from yomitori.ml.documents import file_name

TERMINAL_SECONDS = 0.2
LOG_SECONDS = 10


class Progress:
    """A status line that a terminal redraws and a log repeats, each error, and a summary."""

    def __init__(self, files: int, unit: str, quiet: bool, shares_terminal: bool) -> None:
        self.failed = 0
        self._files, self._unit, self._quiet = files, unit, quiet
        self._live = sys.stderr.isatty() and not shares_terminal  # results would break into a redrawn line
        self._done = self._resumed = self._shown = 0
        self._files_done = self._files_resumed = 0.0
        self._start = self._last = time.monotonic()

    def advance(self, job: Job, outcome: Outcome, resumed: bool) -> None:
        self._files_done += 1 / job.pages
        self._files_resumed += resumed / job.pages
        self._resumed += resumed
        if isinstance(outcome, Failure):
            self.failed += 1
            page = f", page {job.page}" if job.pages > 1 else ""
            self.say(f"{file_name(job.input.path)}{page}: {outcome.message}")
        else:
            self._done += 1
        now = time.monotonic()
        if not self._quiet and now - self._last > (TERMINAL_SECONDS if self._live else LOG_SECONDS):
            self._last = now
            self._show(self._status(now))

    def finish(self) -> None:
        if not self._quiet and self._done + self.failed > 1:
            resumed = f", {self._resumed:,} of them by an earlier run" if self._resumed else ""
            failed = f"; {self.failed:,} failed" if self.failed else ""
            self.say(f"{self._unit.capitalize()} read: {self._done:,}{resumed}{failed}.")

    def say(self, message: str) -> None:
        self.clear()
        print(message, file=sys.stderr, flush=True)

    def clear(self) -> None:
        if self._shown:
            print("\r" + " " * self._shown, end="\r", file=sys.stderr, flush=True)
            self._shown = 0

    def _show(self, status: str) -> None:
        if self._live:
            print("\r" + status.ljust(self._shown), end="", file=sys.stderr, flush=True)
            self._shown = max(self._shown, len(status))
        else:
            self.say(status)

    def _status(self, now: float) -> str:
        status = f"{self._files_done / self._files:.0%} done, {self._unit} read: {self._done:,}"
        if read := self._files_done - self._files_resumed:
            seconds = (now - self._start) * (self._files - self._files_done) / read
            status += f", {timedelta(seconds=round(seconds))} left"
        return status
