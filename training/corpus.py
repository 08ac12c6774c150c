"""The training text: files named <language>-<genre>-<name>.txt.xz, one passage or entry a line."""

import lzma
import unicodedata
from pathlib import Path

Corpora = dict[tuple[str, str], list[list[str]]]  # (language, genre) -> the lines of each file

# Shapes that the reader reports as one character.
_SAME_SHAPE = str.maketrans("○◯‘’“”−–‐—―〝〟", '〇〇\'\'""-----""')


def as_read(text: str) -> str:
    """`text` as the reader would report it."""
    return unicodedata.normalize("NFKC", text).translate(_SAME_SHAPE)


def load(folder: Path, normalise: bool = True) -> Corpora:
    """Every corpus in `folder`, without the second column of word lists."""
    corpora: Corpora = {}
    for path in sorted(folder.glob("*.txt.xz")):
        text = lzma.decompress(path.read_bytes()).decode()
        lines = (as_read(text) if normalise else text).split("\n")
        language, genre = path.name.split("-")[:2]
        corpora.setdefault((language, genre), []).append([line.split("\t")[0] for line in lines if line])
    if not corpora:
        raise FileNotFoundError(f"{folder} holds no *.txt.xz; docs/training.md lists the data")
    return corpora


def is_list(lines: list[str]) -> bool:
    """Whether a file holds names rather than prose."""
    return sum(map(len, lines)) < 14 * len(lines)
