"""Square patches of photographed pages, with the quad of every run of text."""

from dataclasses import dataclass
from pathlib import Path
from random import choice, choices, gauss, randint, uniform

import cv2
import numpy as np

from training import corpus
from training.chance import chance
from training.lines.camera import jpeg, salt_and_pepper, shake
from training.lines.glyphs import EM
from training.lines.paint import field, noise
from training.lines.styles import Foundry
from training.pages.block import LEVELS, PADDING, Block
from training.pages.layouts import Layouts
from training.pages.scenery import Scenery, doodle, ink_colour, lay, outline, paper_colour, pattern, specks, stencil
from training.phrases import Phrases
from yomitori.ml.alphabet import ALPHABET, UNKNOWN
from yomitori.ml.crop import corners
from yomitori.ml.strip import Floats, Pixels

SIDE = 256
POOL = 600  # typesetting costs more than painting, so each block is kept and painted a few times
# Pixels to the em, and how often. The smallest need only be noticed, so that the photo is looked at more closely.
SIZES = {(2.5, 7): 7, (7, 11): 16, (11, 18): 35, (18, 30): 26, (30, 64): 16}


@dataclass
class Patch:
    image: Pixels
    runs: Floats  # (N, 4, 2); the first side of each lies along its text


def _camera() -> np.ndarray:
    """The sheet, whose origin is the middle of the view -> the patch."""
    angle = choice([0, gauss(0, 0.02), gauss(0, 0.05), gauss(0, 0.12), gauss(0, 0.12), uniform(-0.7, 0.7)])
    angle += randint(1, 3) * np.pi / 2 if chance(0.08) else 0
    slant = np.eye(3)
    if chance(0.4):
        slant[0, 1], slant[1, 1] = gauss(0, 0.1), np.exp(gauss(0, 0.12))
        slant[2, :2] = np.random.uniform(-6e-4, 6e-4, 2)
    cos, sin = np.cos(angle), np.sin(angle)
    return np.array([[cos, -sin, SIDE / 2], [sin, cos, SIDE / 2], [0, 0, 1]]) @ slant


def _moved(points: np.ndarray, transform: np.ndarray) -> Floats:
    homogeneous = points @ transform[:, :2].T + transform[:, 2]
    return (homogeneous[..., :2] / np.maximum(homogeneous[..., 2:], 0.2)).astype(np.float32)


def _find_room(size: np.ndarray, taken: list[np.ndarray], gap: float) -> np.ndarray | None:
    """A box (left, top, right, bottom) in view and clear of the others: beside one of them, if there are any."""
    if not taken:
        corner = np.random.uniform(-0.5, 0.5, 2) * np.maximum(np.abs(size - SIDE), SIDE / 2) - size / 2
        return np.r_[corner, corner + size]
    boxes = np.array(taken)
    for _ in range(8):
        other, axis = choice(taken), randint(0, 1)
        corner = other[:2].copy() if chance(0.4) else np.random.uniform(-SIDE / 2 - size / 2, SIDE / 2 - size / 2)
        corner[axis] = other[2 + axis] + gap if chance(0.5) else other[axis] - gap - size[axis]
        in_view = (corner < 0.45 * SIDE).all() and (corner + size > -0.45 * SIDE).all()
        if in_view and not ((corner < boxes[:, 2:] - 0.01) & (corner + size > boxes[:, :2] + 0.01)).all(1).any():
            return np.r_[corner, corner + size]
    return None


def _worn(ink: Floats, em: float) -> Floats:
    """Ink that has spread, thinned or faded."""
    if chance(0.15):
        ink = np.minimum(ink * uniform(1.3, 2.5), 1)
    elif em > 20 and chance(0.25):
        soft = cv2.GaussianBlur(ink, (0, 0), em * uniform(0.015, 0.035))
        ink = np.minimum(soft * 4, 1) if chance(0.5) else np.maximum(soft * soft, 0.4 * ink)
    if chance(0.2):
        ink = ink * np.clip(uniform(0.7, 1) + field(ink.shape, choice([2, 4, 30])) * uniform(0.1, 0.3), 0.2, 1)
    return ink


