"""The files that a command line names."""

import os
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

# In a folder, only these are read. A file that is named outright is read whatever it is called.
SUFFIXES = re.compile(
    r"\.(jpe?g|jpe|jfif|png|webp|hei[cf]|hif|avif|tiff?|gif|bmp|p[bgpn]m|jp2|j2k|pdf)$", re.IGNORECASE
)


@dataclass(frozen=True, slots=True)
class Input:
    path: str
    folder: str | None = None  # the argument in which it was found
    problem: str | None = None


def find_inputs(arguments: Iterable[str]) -> list[Input]:
    inputs = []
    for argument in arguments:
        if argument and Path(argument).is_dir():
            inputs += list(_walk(argument, argument)) or [Input(argument, None, "The folder holds no images or PDFs.")]
        else:
            inputs.append(Input(argument))
    return inputs


def _walk(path: str, folder: str) -> Iterator[Input]:
    """Leaves out hidden names, such as the `._menu.jpg` that macOS strews, and links to folders, which may loop."""
    try:
        with os.scandir(path) as listing:
            entries = sorted(listing, key=lambda entry: (_natural(entry.name), entry.name))
    except OSError as error:
        yield Input(path, folder, f"The folder cannot be opened: {error.strerror}.")
        return
    for entry in entries:
        if entry.name.startswith("."):
            continue
        if entry.is_dir(follow_symlinks=False):
            yield from _walk(entry.path, folder)
        elif SUFFIXES.search(entry.name):
            yield Input(entry.path, folder)


def _natural(name: str) -> list[str | int]:
    """Sorts page2 before page10."""
    return [int(part) if index % 2 else part for index, part in enumerate(re.split(r"(\d+)", name.casefold()))]
