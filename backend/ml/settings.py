"""How a user wants text to be read."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from typing import get_args

from yomitori.errors import InputError
from yomitori.ml.words import WordList
from yomitori.options import Denoise, DirectionChoice, Script

_word_list = lru_cache(maxsize=1)(WordList)  # a caller passes the same list with every line


@dataclass(frozen=True)
class Settings:
    direction: DirectionChoice = "auto"
    script: Script = "print"
    denoise: Denoise = "auto"
    words: WordList | None = None

    @classmethod
    def of(
        cls,
        direction: DirectionChoice = "auto",
        script: Script = "print",
        denoise: Denoise = "auto",
        words: str | Iterable[str] | None = None,
    ) -> "Settings":
        """From a caller's own values, which are checked."""
        for name, value, kind in (
            ("direction", direction, DirectionChoice),
            ("script", script, Script),
            ("denoise", denoise, Denoise),
        ):
            if value not in get_args(kind):
                raise InputError("bad_option", f"`{name}` is one of {', '.join(get_args(kind))}, not {value!r}.")
        if words is None:
            return cls(direction, script, denoise)
        return cls(direction, script, denoise, _word_list(words if isinstance(words, str) else tuple(words)))
