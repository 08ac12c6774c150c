"""CTC prefix beam search that consults the language model."""

import numpy as np

from yomitori.jit import compiled
from yomitori.ml.alphabet import BLANK
from yomitori.ml.frames import Classes
from yomitori.ml.language import END, SPACE, Context, Language, Mix, advance, start_states
from yomitori.ml.spacing import room_for
from yomitori.ml.strip import Floats
from yomitori.ml.twins import NO_INK, may_replace

WIDTH = 8
IN_REACH = 1e-4  # of the best hypothesis
UNDECIDED = 0.3  # how far the blank gives way where many classes share the rest
INKED = 0.05  # a frame less likely than this to be empty holds no space, however illegible it is

Trust = np.ndarray  # see tuning.by_class


@compiled
def opinion(model: Language, trust: Trust, contexts: Context, mixes: Mix, before: int, after: int, char: int) -> float:
    """The factor that the language model gives `char`; see `advance`."""
    chance = advance(model, contexts, mixes, before, after, char)
    weight, bonus, floor = trust[char, 0], trust[char, 1], trust[char, 2]
    return float(np.exp(weight * max(np.log(chance), floor) + bonus)) if chance else 1.0


@compiled
def _leader(classes: Classes, chances: Floats) -> tuple[int, float, float]:
    """A frame's likeliest class, its chance, and that of no ink. The blank and the space count together."""
    gap = 0.0
    for rank in range(len(classes)):
        gap += chances[rank] * (classes[rank] in NO_INK)
    return (BLANK, gap, gap) if gap >= chances[0] else (int(classes[0]), float(chances[0]), gap)


@compiled
def search(classes: Classes, chances: Floats, model: Language, trust: Trust) -> tuple[Classes, Classes]:
    """Each frame's likeliest classes -> the classes of the best text, and the frame at which each peaks."""
    frames, kept = classes.shape
    # Prefixes form a tree. `entry` is the largest mass with which a node was entered, and `peak` the frame of it.
    nodes = frames * WIDTH + 1
    parent, char, peak = np.full(nodes, -1, np.int32), np.zeros(nodes, np.int32), np.zeros(nodes, np.int32)
    entry, factor = np.zeros(nodes), np.ones(nodes)
    contexts, mixes = start_states(nodes + 1)
    scratch, used = nodes, 1

    # Hypotheses: a node, or for a new one -1 with its parent and class; and its mass ending in a blank or not.
    room = WIDTH * (kept + 1)
    node, origin, added = np.zeros(room, np.int32), np.zeros(room, np.int32), np.zeros(room, np.int32)
    in_blank, in_char = np.zeros(room), np.zeros(room)
    beam, ended, going, size = np.zeros(WIDTH, np.int32), np.ones(WIDTH), np.zeros(WIDTH), 1

    for frame in range(frames):
        count = size
        node[:size], in_blank[:size], in_char[:size] = beam[:size], 0, 0
        leader, lead, gap = _leader(classes[frame], chances[frame])
        for rank in range(kept):
            index, chance = classes[frame, rank], chances[frame, rank]
            if not may_replace(leader, index, chance / lead) or (index == SPACE and gap < INKED):
                continue
            if index == BLANK and chance < 0.99:  # a character is there, even if no one class is a match for the blank
                chance *= (chances[frame, int(rank == 0)] / (1 - chance)) ** UNDECIDED
            for i in range(size):
                if index == BLANK:
                    in_blank[i] += (ended[i] + going[i]) * chance
                    continue
                repeats = index == char[beam[i]]
                if repeats:
                    in_char[i] += going[i] * chance
                mass = (ended[i] if repeats else ended[i] + going[i]) * chance
                mass *= room_for(char[beam[i]], index, frame - peak[beam[i]])
                known = 0
                while known < size and not (parent[beam[known]] == beam[i] and char[beam[known]] == index):
                    known += 1
                if known < size:
                    longer = beam[known]
                    in_char[known] += mass * factor[longer]
                    if mass * factor[longer] > entry[longer]:
                        entry[longer], peak[longer] = mass * factor[longer], frame
                elif mass > IN_REACH / 10:
                    node[count], origin[count], added[count], in_blank[count] = -1, beam[i], index, 0
                    in_char[count] = mass * opinion(model, trust, contexts, mixes, beam[i], scratch, index)
                    count += 1

        total = in_blank[:count] + in_char[:count]
        best = total.max()
        if best == 0:  # the frame holds nothing but a character outside the alphabet
            continue
        size = 0
        while size < WIDTH and total.max() >= IN_REACH * best:  # picking a few is faster than sorting all
            i = int(total.argmax())
            if node[i] < 0:
                parent[used], char[used], peak[used], entry[used] = origin[i], added[i], frame, in_char[i]
                factor[used] = opinion(model, trust, contexts, mixes, origin[i], used, added[i])
                node[i], used = used, used + 1
            beam[size], ended[size], going[size] = node[i], in_blank[i] / best, in_char[i] / best
            size, total[i] = size + 1, 0

    for i in range(size):
        last = parent[beam[i]] if char[beam[i]] == SPACE else beam[i]
        ended[i] = (ended[i] + going[i]) * opinion(model, trust, contexts, mixes, last, scratch, END)
    path, at = [], beam[np.argmax(ended[:size])]
    while at > 0:
        path.append(at)
        at = parent[at]
    order = np.array(path[::-1], np.int32)
    return char[order], peak[order]