def _print(image: Floats, block: Block, to_patch: np.ndarray, em: float, plain: bool) -> None:
    """Paint a block, with any panel, frame or outline, on the part of `image` that it covers."""
    border = _moved(outline(*block.size), to_patch)
    left, top = np.clip(border.min(0) - 3, 0, SIDE).astype(int)
    right, bottom = np.clip(border.max(0) + 4, 0, SIDE).astype(int)
    area = image[top:bottom, left:right]
    if min(area.shape[:2]) < 2:
        return
    border -= (left, top)
    level = int(np.clip(np.log2(EM / em) + 0.35, 0, LEVELS - 1))
    # OpenCV's points are pixel centres, and ours are on pixel edges.
    from_level = np.array([[2**level, 0, 2**level / 2], [0, 2**level, 2**level / 2], [0, 0, 1]])
    warp = np.array([[1, 0, -left - 0.5], [0, 1, -top - 0.5], [0, 0, 1]]) @ to_patch @ from_level
    ink = _worn(cv2.warpPerspective(block.levels[level], warp, area.shape[1::-1]) * np.float32(1 / 255), em)

    ground = np.array(cv2.mean(area)[:3], np.float32)
    if chance(0.04 if plain else 0.22):
        ground = paper_colour(plain=False)
        lay(area, stencil(area.shape, border), ground)
    if chance(0.08 if plain else 0.18):
        lay(area, stencil(area.shape, border, randint(1, max(1, int(em / 6)))), ink_colour(ground, plain))
    if plain and chance(0.1):  # the back of the sheet shows through
        lay(area, cv2.GaussianBlur(cv2.flip(ink, 1), (0, 0), 1) * uniform(0.04, 0.13), ink_colour(ground, True))
        ink = np.minimum(ink * 1.5, 1)
    colour = ink_colour(ground, plain)
    if not plain and em > 11 and chance(0.22):
        halo = np.minimum(cv2.GaussianBlur(ink, (0, 0), em * uniform(0.03, 0.09)) * uniform(3, 9), 1)
        edge = ink_colour(colour, True)
        if chance(0.3):
            colour, edge = edge, colour
        lay(area, np.roll(halo, choice([0, 0, round(em / 16)]), (0, 1)), edge)
    lay(area, ink, colour)


def _photograph(image: Floats, em: float) -> Pixels:
    shape = image.shape[:2]
    if chance(0.5):
        light = 1 + field(shape, 130) * uniform(0.03, 0.15)
        if chance(0.3):  # the edge of a shadow, or a fold
            light *= 1 - uniform(0.1, 0.55) * np.clip(field(shape, 170) * uniform(2, 30), 0, 1)
        image = cv2.multiply(image, cv2.merge([light] * 3))
    if chance(0.12):  # glare
        lay(image, np.clip(field(shape, 70) * 0.4 - 0.1, 0, 0.65), np.full(3, 255, np.float32))
    if chance(0.4):
        image = cv2.GaussianBlur(image, (0, 0), uniform(0.3, max(0.5, min(em / 16, 2))))
    elif chance(0.1):
        image = shake(image, uniform(0.5, min(em / 9, 4)))
    if chance(0.15):
        image = cv2.addWeighted(image, 1.8, cv2.GaussianBlur(image, (0, 0), 1.2), -0.8, 0)
    if chance(0.6):
        image = image + cv2.merge([noise(*shape) * abs(gauss(0, 4))] * 3)
    shot = np.clip(image, 0, 255).astype(np.uint8)
    if chance(0.03):
        shot = salt_and_pepper(shot, uniform(0.001, 0.02))
    if chance(0.1):
        shot = cv2.cvtColor(cv2.cvtColor(shot, cv2.COLOR_RGB2GRAY), cv2.COLOR_GRAY2RGB)
    return jpeg(shot, randint(35, 90)) if chance(0.25) else shot


