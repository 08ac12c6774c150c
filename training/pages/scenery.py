"""Everything on a page that is not text: paper, boards, photos, patterns, frames and doodles."""

from pathlib import Path
from random import choice, randint, uniform

import cv2
import numpy as np

from training.chance import chance
from training.lines.paint import field
from yomitori.ml.strip import Floats, Pixels


def any_colour() -> Floats:
    return np.random.uniform(0, 255, 3).astype(np.float32)


def tinted(grey: float, tint: float) -> Floats:
    return np.clip(grey + np.random.normal(0, tint, 3), 0, 255).astype(np.float32)


def paper_colour(plain: bool) -> Floats:
    if chance(0.92 if plain else 0.55):
        return tinted(choice([255, uniform(130, 255), uniform(200, 255)]), choice([0, 6, 20]))
    return tinted(uniform(10, 90), 12) if chance(0.55) else any_colour()


def ink_colour(ground: Floats, plain: bool) -> Floats:
    """One that can be read on `ground`, if only by its hue."""
    if chance(0.9 if plain else 0.55):
        extreme = tinted(0 if ground.mean() > uniform(95, 140) else 255, 10)
        return ground + (extreme - ground) * choice([1, uniform(0.6, 1), uniform(0.25 if plain else 0.5, 1)])
    while np.abs((colour := any_colour()) - ground).mean() < 60:
        pass
    return colour


def lay(image: Floats, cover: Floats, colour: Floats) -> None:
    """Paint a colour, or another image, over `image` as far as `cover` says."""
    over = colour if colour.ndim == 3 else cv2.merge([np.full(cover.shape, value, np.float32) for value in colour])
    image[:] = cv2.blendLinear(image, over, 1 - cover, cover)


def outline(width: float, height: float) -> Floats:
    """A rectangle from the origin, often with its corners rounded."""
    radius = min(width, height) * choice([0, 0, uniform(0.03, 0.3)])
    angles = np.linspace(0, np.pi / 2, 5) + np.arange(4)[:, None] * np.pi / 2
    centres = np.array(
        [[width - radius, height - radius], [radius, height - radius], [radius] * 2, [width - radius, radius]]
    )
    return (centres[:, None] + radius * np.stack([np.cos(angles), np.sin(angles)], 2)).reshape(-1, 2).astype(np.float32)


def stencil(shape: tuple[int, ...], points: np.ndarray, weight: int = 0, closed: bool = True) -> Floats:
    """A polygon, filled or with a line of `weight`."""
    mask, fine = np.zeros(shape[:2], np.uint8), [np.round(points * 8).astype(np.int32)]
    if weight:
        cv2.polylines(mask, fine, closed, 255, weight, cv2.LINE_AA, 3)
    else:
        cv2.fillPoly(mask, fine, 255, cv2.LINE_AA, 3)
    return mask * np.float32(1 / 255)


def doodle(side: int) -> Floats:
    """A flourish, a bracket or a stroke of a pen."""
    knots = np.cumsum(np.random.normal(0, side * uniform(0.04, 0.3), (randint(2, 7), 2)), axis=0)
    path = cv2.resize(knots + np.random.uniform(0, side, 2), (2, 60), interpolation=cv2.INTER_CUBIC)
    return stencil((side, side), path, choice([1, 1, 2, randint(2, 7)]), closed=chance(0.2))


def specks(side: int) -> Floats:
    """Dust, pins and stains."""
    mask, largest = np.zeros((side, side), np.uint8), choice([0, 1, 1, 2, 5])
    for _ in range(randint(1, 25)):
        cv2.circle(mask, (randint(0, side), randint(0, side)), randint(0, largest), randint(60, 255), -1, cv2.LINE_AA)
    return mask * np.float32(1 / 255)


def pattern(side: int) -> Floats:
    """One motif over and over, as wallpaper or as a border."""
    period = choice([randint(6, 20), randint(8, 56)])
    motif = np.zeros((period, period), np.uint8)
    for _ in range(randint(1, 3)):
        a, b = (tuple(randint(0, 2) * period // 2 for _ in range(2)) for _ in range(2))
        if chance(0.6):
            cv2.line(motif, a, b, 255, randint(1, 3), cv2.LINE_AA)
        else:
            cv2.circle(motif, a, randint(1, period // 2), 255, choice([-1, 1, 2]), cv2.LINE_AA)
    motif = np.maximum(motif, motif[::-1, ::-1])
    tiled = np.tile(motif, (side // period + 1,) * 2)[:side, :side] * np.float32(1 / 255)
    if chance(0.55):  # a ribbon of it, which is the nearest thing to a line of text
        start = randint(0, side // period) * period
        tiled[:start] = tiled[start + period * choice([1, 1, 2]) :] = 0
        tiled[:, : choice([0, randint(0, side // 2)])] = 0
    return np.ascontiguousarray(tiled.T) if chance(0.5) else tiled


class Scenery:
    def __init__(self, backgrounds: Path) -> None:
        self.photos: list[Pixels] = [
            np.ascontiguousarray(np.asarray(cv2.imread(str(path)))[..., ::-1])
            for path in sorted(backgrounds.glob("*.jpg"))
        ]

    def photo(self, side: int) -> Floats:
        source = choice(self.photos)
        zoom = float(np.exp(uniform(-0.7, 0.9)))
        place = cv2.getRotationMatrix2D((0, 0), choice([0, 0, 90, uniform(0, 360)]), zoom)
        place[:, 2] = np.random.uniform(0.2, 0.8, 2) * source.shape[1::-1] - place[:, :2] @ (side / 2, side / 2)
        flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
        patch = cv2.warpAffine(source, place, (side, side), flags=flags, borderMode=cv2.BORDER_REFLECT)
        return (cv2.cvtColor(patch, cv2.COLOR_RGB2BGR) if chance(0.15) else patch).astype(np.float32)

    def ground(self, side: int, plain: bool) -> Floats:
        colour = paper_colour(plain)
        image = np.tile(colour, side * side).reshape(side, side, 3)
        if chance(0.25 if plain else 0.55):
            strength = uniform(0.03, 0.15) if plain else choice([uniform(0.05, 0.35), uniform(0.1, 0.7)])
            image = cv2.addWeighted(image, 1 - strength, self.photo(side), strength, 0)
        if chance(0.05 if plain else 0.3):
            lay(image, pattern(side) * uniform(0.1, 0.45), choice([any_colour(), ink_colour(colour, True)]))
        if chance(0.03 if plain else 0.2):
            lay(image, np.clip(field((side, side), 120) * choice([0.5, 30]), 0, uniform(0.2, 0.6)), any_colour())
        return image
