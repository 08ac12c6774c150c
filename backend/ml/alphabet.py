"""The characters that the reader tells apart. A character's class is its index here."""

import unicodedata
from pathlib import Path

MODELS = Path(__file__).parents[1] / "models"

BLANK = 0  # CTC's blank, and the window's "no character is centred here"
UNKNOWN = 1  # any character outside the alphabet; it takes probability from the look-alikes, and is never reported
ALPHABET = "\0〓" + (MODELS / "alphabet.txt").read_text(encoding="utf-8").replace("\n", "")
CLASS_OF = {char: index for index, char in enumerate(ALPHABET)}

# Shapes that the reader reports as one character.
_SAME_SHAPE = str.maketrans("○◯‘’“”−–‐—―〝〟", '〇〇\'\'""-----""')


def as_read(text: str) -> str:
    """`text` as the reader would report it."""
    return unicodedata.normalize("NFKC", text).translate(_SAME_SHAPE)
