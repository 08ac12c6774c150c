"""The pages that a batch has finished, kept beside its output so that an interruption costs none of them."""

import hashlib
import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from yomitori.batch.jobs import Job, Options
from yomitori.errors import InputError
from yomitori.ml.alphabet import MODELS


class Journal:
    """Keeps nothing, as suits output to a stream."""

    def get(self, job: Job) -> bytes | None:
        return None

    def put(self, job: Job, part: bytes) -> None:
        pass


class FileJournal(Journal):
    """A page is found again only while its file, the options and the models are all as they were."""

    def __init__(self, database: sqlite3.Connection, options: Options) -> None:
        self._database = database
        self._setting = hashlib.sha256(repr((options, _models())).encode()).digest()
        self.keep = True
        # The lock keeps a second run from writing the same output; the log survives a kill or a power cut.
        database.executescript(
            "PRAGMA locking_mode = EXCLUSIVE; PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL;"
            "CREATE TABLE IF NOT EXISTS pages (key BLOB PRIMARY KEY, part BLOB NOT NULL)"
        )
        self.was_empty = self.is_empty()

    def get(self, job: Job) -> bytes | None:
        row = self._database.execute("SELECT part FROM pages WHERE key = ?", [self._key(job)]).fetchone()
        return row[0] if row else None

    def put(self, job: Job, part: bytes) -> None:
        self._database.execute("INSERT OR REPLACE INTO pages VALUES (?, ?)", [self._key(job), part])

    def is_empty(self) -> bool:
        return not self._database.execute("SELECT 1 FROM pages LIMIT 1").fetchone()

    def _key(self, job: Job) -> bytes:
        identity = job.input.path, job.path, job.page, job.size, job.changed
        return hashlib.sha256(self._setting + repr(identity).encode()).digest()


@contextmanager
def open_journal(path: Path, options: Options) -> Iterator[FileJournal]:
    """The file goes afterwards if it is empty, or if `keep` has been cleared."""
    unwanted = False
    try:
        with closing(sqlite3.connect(path, timeout=0, isolation_level=None)) as database:
            journal = FileJournal(database, options)
            try:
                yield journal
            finally:
                unwanted = not journal.keep or journal.is_empty()
    except sqlite3.Error as error:
        if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
            raise InputError("output_in_use", f"Another run is writing this output; it holds {path}.") from None
        raise InputError("bad_journal", f"Progress cannot be kept in {path}: {error}.") from None
    finally:
        if unwanted:
            path.unlink(missing_ok=True)


def _models() -> list[tuple[str, int, int]]:
    """Changes with any new model, and with any new install."""
    files = {file for folder in (MODELS, os.environ.get("YOMITORI_MODELS", MODELS)) for file in Path(folder).glob("*")}
    return sorted((str(file), file.stat().st_size, file.stat().st_mtime_ns) for file in files)
