"""Chooses among bands that claim the same ink, as those from two scales or two directions do."""

import heapq

import numpy as np

from yomitori.ml.page.band import Band
from yomitori.ml.page.nearby import Nearby, bounds

SURER = 0.15  # a band this much likelier than its rival wins without a reading
PENALTY = 1.6  # for claiming a character twice; above 1, so that a near copy costs more than it brings


def _index(bands: list[Band]) -> Nearby:
    return Nearby(bounds(np.array([band.outline for band in bands]).reshape(-1, 4, 2)))


def mended(bands: list[Band]) -> list[Band]:
    """A new rival for each run of bands that touch end to end, and so may be one broken line."""
    nearby = _index(bands)
    following: dict[int, int] = {}
    for index, band in enumerate(bands):
        for other in nearby.meeting(*nearby.boxes[index]):
            if _runs_into(band, bands[other]):
                following[index] = other
    wholes = []
    for first in sorted(following.keys() - following.values()):
        run = [bands[last := first]]
        while last in following:
            run.append(bands[last := following.pop(last)])
        thickness, chance = np.average([(b.thickness, b.chance) for b in run], 0, [b.length for b in run])
        ends = np.array([run[0].ends[0], run[-1].ends[1]])
        wholes.append(Band(ends, np.full(2, thickness), 0, run[0].vertical, chance))
    return wholes


def _runs_into(first: Band, second: Band) -> bool:
    thinner, thicker = sorted((first.thickness, second.thickness))
    step = (second.ends[0] - first.ends[1]) / thinner
    in_line = abs(step @ first.normal) < 0.35 and -1.5 < step @ first.axis < 0.5 and first.axis @ second.axis > 0.98
    return in_line and thicker < 1.3 * thinner and ((second.ends - first.ends) @ first.axis > 0).all()


def _overlaps(bands: list[Band]) -> list[dict[int, float]]:
    """For each band, the area that it shares with each rival. Close neighbours that merely touch are no rivals."""
    nearby = _index(bands)
    overlaps: list[dict[int, float]] = [{} for _ in bands]
    for index, band in enumerate(bands):
        for other in nearby.meeting(*nearby.boxes[index]):
            if other < index:
                shared, rival = band.shared_area(bands[other]), bands[other]
                crossing = min(band.area, rival.area, band.thickness * rival.thickness)
                if shared > 0.35 * (min(band.area, rival.area) if band.vertical == rival.vertical else crossing):
                    overlaps[index][other] = overlaps[other][index] = shared
    return overlaps


def worth_reading(bands: list[Band]) -> list[Band]:
    """Without those that are covered by much likelier bands, unless these are so thick that they may be a blur."""

    def covered(band: Band, rivals: dict[int, float]) -> float:
        return sum(
            shared
            for other, shared in rivals.items()
            if bands[other].chance > band.chance + SURER and bands[other].thickness < 1.5 * band.thickness
        )

    return [
        band for band, rivals in zip(bands, _overlaps(bands), strict=True) if covered(band, rivals) < 0.6 * band.area
    ]


def best_of(merits: dict[Band, float]) -> list[Band]:
    """Drops the band that costs its rivals most for what it brings, until each one left pays its way."""
    bands, worths = list(merits), [max(merit, 1e-6) for merit in merits.values()]
    densities = [worth / band.area for band, worth in zip(bands, worths, strict=True)]
    overlaps, kept = _overlaps(bands), set(range(len(bands)))

    def burden(index: int) -> float:
        costs = (
            area * max(densities[index], densities[other]) for other, area in overlaps[index].items() if other in kept
        )
        return PENALTY * sum(costs) / worths[index]

    dropped = []
    queue = sorted((-burden(index), index) for index in kept)
    while queue and -queue[0][0] > 1:
        stale, index = heapq.heappop(queue)
        if burden(index) < -stale:
            heapq.heappush(queue, (-burden(index), index))
        else:
            kept.remove(index)
            dropped.append(index)
    for index in reversed(dropped):  # its rivals may have gone since
        if burden(index) < 1:
            kept.add(index)
    return [bands[index] for index in sorted(kept)]
