"""The detector's cells -> bands. Each cell points at its line's axis, and neighbours that agree form one line."""

from typing import NamedTuple

import numpy as np

from yomitori.jit import compiled
from yomitori.ml.page.band import Band
from yomitori.ml.page.maps import CELL, CHANCE, LOG_THICKNESS, OFFSET, TILT, USUAL_THICKNESS
from yomitori.ml.strip import Floats

TEXT = 0.35  # the least chance of text in a cell
DIRECTION = 0.25  # the least share of that for a direction; a cell in doubt joins both a row and a column
MISFIT = 0.16


class Tolerance(NamedTuple):
    """How far two cells of one line may differ."""

    axis: float  # in thicknesses
    thickness: float  # as a ratio
    hole: float  # between them, in thicknesses


LENIENT, STRICT = Tolerance(0.3, 1.5, 0.6), Tolerance(0.08, 1.12, 0.0)


class Fits(NamedTuple):
    """A row for each line."""

    ends: np.ndarray
    thicknesses: np.ndarray
    bows: np.ndarray
    chances: np.ndarray
    misfits: np.ndarray  # how far its cells' axes and thicknesses stray from it, in thicknesses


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
    bands = []
    for vertical in (False, True):
        votes = _votes(maps.transpose(1, 0, 2) if vertical else maps, vertical)
        groups = _groups(votes, LENIENT)
        fits = _fit(votes, groups)
        # A few doubtful cells can tie two lines together, so what fits one line badly is also offered in pieces.
        doubted = Votes(*(part[(fits.misfits[groups] > MISFIT) & (votes.chances > 0.6)] for part in votes))
        pieces = _bands(_fit(doubted, _groups(doubted, STRICT)), vertical, zoom)
        bands += _bands(fits, vertical, zoom) + [piece for piece in pieces if piece.length > 1.5 * piece.thickness]
    return bands


def _bands(fits: Fits, vertical: bool, zoom: np.ndarray) -> list[Band]:
    ends, scale = (fits.ends[..., ::-1] if vertical else fits.ends) / zoom, zoom.mean()
    shapes = zip(ends, fits.thicknesses / scale, (fits.bows / scale).tolist(), fits.chances.tolist(), strict=True)
    return [Band(own, thicknesses, bow, vertical, chance) for own, thicknesses, bow, chance in shapes]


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


def _groups(votes: Votes, tolerance: Tolerance) -> np.ndarray:
    """The number of each vote's line."""
    voters = np.full((votes.rows.max(initial=0) + 1, votes.columns.max(initial=0) + 1), -1)
    voters[votes.rows, votes.columns] = np.arange(len(votes.rows))
    return np.unique(_link(votes, voters, tolerance), return_inverse=True)[1]


@compiled
def _root(parents: np.ndarray, index: int) -> int:
    while parents[index] != index:
        parents[index] = parents[parents[index]]
        index = parents[index]
    return index


@compiled
def _link(votes: Votes, voters: np.ndarray, tolerance: Tolerance) -> np.ndarray:
    """For each vote, one that stands for all those of its line. `voters` holds each cell's vote, or -1."""
    rows, columns, xs, ys, thicknesses, slopes, chances = votes
    parents = np.arange(len(rows))
    for index in range(len(rows)):
        reach = 1 + int(tolerance.hole * thicknesses[index] / CELL) if chances[index] > 0.5 else 1
        for row in range(max(rows[index] - 1, 0), min(rows[index] + 2, len(voters))):
            for column in range(max(columns[index] - reach, 0), columns[index] + 1):
                other = voters[row, column]
                if (
                    other >= 0
                    and 1 / tolerance.thickness < thicknesses[other] / thicknesses[index] < tolerance.thickness
                ):
                    apart = ys[other] - ys[index] - (xs[other] - xs[index]) * slopes[index]
                    if abs(apart) < tolerance.axis * min(thicknesses[other], thicknesses[index]):
                        parents[_root(parents, index)] = _root(parents, other)
    for index in range(len(rows)):
        parents[index] = _root(parents, index)
    return parents


def _fit(votes: Votes, groups: np.ndarray) -> Fits:
    weights = votes.chances**2 / np.bincount(groups, votes.chances**2)[groups]

    def mean(values: np.ndarray) -> np.ndarray:
        return np.bincount(groups, weights * values)

    x, y, thickness = mean(votes.xs), mean(votes.ys), mean(votes.thicknesses)
    xs, ys = votes.xs - x[groups], votes.ys - y[groups]
    spread = mean(xs**2)
    # A short line shows its slope, taper and bow too poorly to trust, so each is drawn towards a default.
    slope = (mean(xs * ys) + 0.12 * thickness**2 * mean(votes.slopes)) / (spread + 0.12 * thickness**2)
    taper = mean(xs * votes.thicknesses) / (spread + 4 * thickness**2)
    squares = xs**2 - spread[groups]
    curve = mean(squares * (ys - slope[groups] * xs)) / (mean(squares**2) + 30 * thickness**4)

    reach = np.zeros((2, len(x)))
    np.minimum.at(reach[0], groups, xs - CELL / 2)
    np.maximum.at(reach[1], groups, xs + CELL / 2)
    ends = np.array([x + reach, y + slope * reach + curve * (reach**2 - spread)]).T
    thicknesses = np.maximum(thickness + taper * reach, thickness / 2).T
    strays = (ys - slope[groups] * xs - curve[groups] * squares) ** 2 + (votes.thicknesses - thickness[groups]) ** 2
    bows = -curve * (reach[1] - reach[0]) ** 2 / 4
    return Fits(ends, thicknesses, bows, mean(votes.chances), np.sqrt(mean(strays)) / thickness)
