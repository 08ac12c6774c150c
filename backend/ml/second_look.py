"""A doubtful line is read again, framed in other ways, and the readings vote on each character."""

from dataclasses import replace

import numpy as np

from yomitori.ml.alphabet import BLANK
from yomitori.ml.attempt import Attempt
from yomitori.ml.denoise import denoise_strip
from yomitori.ml.frames import Frames, Scores
from yomitori.ml.sequence import Places, read_sequence
from yomitori.ml.settings import Settings
from yomitori.ml.strip import FRAME, to_strip

FRAMINGS = [(0.92, 3), (1.1, 1)]  # a stretch along the line, and the pixels trimmed across it
EASY_PITCH = 26  # pixels from one character to the next; the framings are first stretched towards it
STRETCHES = (0.9, 1.35)
LONE_STRETCH = 1.2  # for one character, which has no pitch to go by
DOUBTFUL = 0.9  # the sureness under which they are tried; each costs a whole reading
CROWDED = 0.05  # under this chance that nothing was missed, narrow repeats such as 11 may have run together
BESIDE = ((-1, 0.5), (0, 1), (1, 0.5))  # frames, and their weights; a peak moves a little from one look to the next


def reconsidered(first: Attempt, settings: Settings) -> Attempt:
    places = first.places
    if 0 < places.sureness < DOUBTFUL:
        framings = FRAMINGS
    elif places.nothing_missed < CROWDED:
        framings = FRAMINGS[:1]
    else:
        return first
    eased = _easing(places)
    strips = [to_strip(first.crop.pixels, first.vertical, eased * stretch, trim) for stretch, trim in framings]
    if first.denoised is not None:
        strips = [denoise_strip(strip) for strip in strips]
    scores, others = first.frames.sequence, [Frames(strip, first.vertical).sequence for strip in strips]
    merits = [*(read_sequence(look).merit for look in others), places.merit]
    best = [*others, scores][np.argmax(merits)]
    voted = read_sequence(_vote(best, [*others, scores]), settings.words)
    frames = (voted.frames + 0.5) * len(scores.chances) / len(best.chances) - 0.5  # in the first look's measure
    return replace(first, places=replace(voted, frames=frames))


def _easing(places: Places) -> float:
    """Cramped writing is read better when it is drawn out."""
    steps = np.diff(places.frames)
    if not len(steps):
        return LONE_STRETCH
    return float(np.clip(EASY_PITCH / FRAME / np.median(steps), *STRETCHES)) if len(steps) > 1 else 1


def _vote(best: Scores, looks: list[Scores]) -> Scores:
    """`best` says where the characters are, and all the looks together which they are."""
    classes, printed = best.top_classes, best.top_classes != BLANK
    votes = np.zeros_like(best.top_chances)
    for look in looks:
        count = len(look.chances)
        same_place = ((np.arange(len(classes)) + 0.5) * count / len(classes)).astype(int)[:, None]
        reach = BESIDE[1:2] if look is best else BESIDE
        seen = printed * sum(w * look.chances[np.clip(same_place + step, 0, count - 1), classes] for step, w in reach)
        votes += seen / (seen.sum(1, keepdims=True) + 1e-12)
    votes *= (best.top_chances * printed).sum(1, keepdims=True) / (votes.sum(1, keepdims=True) + 1e-12)
    chances = best.chances.copy()
    np.put_along_axis(chances, classes, np.where(printed, votes, best.top_chances), 1)
    return Scores.of(chances)
