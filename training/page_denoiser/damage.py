"""What spoils a page: stains, folds and shadows as factors on its brightness, then the camera."""

from random import choice, randint, uniform

import cv2
import numpy as np

from training.chance import chance
from training.lines.camera import jpeg, salt_and_pepper, shake
from training.lines.paint import field, noise
from yomitori.ml.strip import Floats, Pixels


def stain(shape: tuple[int, ...]) -> np.ndarray:
    """Puddles, mottled, and darker at the rim where they dried."""
    cell, shore = choice([(randint(50, 160), uniform(0.6, 1.4)), (randint(120, 300), uniform(-1, 0.6))])
    depth = field(shape, cell) + field(shape, 14) * 0.06 + field(shape, 3) * 0.015 - shore
    wet = np.clip(depth * uniform(8, 60), 0, 1)
    rim = np.exp(-np.maximum(depth, 0) * uniform(2, 15))
    return 1 - wet * uniform(0.1, 0.55) * (
        1 + uniform(0, 0.5) * rim + field(shape, choice([24, 80])) * 0.12 + field(shape, 2) * 0.04
    )


def grit(shape: tuple[int, ...]) -> np.ndarray:
    """Grounds and dirt: grains of a pixel or three, in drifts."""
    grains = field(shape, choice([2, 3])) + noise(*shape) * 0.3 + field(shape, choice([12, 60])) * 0.4
    return 1 - np.clip((grains - uniform(0.3, 2)) * uniform(0.1, 0.35), 0, 0.6)


def spots(shape: tuple[int, ...]) -> np.ndarray:
    """Splashes, from a full stop's size up."""
    wet = np.zeros(shape, np.uint8)
    for _ in range(randint(1, 8)):
        radius = choice([uniform(2, 6), uniform(4, 22)])
        box = (uniform(0, shape[1]), uniform(0, shape[0])), (2 * radius, radius * uniform(1.2, 3)), uniform(0, 180)
        cv2.ellipse(wet, box, round(255 * uniform(0.2, 0.72)), -1, cv2.LINE_AA)
    return 1 - blurred(np.divide(wet, 255, dtype=np.float32), uniform(0.5, 1.2)) * (
        1 + field(shape, 8) * 0.06 + field(shape, 2) * 0.04
    )


def _distance_from_a_line(shape: tuple[int, ...]) -> Floats:
    rows, columns = np.indices(shape, np.float32, sparse=True)
    angle = uniform(0, 2 * np.pi)
    down, across = np.float32(np.sin(angle)), np.float32(np.cos(angle))
    return (rows - uniform(0, shape[0])) * down + (columns - uniform(0, shape[1])) * across


def fold(shape: tuple[int, ...]) -> np.ndarray:
    """A crease: one side turns from the light, and the other towards it."""
    distance = _distance_from_a_line(shape) + field(shape, 40) * uniform(0, 1.5)
    return 1 - np.tanh(distance / uniform(0.7, 3)) * np.exp(-np.abs(distance) / uniform(4, 50)) * uniform(0.03, 0.14)


def shadow(shape: tuple[int, ...]) -> np.ndarray:
    distance = _distance_from_a_line(shape) + field(shape, 120) * uniform(0, 25)
    return 1 - uniform(0.1, 0.55) * np.clip(distance / choice([uniform(4, 20), uniform(20, 250)]), 0, 1)


def captured(image: Floats, noisy_share: float) -> Pixels:
    """`image`, from 0 to 255, through a shaken lens, a noisy sensor and JPEG, each some of the time."""
    if chance(0.05):
        image = shake(image, uniform(0.7, 2))
    noisy = chance(noisy_share)
    if noisy and chance(0.4):
        image = salt_and_pepper(image, uniform(0.005, 0.07))
    elif noisy or chance(0.6):
        image = (
            image + field(image.shape, 2) * uniform(0, 2) + noise(*image.shape) * uniform(*(8, 44) if noisy else (0, 5))
        )
    shot = np.clip(image + 0.5, 0, 255).astype(np.uint8)
    return jpeg(shot, randint(20, 90)) if chance(0.1 if noisy else 0.35) else shot


def blurred(image: Floats, sigma: float) -> Floats:
    return np.asarray(cv2.GaussianBlur(image, (0, 0), sigma))
