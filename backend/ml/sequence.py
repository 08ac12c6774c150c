"""The sequence reading: beam search settles how many characters there are and where, then each place is weighed."""

from dataclasses import dataclass
from functools import cached_property
from itertools import groupby

import numpy as np

from yomitori.jit import compiled
from yomitori.ml.alphabet import ALPHABET, BLANK, UNKNOWN
from yomitori.ml.beam import INKED, Trust, opinion, search
from yomitori.ml.frames import Classes, Scores
from yomitori.ml.language import END, LAST_ASCII, ORDER, SPACE, Language, advance, language, start_states
from yomitori.ml.strip import Floats
from yomitori.ml.tuning import tuning
from yomitori.ml.twins import PLAUSIBLE, is_code, may_replace
from yomitori.ml.words import WordList


@dataclass(frozen=True)
class Places:
    """A line's characters, one row each."""

    frames: np.ndarray  # (N,) where each peaks
    classes: Classes  # (N, K) its candidates, best first
    chances: np.ndarray  # (N, K) that each is right, if a character is there
    presence: np.ndarray  # (N,) that a character is there
    nothing_missed: float  # that none lies between them
    all_known: float  # that none is outside the alphabet

    def __getitem__(self, part: slice) -> "Places":
        rows = self.frames[part], self.classes[part], self.chances[part], self.presence[part]
        return Places(*rows, self.nothing_missed, self.all_known)

    @property
    def text(self) -> str:
        return "".join(ALPHABET[index] for index in self.classes[:, 0].tolist())

    @property
    def confidences(self) -> np.ndarray:
        return self.chances[:, 0] * self.presence

    @cached_property
    def printed(self) -> list[float]:
        """The confidences of all but the spaces."""
        return self.confidences[self.classes[:, 0] != SPACE].tolist()

    @property
    def sureness(self) -> float:
        return sum(self.printed) / max(1, len(self.printed))

    @property
    def merit(self) -> float:
        """For choosing between readings: roughly, the characters that will be right, less those wrong."""
        return sum(self.printed) - 0.35 * len(self.printed)


def read_sequence(scores: Scores, words: WordList | None = None, trust: Trust | None = None) -> Places:
    trust = tuning().trust if trust is None else trust
    greedy = "".join(ALPHABET[index] for index, _ in groupby(scores.top_classes[:, 0].tolist()) if index != BLANK)
    if len(greedy) == 1 or is_code(greedy):
        trust = np.zeros_like(trust)  # no language has a say in it
    text, frames = search(scores.top_classes, scores.top_chances, language(), trust)
    printed = np.flatnonzero(text != SPACE)
    inside = slice(printed[0], printed[-1] + 1) if len(printed) else slice(0)
    text, frames = text[inside], frames[inside]
    classes, chances = _candidates(scores.chances, scores.top_classes, text, frames, language(), trust)
    if words:
        printed = np.flatnonzero(classes[:, 0] != SPACE)
        for at, index, chance in words.settle(scores.chances[frames[printed]], classes[printed, 0]):
            _promote(classes[printed[at]], chances[printed[at]], index, chance)
    all_known = float(np.prod(1 - scores.chances[frames, UNKNOWN]))
    return Places(frames, classes, chances, *_presence(scores.chances, text, frames), all_known)


@compiled
def _candidates(
    scores: Floats, likeliest: Classes, text: Classes, frames: Classes, model: Language, trust: Trust
) -> tuple[Classes, np.ndarray]:
    """Each place's candidates and their chances, weighed by the text on both sides of it."""
    classes = np.empty((len(text), likeliest.shape[1] - 1), np.int32)
    chances = np.empty(classes.shape)
    contexts, mixes = start_states(2)
    ending = np.append(text, END)
    for place, frame in enumerate(frames):
        row = likeliest[frame][likeliest[frame] != BLANK][: classes.shape[1]]
        seen = scores[frame][row].astype(np.float64) + 1e-30
        odds = seen / seen[0]
        weighed, contested = odds.copy(), odds[1] > PLAUSIBLE
        for rank in range(len(row) if contested else 0):
            if odds[rank] <= PLAUSIBLE:
                weighed[rank] *= weighed[0]
                continue
            weighed[rank] *= opinion(model, trust, contexts, mixes, 0, 1, row[rank])
            for following in ending[place + 1 : place + ORDER]:
                weighed[rank] *= opinion(model, trust, contexts, mixes, 1, 1, following)
            if not may_replace(row[0], row[rank], odds[rank]):
                weighed[rank] = min(weighed[rank], weighed[0] * odds[rank])
        if scores[frame, BLANK] + scores[frame, SPACE] < INKED:
            weighed *= row != SPACE
        # What the other classes and the unknown hold stays with them, so a stranger's look-alike is never confident.
        share = seen.sum() / max(seen.sum(), 1 - scores[frame, BLANK])
        order = np.argsort(-weighed)
        classes[place], chances[place] = row[order], weighed[order] * (share / weighed.sum())
        advance(model, contexts, mixes, 0, 0, text[place])
    return classes, chances


@compiled
def _foot(scores: Floats, char: int, peak: int, step: int) -> int:
    """The frame at which a peak ends. A wide glyph's peak is wide too, whereas a narrow one's may hide a repeat."""
    frame = peak
    while 0 <= frame + step < len(scores) and (frame == peak or (char > LAST_ASCII and scores[frame, char] > 0.5)):
        frame += step
    return frame


@compiled
def _presence(scores: Floats, text: Classes, frames: Classes) -> tuple[np.ndarray, float]:
    """The chance that each place holds a character, and that the other frames hold none."""
    ink = 1 - scores[:, BLANK].astype(np.float64)
    japanese = len(text) > 0 and text.max() > LAST_ASCII
    if japanese:  # between its words, a space is a matter of taste
        ink -= scores[:, SPACE]
    presence, unclaimed = np.empty(len(text)), ink.copy()
    for place, frame in enumerate(frames):
        beside = slice(_foot(scores, text[place], frame, -1), _foot(scores, text[place], frame, 1) + 1)
        presence[place] = min(
            1, 1 - scores[frame, BLANK] + scores[beside, text[place]].sum() - scores[frame, text[place]]
        )
        if japanese and text[place] == SPACE:  # so ink under one, such as a smudge, is a character that was missed
            continue
        unclaimed[beside] -= scores[beside, text[place]]
        unclaimed[frame] = 0
    return presence, float(np.prod(1 - np.clip(unclaimed, 0, 1)))


def _promote(classes: Classes, chances: np.ndarray, index: int, chance: float) -> None:
    """Put class `index` first in a place's row, leaving the others what remains."""
    others = np.flatnonzero(classes != index)[: len(classes) - 1]
    classes[1:], chances[1:] = classes[others], chances[others] / chances[others].sum() * (1 - chance)
    classes[0], chances[0] = index, chance