class PageGenerator:
    def __init__(self, data: Path, fonts: Path) -> None:
        self.layouts = Layouts(Phrases(corpus.load(data / "text"), ALPHABET[UNKNOWN + 1 :]), Foundry(data, fonts))
        self.scenery = Scenery(data / "backgrounds")
        self.pool: list[Block] = []

    def draw(self) -> Patch:
        if chance(0.06):
            return Patch(_photograph(self.scenery.photo(SIDE), 16), np.empty((0, 4, 2), np.float32))
        if len(self.pool) < POOL // 10 or chance(0.3):
            self.pool.append(self.layouts.draw())
            del self.pool[:-POOL]
        em = uniform(*choices(list(SIZES), list(SIZES.values()))[0])
        first = choice(self.pool)
        image, camera = self.scenery.ground(SIDE, first.plain), _camera()
        taken = self.surround(image, camera) if chance(0.25) else []
        runs = [np.empty((0, 4, 2), np.float32)]
        for turn in range(choice([1, 3, 6, 9, 9]) * (3 if em < 7 else 1) + len(taken)):
            if turn and chance(0.08 if first.plain else 0.3):
                self.illustrate(image, camera, taken)
                continue
            block = choice(self.pool) if turn else first
            own_em = em * (
                choice([1, uniform(0.6, 1.4), uniform(1, 2.5 if len(block.runs) < 4 else 1.2)]) if turn else 1
            )
            zoom = min(own_em, 80) / EM
            # Blocks may come nearer than their own padding, but not so near that their lines seem to run on.
            box = _find_room(block.size * zoom, taken, em * choice([0.3, uniform(0.3, 1), uniform(0.3, 3)]))
            if box is not None:
                taken.append(box + np.array([1, 1, -1, -1]) * zoom * PADDING * 0.3)
                to_patch = camera @ np.array([[zoom, 0, box[0]], [0, zoom, box[1]], [0, 0, 1]])
                _print(image, block, to_patch, zoom * EM, first.plain)
                runs.append(_moved(block.runs, to_patch))
        while chance(0.15):
            lay(image, doodle(SIDE) * uniform(0.3, 1), ink_colour(image[SIDE // 2, SIDE // 2], chance(0.5)))
        if chance(0.15):
            lay(image, specks(SIDE), ink_colour(image[SIDE // 2, SIDE // 2], True))
        return Patch(_photograph(image, em), np.concatenate(runs))

    def surround(self, image: Floats, camera: np.ndarray) -> list[np.ndarray]:
        """End the sheet on one side, with a table or a border beyond it. Returns the box that this takes."""
        box, side = np.array([-2.0, -2, 2, 2]) * SIDE, randint(0, 3)
        box[side] = uniform(0.1, 0.45) * SIDE * (1 if side < 2 else -1)
        cover = stencil(image.shape, _moved(corners(*(box[2:] - box[:2])) + box[:2], camera))
        if chance(0.2):
            lay(image, cover * pattern(SIDE), ink_colour(image[0, 0], False))
        else:
            lay(image, cover, self.scenery.photo(SIDE) if chance(0.7) else paper_colour(False))
        return [box]

    def illustrate(self, image: Floats, camera: np.ndarray, taken: list[np.ndarray]) -> None:
        """Add a photo, or a cut-out of one, where there is room."""
        size = np.exp(uniform(3, 5.2)) * np.array([1, uniform(0.6, 1.4)])
        box = _find_room(size, taken, uniform(0, 10))
        if box is None:
            return
        taken.append(box)
        angles = np.linspace(0, 2 * np.pi, 24, endpoint=False)
        reach = 1 - np.random.rand(24, 1) * choice([0, 0.2, 0.7])
        blob = (1 + np.c_[np.cos(angles), np.sin(angles)] * reach) * size / 2
        shape = outline(*size) if chance(0.5) else blob
        lay(image, stencil(image.shape, _moved(shape + box[:2], camera)), self.scenery.photo(SIDE))
