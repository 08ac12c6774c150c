"""What a camera or scanner does to a picture: blur, shake, low resolution, noise and JPEG."""

from random import choice, gauss, randint, uniform

import cv2
import numpy as np

from training.chance import chance
from training.lines.paint import noise
from yomitori.ml.strip import Floats, Pixels, resize


def shake(image: Floats, reach: float) -> Floats:
    """Motion blur along a random line of `reach` pixels each way."""
    angle = uniform(0, np.pi)
    steps = np.linspace(-reach, reach, 25)
    kernel = np.zeros((13, 13), np.float32)
    np.add.at(
        kernel, (np.round(6 + steps * np.sin(angle)).astype(int), np.round(6 + steps * np.cos(angle)).astype(int)), 1
    )
    return cv2.filter2D(image, -1, kernel / kernel.sum())


def jpeg(image: Pixels, quality: int) -> Pixels:
    return cv2.imdecode(cv2.imencode(".jpg", image, [cv2.IMWRITE_JPEG_QUALITY, quality])[1], cv2.IMREAD_UNCHANGED)


def full_contrast(image: np.ndarray) -> Floats:
    return cv2.normalize(image.astype(np.float32), np.empty(0), 0, 255, cv2.NORM_MINMAX)


def salt_and_pepper(image: np.ndarray, share: float) -> np.ndarray:
    draw = np.random.rand(*image.shape)
    return np.where(draw < share / 2, 0, np.where(draw < share, 255, image)).astype(image.dtype)


def photograph(image: Floats, intricate: bool, noisy: bool) -> Pixels:
    """A shot of `image`, whose text is about 40 pixels tall, at some lower resolution.

    Text that is `intricate` (kanji with no context) is spared the worst, which nobody could read.
    """
    if chance(0.1 if intricate else 0.33):
        zoom = uniform(0.3, 0.45) if intricate else uniform(0.2, choice([0.33, 0.45]))
    else:
        zoom = choice([1, uniform(0.45, 1)])
    worst = 0.7 if intricate else 0.85 if zoom < 0.45 else 1
    if chance(0.3):
        image = cv2.GaussianBlur(image, (0, 0), uniform(0.4, 1.9 * worst))
    elif chance(0.17):
        image = shake(image, uniform(1, 4 * worst))
    if chance(0.25):  # light spreads before the tone curve bends it, so that blurred strokes thin or swell
        low, high = image.min(), image.max() + 1
        image = low + (high - low) * np.power((image - low) / (high - low), 2 ** uniform(-1, 1), dtype=np.float32)
    full = np.array(image.shape[::-1])
    image = resize(image, *np.maximum(np.round(full * zoom), 3).astype(int))
    if chance(0.3 if zoom < 0.45 else 0.15):  # a phone's sharpening
        image += (image - cv2.GaussianBlur(image, (0, 0), 1.2)) * uniform(0.3, 1.5)
    if noisy:  # a sensor's pixels are finer than what a poor lens shows
        image = full_contrast(resize(image, *np.ceil(full * choice([uniform(0.5, 1), uniform(0.75, 1)])).astype(int)))
        if chance(0.85):
            image += noise(*image.shape) * (255 * uniform(0.06, 0.19))
        else:
            image = salt_and_pepper(image, uniform(0.01, 0.08))
    else:
        image += noise(*image.shape) * (cv2.meanStdDev(image)[1].item() * abs(gauss(0, 0.1)))
    shot = np.clip(image, 0, 255).astype(np.uint8)
    return jpeg(shot, randint(25, 90)) if chance(0.1 if noisy else 0.4) else shot
