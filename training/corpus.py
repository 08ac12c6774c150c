"""The training text: files named <language>-<genre>-<name>.txt.xz, one passage or entry a line."""

import lzma
from pathlib import Path
from typing import Literal

from yomitori.ml.alphabet import as_read

Part = Literal["all", "learn", "tune"]
Corpora = dict[tuple[str, str], list[list[str]]]  # (language, genre) -> the lines of each file


def load(folder: Path, normalise: bool = True, part: Part = "all") -> Corpora:
    """Every corpus in `folder`, without the second column of word lists.

    The language model takes the part "learn", so that decoding can be tuned on "tune", which it has not seen.
    """
    corpora: Corpora = {}
    for path in sorted(folder.glob("*.txt.xz")):
        text = lzma.decompress(path.read_bytes()).decode()
        lines = (as_read(text) if normalise else text).split("\n")
        if part != "all":
            lines = [line for number, line in enumerate(lines) if (number % 100 == 0) == (part == "tune")]
        language, genre = path.name.split("-")[:2]
        corpora.setdefault((language, genre), []).append([line.split("\t")[0] for line in lines if line])
    if not corpora:
        raise FileNotFoundError(f"{folder} holds no *.txt.xz; docs/training.md lists the data")
    return corpora


def is_list(lines: list[str]) -> bool:
    """Whether a file holds names rather than prose."""
    return sum(map(len, lines)) < 14 * len(lines)
