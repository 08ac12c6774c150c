"""Ink -> a grey picture of it on paper, a board or a photo. Sizes suit text about 40 pixels tall."""

from pathlib import Path
from random import choice, randint, uniform

import cv2
import numpy as np

from training.chance import chance
from yomitori.ml.strip import Floats

_NOISE = np.random.default_rng(0).standard_normal((1024, 4096)).astype(np.float32)


def noise(height: int, width: int) -> Floats:
    """Unit Gaussian noise, cut from one sheet because that is much cheaper than drawing it."""
    y, x = randint(0, _NOISE.shape[0] - height), randint(0, _NOISE.shape[1] - width)
    return _NOISE[y : y + height, x : x + width]


def field(shape: tuple[int, ...], cell: int) -> Floats:
    """Smooth unit noise with features about `cell` pixels across."""
    height, width = shape
    coarse = noise(height // cell + 2, width // cell + 2)
    return cv2.resize(coarse, (width, height), interpolation=cv2.INTER_CUBIC if cell > 2 else cv2.INTER_LINEAR)


def wobble(ink: Floats, amount: float, cell: int = 14) -> Floats:
    """An unsteady hand, or a page that is not flat: ink moves by about `amount` pixels."""
    rows, columns = np.indices(ink.shape, np.float32)
    return cv2.remap(
        ink, columns + field(ink.shape, cell) * amount, rows + field(ink.shape, cell) * amount, cv2.INTER_LINEAR
    )


def reweigh(ink: Floats, spread: float = 1.2) -> Floats:
    """Ink spreads or thins; a scanner's threshold also roughens the edges and breaks hairlines."""
    soft = cv2.GaussianBlur(ink, (0, 0), uniform(0.5, choice([1.2, spread])))
    level = uniform(0.15, 0.48) * max(float(soft.max()), 0.3)
    if chance(0.5):
        soft += field(ink.shape, choice([2, 3, 12])) * uniform(0.03, 0.09) * (soft > 0.02)
    return np.clip((soft - level) * choice([3, 4, 12]) + 0.5, 0, 1) * (soft > 0.02)


def fade(ink: Floats, till: bool) -> Floats:
    """A dry brush, chalk, or a till's coarse dots and dead pins."""
    height, width = ink.shape
    if chance(0.25 if till else 0.1):
        ink = ink * np.clip(uniform(0.7, 1) + field(ink.shape, choice([2, 2, 4, 16, 50])) * uniform(0.15, 0.4), 0.08, 1)
    if chance(0.25 if till else 0.015):
        zoom = uniform(0.33, 0.6)
        dots = cv2.resize(ink, None, fx=zoom, fy=zoom, interpolation=cv2.INTER_AREA) > uniform(0.2, 0.42) * ink.max()
        dots &= np.random.rand(*dots.shape) > choice([0, uniform(0, 0.25)])
        ink = cv2.resize(dots.astype(np.float32), (width, height))
    elif till and chance(0.1):  # an impact printer's separate dots
        rows, columns = (np.sin(np.arange(size, dtype=np.float32) * uniform(0.9, 2.2)) for size in ink.shape)
        ink = ink * np.clip(
            uniform(0.5, 0.8) + 0.35 * rows[:, None] + uniform(0, 0.35) * columns, 0, 1, dtype=np.float32
        )
    if till and chance(0.08):  # a patch that heat or a fold has wiped
        ink = ink * np.clip(3 + 2 * field(ink.shape, choice([8, 20])), 0.1, 1)
    if till and chance(0.06):  # a worn head prints runs of dots and drops the lone ones: thin strokes break first
        soft = cv2.blur(ink, choice([(1, 7), (1, 7), (7, 1), (5, 5)]))
        ink = ink * np.clip((soft / (soft.max() + 0.01) + field(ink.shape, 3) * 0.15 - uniform(0.2, 0.5)) * 4, 0.1, 1)
    if chance(0.15 if till else 0.01):
        pins = np.where(np.random.rand(1, width // 2 + 1) < uniform(0.02, 0.18), uniform(0, 0.4), 1)
        ink = ink * cv2.resize(pins.astype(np.float32), (width, 1))
    return ink


def pattern(shape: tuple[int, ...]) -> Floats:
    """Printed paper, cloth or a halftone screen: lattices and rings of about unit spread."""
    rows, columns = np.indices(shape, np.float32) * np.float32(2 * np.pi / choice([uniform(3, 8), uniform(12, 50)]))
    slant = choice([0, 1, uniform(0, 1)])
    waves = np.sin(columns + slant * rows + uniform(0, 6)) + np.sin(rows - slant * columns + uniform(0, 6))
    return np.tanh(2 * np.sin(waves * uniform(1, 4)))


class Painter:
    def __init__(self, backgrounds: Path) -> None:
        self.photos = [cv2.imread(str(path), cv2.IMREAD_GRAYSCALE) for path in sorted(backgrounds.glob("*.jpg"))]

    def texture(self, shape: tuple[int, ...]) -> Floats:
        """A patch of some photo, with about unit spread."""
        zoom = uniform(0.3, 2)
        place = np.array([[zoom, 0, uniform(0, 400)], [0, zoom, uniform(0, 400)]])
        flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
        patch = cv2.warpAffine(choice(self.photos), place, shape[::-1], flags=flags, borderMode=cv2.BORDER_REFLECT)
        mean, spread = cv2.meanStdDev(patch)
        return (patch.astype(np.float32) - mean.item()) / (spread.item() + 8)

    def paint(self, ink: Floats, decorated: bool) -> Floats:
        """Dark text on a lighter ground. Menus are `decorated` far more often than documents."""
        contrast = uniform(30, 220)
        paper = uniform(contrast + 10, 250)
        tone = paper - contrast
        image = np.full(ink.shape, paper, np.float32)
        if chance(0.45 if decorated else 0.2):
            image += self.texture(ink.shape) * (contrast * uniform(0.03, 0.3 if decorated else 0.18))
        elif chance(0.14 if decorated else 0.03):
            image += pattern(ink.shape) * (contrast * uniform(0.03, 0.16))
        if chance(0.04):  # print on the back of the sheet shows through
            image -= (
                cv2.GaussianBlur(np.roll(ink[:, ::-1], randint(-20, 20), 0), (0, 0), 1.5) * contrast * uniform(0.1, 0.3)
            )
        if chance(0.17 if decorated else 0.03):
            if chance(0.65):
                halo = cv2.dilate(ink, cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (randint(3, 8),) * 2))
            else:
                halo = np.roll(ink, (randint(1, 3), randint(1, 3)), (0, 1))
            halo = cv2.GaussianBlur(halo, (0, 0), uniform(0.4, 1.5))
            if chance(0.35):  # a dark outline round a light fill
                image += (tone - image) * halo
                tone = paper + contrast * uniform(0, 0.6)
            else:
                image += halo * (contrast * uniform(-0.4, 0.8))
        image += (tone - image) * ink
        if chance(0.4):  # uneven light, glare
            image = paper + (image - paper) * np.clip(1 + field(ink.shape, 60) * 0.25, 0.3, 1.5)
            image += field(ink.shape, 70) * (contrast * uniform(0, 0.3))
        if chance(0.04):  # the edge of a shadow or of a coloured band
            image *= 1 - uniform(0.1, 0.4) * np.clip(field(ink.shape, 120) * uniform(3, 30), 0, 1)
        return image

    def mount(self, image: Floats, text: np.ndarray) -> Floats:
        """As if the box `text` (left, top, right, bottom) were on a card, a plaque or a badge, with a wall round it."""
        thickness = text[3] - text[1]
        reach = np.random.uniform(0.12, 0.6, 4) * thickness + np.random.choice([0, 0, 0, 4 * thickness], 4)
        half, middle = (
            (text[2:] - text[:2] + reach[:2] + reach[2:]) / 2,
            (text[2:] + text[:2] - reach[:2] + reach[2:]) / 2,
        )
        radius = choice([0, 0, uniform(0.3, 1) * min(thickness, *half)])
        rows, columns = np.indices(image.shape, np.float32)
        x, y = (
            np.abs(axis - centre) - size + radius
            for axis, centre, size in zip((columns, rows), middle, half, strict=True)
        )
        outside = np.hypot(np.maximum(x, 0), np.maximum(y, 0)) + np.minimum(np.maximum(x, y), 0) - radius
        border, wall = 0.0, uniform(10, 245) + self.texture(image.shape) * uniform(0, 40)
        if chance(0.6):
            border, wall = uniform(0.03, 0.2) * thickness, choice([image, wall])
            image = image + (uniform(float(image.min()), float(image.mean())) - image) * np.clip(outside, 0, 1)
        return (image + (wall - image) * np.clip(outside - border, 0, 1)).astype(np.float32)
