"""A crop as the networks take it: a grey strip, 32 pixels thick, that runs left to right.

A column's strip is its transpose, so everything along a line is written once for both directions.
"""

import math

import cv2
import numpy as np
from numpy.typing import NDArray

Pixels = NDArray[np.uint8]
Floats = NDArray[np.float32]

THICKNESS = 32
STEP = 8  # the trunk's stride; a strip's length is a multiple of it
GRAIN = 4  # grey levels added to a strip's spread, so that blank paper's grain is not blown up to ink
FRAME = 4  # the reader emits two frames a step, for narrow glyphs


def resize(image: np.ndarray, width: int, height: int) -> np.ndarray:
    shrinks = height < image.shape[0]
    return cv2.resize(image, (width, height), interpolation=cv2.INTER_AREA if shrinks else cv2.INTER_CUBIC)


def standardise(grey: np.ndarray) -> Floats:
    """Zero mean and about unit spread."""
    mean, spread = cv2.meanStdDev(grey)
    return (grey.astype(np.float32) - np.float32(mean.item())) / np.float32(spread.item() + GRAIN)


def contrast_grey(rgb: Pixels) -> Floats:
    """Grey along the colour axis of most contrast, which parts red from green of the same brightness."""
    pixels = rgb.astype(np.float32)
    sample = pixels.reshape(-1, 3)[:: 3 if rgb.size < 20_000 else 11]  # primes, so that it is not whole columns
    axis = cv2.PCACompute(sample, np.empty(0), maxComponents=1)[1]
    weights = axis[0].tolist()
    return np.asarray(cv2.transform(pixels, axis * math.copysign(1 / sum(map(abs, weights)), sum(weights))))


def strip_length(along: float, across: float) -> int:
    return STEP * max(2, round(along / across * THICKNESS / STEP))


def to_strip(crop: Pixels, vertical: bool, stretch: float = 1, trim: int = 0) -> Floats:
    """An upright RGB crop -> (32, L). `trim` pixels are cut from both long edges, or added if it is negative."""
    crop = cv2.transpose(crop) if vertical else crop
    across, along = crop.shape[:2]
    grey = contrast_grey(resize(crop, strip_length(along * stretch, across), THICKNESS + 2 * trim))
    return standardise(grey[trim : trim + THICKNESS] if trim >= 0 else np.pad(grey, ((-trim, -trim), (0, 0)), "edge"))
