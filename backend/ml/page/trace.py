"""The detector's cells -> bands. Each cell points at its line's axis, and neighbours that agree form one line."""

from typing import NamedTuple

import numpy as np

from yomitori.jit import compiled
from yomitori.ml.page.band import Band
from yomitori.ml.page.maps import CELL, CHANCE, LOG_THICKNESS, OFFSET, TILT, USUAL_THICKNESS
from yomitori.ml.strip import Floats

TEXT = 0.35  # the least chance of text in a cell
DIRECTION = 0.25  # the least share of that for a direction; a cell in doubt joins both a row and a column
AGREEMENT = 0.3  # how far apart two cells may place the axis, in thicknesses
REACH = 0.6  # the widest hole that a line is followed across, in thicknesses


class Votes(NamedTuple):
    """What each cell of text says of its line. Columns are traced as the rows of the transposed maps."""

    rows: np.ndarray
    columns: np.ndarray
    xs: np.ndarray  # the nearest point of the axis
    ys: np.ndarray
    thicknesses: np.ndarray
    slopes: np.ndarray
    chances: np.ndarray


def trace(maps: Floats, zoom: np.ndarray) -> list[Band]:
    """`zoom` is the size along x and y of the picture that gave `maps`, over that of the photo."""
    bands, scale = [], zoom.mean()
    for vertical in (False, True):
        own = maps.transpose(1, 0, 2) if vertical else maps
        votes = _votes(own, vertical)
        voters = np.full(own.shape[:2], -1, np.int32)
        voters[votes.rows, votes.columns] = np.arange(len(votes.rows))
        groups = np.unique(_group(votes, voters), return_inverse=True)[1]
        for ends, thicknesses, bow, chance in zip(*_fit(votes, groups), strict=True):
            ends = (ends[:, ::-1] if vertical else ends) / zoom
            bands.append(Band(ends, thicknesses / scale, float(bow / scale), vertical, float(chance)))
    return bands


def _votes(maps: Floats, vertical: bool) -> Votes:
    text = maps[..., CHANCE] + maps[..., CHANCE + 1]
    found = np.nonzero((text > TEXT) & (maps[..., CHANCE + vertical] > DIRECTION * text))
    rows, columns = (index.copy() for index in found)
    cells = maps[found].T.astype(float, order="C")
    tilts = np.clip(cells[TILT], -0.9, 0.9) * (-1 if vertical else 1)
    thicknesses = USUAL_THICKNESS * np.exp(cells[LOG_THICKNESS + vertical])
    offsets = cells[OFFSET + vertical] * thicknesses
    xs, ys = (columns + 0.5) * CELL - offsets * np.sin(tilts), (rows + 0.5) * CELL + offsets * np.cos(tilts)
    return Votes(rows, columns, xs, ys, thicknesses, np.tan(tilts), cells[CHANCE + vertical])


@compiled
def _root(parents: np.ndarray, index: int) -> int:
    while parents[index] != index:
        parents[index] = parents[parents[index]]
        index = parents[index]
    return index


@compiled
def _group(votes: Votes, voters: np.ndarray) -> np.ndarray:
    """For each vote, one that stands for all those of its line. `voters` holds each cell's vote, or -1."""
    rows, columns, xs, ys, thicknesses, slopes, chances = votes
    parents = np.arange(len(rows))
    for index in range(len(rows)):
        reach = 1 + int(REACH * thicknesses[index] / CELL) if chances[index] > 0.5 else 1
        for row in range(max(rows[index] - 1, 0), min(rows[index] + 2, len(voters))):
            for column in range(max(columns[index] - reach, 0), columns[index] + 1):
                other = voters[row, column]
                if other >= 0 and 1 / 1.5 < thicknesses[other] / thicknesses[index] < 1.5:
                    apart = ys[other] - ys[index] - (xs[other] - xs[index]) * slopes[index]
                    if abs(apart) < AGREEMENT * min(thicknesses[other], thicknesses[index]):
                        parents[_root(parents, index)] = _root(parents, np.int64(other))
    for index in range(len(rows)):
        parents[index] = _root(parents, index)
    return parents


def _fit(votes: Votes, groups: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray, np.ndarray]:
    """Each group's two ends, its thickness at each, its bow and its chance."""
    weights = votes.chances**2 / np.bincount(groups, votes.chances**2)[groups]

    def mean(values: np.ndarray) -> np.ndarray:
        return np.bincount(groups, weights * values)

    x, y, thickness = mean(votes.xs), mean(votes.ys), mean(votes.thicknesses)
    xs, ys = votes.xs - x[groups], votes.ys - y[groups]
    spread = mean(xs**2)
    # A short line shows its slope, taper and bow too poorly to trust, so each is drawn towards a default.
    slope = (mean(xs * ys) + 0.5 * thickness**2 * mean(votes.slopes)) / (spread + 0.5 * thickness**2)
    taper = mean(xs * votes.thicknesses) / (spread + 4 * thickness**2)
    squares = xs**2 - spread[groups]
    curve = mean(squares * (ys - slope[groups] * xs)) / (mean(squares**2) + 30 * thickness**4)

    reach = np.zeros((2, len(x)))
    np.minimum.at(reach[0], groups, xs - CELL / 2)
    np.maximum.at(reach[1], groups, xs + CELL / 2)
    ends = np.array([x + reach, y + slope * reach + curve * (reach**2 - spread)]).T
    thicknesses = np.maximum(thickness + taper * reach, thickness / 2).T
    return ends, thicknesses, -curve * (reach[1] - reach[0]) ** 2 / 4, mean(votes.chances)
