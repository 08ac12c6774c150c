"""Where results go, without harm to an input or to earlier results."""

import os
import sys
import unicodedata
from collections.abc import Iterable
from contextlib import nullcontext
from dataclasses import dataclass
from itertools import chain
from pathlib import Path

from yomitori.batch.inputs import Input
from yomitori.errors import InputError
from yomitori.export import SUFFIXES, Format

RESUME = ".resume"


class OutputDiffersError(InputError):
    def __init__(self, path: Path) -> None:
        super().__init__(
            "output_differs",
            f"{path} holds something else: another batch, or this one before its inputs or options changed."
            " It was left as it is. Add --overwrite to replace it, or choose another name.",
        )


@dataclass(frozen=True)
class Destination:
    """Standard output, one file for all inputs, or a folder with a file for each."""

    path: Path | None
    format: Format
    is_folder: bool = False
    overwrite: bool = False

    @property
    def journal(self) -> Path | None:
        if self.path is None or self._is_stream():
            return None
        return self.path / f"yomitori{RESUME}" if self.is_folder else self.path.with_name(self.path.name + RESUME)

    def file_for(self, source: Input) -> Path | None:
        if not (self.path and self.is_folder):
            return self.path
        path = Path(source.path)
        name = path.relative_to(source.folder) if source.folder else Path(path.name)
        return self.path / name.parent / (name.stem + SUFFIXES[self.format])

    def checked(self, inputs: list[Input]) -> list[Input]:
        """The inputs, less the PDFs that an earlier run wrote among them. Refuses to write over any other."""
        existing = {file_identity(file) for file in set(map(self.file_for, inputs)) if file} - {None}
        in_the_way = (
            {source for source in inputs if file_identity(Path(source.path)) in existing} if existing else set()
        )
        kept = [source for source in inputs if not (source in in_the_way and self._wrote(source))]
        if clash := next((source for source in kept or inputs if source in in_the_way), None):
            raise InputError("output_is_input", f"The output would replace the input {clash.path}.")
        if self.is_folder:
            self._check_names(kept)
        return kept

    def write(self, file: Path | None, pieces: Iterable[bytes]) -> None:
        if file and not self._is_stream():
            _continue_file(file, pieces, self.overwrite)
            return
        with file.open("wb") if file else nullcontext(sys.stdout.buffer) as stream:
            for piece in pieces:
                stream.write(piece)
                stream.flush()

    def _is_stream(self) -> bool:
        """Such as /dev/null, or a named pipe."""
        return bool(self.path and not self.is_folder and self.path.exists() and not self.path.is_file())

    def _wrote(self, source: Input) -> bool:
        if not (source.folder and self.format == "pdf"):
            return False
        from yomitori.export.pdf import HEADER

        with Path(source.path).open("rb") as file:
            return file.read(len(HEADER)) == HEADER

    def _check_names(self, inputs: list[Input]) -> None:
        owners: dict[str, Input] = {}
        for source in inputs:
            file = self.file_for(source)
            if (owner := owners.setdefault(folded_name(str(file)), source)) is not source:
                raise InputError("same_output", f"{owner.path} and {source.path} would both be written to {file}.")


def folded_name(name: str) -> str:
    """As Windows and macOS compare names."""
    return unicodedata.normalize("NFC", name).casefold()


def file_identity(path: Path) -> tuple[int, int] | None:
    """The same for every name and link of one file."""
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_dev, status.st_ino


def _continue_file(path: Path, pieces: Iterable[bytes], overwrite: bool) -> None:
    """Passes over what the file already holds of `pieces`, and adds the rest. So a half-written row is completed."""
    pieces = iter(pieces)
    if (first := next(pieces, None)) is None:
        return
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("r+b" if path.exists() else "x+b") as file:

        def drop_from(position: int) -> None:
            if not overwrite:
                raise OutputDiffersError(path)
            file.truncate(file.seek(position))

        for piece in chain([first], pieces):
            held = file.read(len(piece))
            if not piece.startswith(held):
                drop_from(file.tell() - len(held))
                held = b""
            file.write(piece[len(held) :])
            file.flush()
        if file.read(1):
            drop_from(file.tell() - 1)
        os.fsync(file.fileno())  # before the journal goes
