"""A crop -> its reading, by the reader that suits the script. Every interface comes through here."""

from dataclasses import dataclass
from functools import cached_property
from typing import Protocol

from yomitori.ml.attempt import Attempt
from yomitori.ml.crop import Crop
from yomitori.ml.explain import Explanation, explain
from yomitori.ml.framing import best_attempt
from yomitori.ml.handwriting.reading import read_handwriting
from yomitori.ml.line import to_line
from yomitori.ml.settings import Settings
from yomitori.results import Line


class Reading(Protocol):
    @property
    def crop(self) -> Crop:
        """The line as it was found inside the crop that was given."""

    @property
    def line(self) -> Line: ...

    def explain(self) -> Explanation: ...


@dataclass(frozen=True)
class PrintReading:
    attempt: Attempt
    settings: Settings

    @property
    def crop(self) -> Crop:
        return self.attempt.crop

    @cached_property
    def line(self) -> Line:
        return to_line(self.attempt)

    def explain(self) -> Explanation:
        return explain(self.attempt, denoise=self.settings.denoise != "off")


def read_crop(crop: Crop, settings: Settings) -> Reading:
    if settings.script == "handwriting":
        return read_handwriting(crop, settings)
    return PrintReading(best_attempt(crop, settings), settings)
