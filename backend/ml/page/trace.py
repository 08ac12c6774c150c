"""The detector's cells -> bands. Each cell points at its line's axis, and neighbours that agree form one line."""

import math

import numpy as np

from yomitori.jit import compiled
from yomitori.ml.page.band import Band
from yomitori.ml.page.maps import CELL, CHANCE, LOG_THICKNESS, OFFSET, TILT, USUAL_THICKNESS
from yomitori.ml.strip import Floats

TEXT = 0.35  # the least chance of text in a cell
DIRECTION = 0.25  # the least share of that for a direction; a cell in doubt joins both a row and a column
AGREEMENT = 0.3  # how far apart two cells may place the axis, in thicknesses
REACH = 0.6  # the widest hole that a line is followed across, in thicknesses
X, Y, THICKNESS, SLOPE, WEIGHT, TEXT_CHANCE = range(6)


def trace(maps: Floats, zoom: np.ndarray) -> list[Band]:
    """`zoom` is the size along x and y of the picture that gave `maps`, over that of the photo."""
    bands = []
    for vertical in (False, True):
        # Columns are traced as the rows of the transposed maps.
        votes, groups = _group(np.ascontiguousarray(maps.transpose(1, 0, 2)) if vertical else maps, int(vertical))
        order = np.argsort(groups, kind="stable")
        starts = np.flatnonzero(np.diff(groups[order], prepend=-1, append=-1))
        for fitted in _fit(votes[order], starts):
            ends = fitted[:4].reshape(2, 2)[:, :: -1 if vertical else 1] / zoom
            bands.append(Band(ends, fitted[4:6] / zoom.mean(), fitted[6] / zoom.mean(), vertical, fitted[7]))
    return bands


@compiled
def _root(parents: np.ndarray, index: int) -> int:
    while parents[index] != index:
        parents[index] = parents[parents[index]]
        index = parents[index]
    return index


@compiled
def _group(maps: Floats, direction: int) -> tuple[np.ndarray, np.ndarray]:
    """The vote of each cell of text, and the group that it falls in."""
    text = maps[:, :, CHANCE] + maps[:, :, CHANCE + 1]
    rows, columns = np.nonzero((text > TEXT) & (maps[:, :, CHANCE + direction] > DIRECTION * text))
    votes, parents = np.empty((len(rows), 6)), np.arange(len(rows))
    voters = np.full(text.shape, -1, np.int32)
    for index, (row, column) in enumerate(zip(rows, columns)):  # noqa: B905
        cell, vote = maps[row, column], votes[index]
        tilt = min(max(cell[TILT], -0.9), 0.9) * (1 - 2 * direction)
        vote[THICKNESS] = USUAL_THICKNESS * math.exp(cell[LOG_THICKNESS + direction])
        offset = cell[OFFSET + direction] * vote[THICKNESS]
        vote[X], vote[Y] = (column + 0.5) * CELL - offset * math.sin(tilt), (row + 0.5) * CELL + offset * math.cos(tilt)
        vote[SLOPE], vote[WEIGHT], vote[TEXT_CHANCE] = math.tan(tilt), cell[CHANCE + direction], text[row, column]
        voters[row, column] = index

    for index, (row, column) in enumerate(zip(rows, columns)):  # noqa: B905
        vote = votes[index]
        reach = 1 + int(REACH * vote[THICKNESS] / CELL) if vote[WEIGHT] > 0.5 else 1
        for other in voters[max(row - 1, 0) : row + 2, max(column - reach, 0) : column + 1].flat:
            if other < 0:
                continue
            thinner, thicker = sorted((vote[THICKNESS], votes[other, THICKNESS]))
            apart = votes[other, Y] - vote[Y] - (votes[other, X] - vote[X]) * vote[SLOPE]
            if abs(apart) < AGREEMENT * thinner and thicker < 1.5 * thinner:
                parents[_root(parents, index)] = _root(parents, other)
    return votes, np.array([_root(parents, index) for index in range(len(rows))], np.int64)


@compiled
def _fit(votes: np.ndarray, starts: np.ndarray) -> np.ndarray:
    """For each group: x and y of both ends, both thicknesses, the bow and the chance."""
    fitted = np.empty((max(len(starts) - 1, 0), 8))
    for group in range(len(fitted)):
        own = votes[starts[group] : starts[group + 1]]
        weights = own[:, WEIGHT] ** 2 / (own[:, WEIGHT] ** 2).sum()
        mean = (own * weights.reshape(-1, 1)).sum(0)
        xs, ys, thickness = own[:, X] - mean[X], own[:, Y] - mean[Y], mean[THICKNESS]
        spread = (weights * xs * xs).sum()
        # A short line shows its slope, taper and bow too poorly to trust, so each is drawn towards a default.
        slope = ((weights * xs * ys).sum() + 0.5 * thickness**2 * mean[SLOPE]) / (spread + 0.5 * thickness**2)
        taper = (weights * xs * own[:, THICKNESS]).sum() / (spread + 4 * thickness**2)
        squares = xs * xs - spread
        curve = (weights * squares * (ys - slope * xs)).sum() / ((weights * squares**2).sum() + 30 * thickness**4)
        ends = np.array([xs.min() - CELL / 2, xs.max() + CELL / 2])
        fitted[group, 0:4:2] = mean[X] + ends
        fitted[group, 1:4:2] = mean[Y] + slope * ends + curve * (ends**2 - spread)
        fitted[group, 4:6] = np.maximum(thickness + taper * ends, thickness / 2)
        fitted[group, 6] = -curve * (ends[1] - ends[0]) ** 2 / 4
        fitted[group, 7] = mean[WEIGHT]
    return fitted
