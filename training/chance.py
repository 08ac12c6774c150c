"""Every generator draws from Python's and NumPy's global streams, so that one call seeds them all."""

import random

import numpy as np


def seed_all(seed: int) -> None:
    random.seed(seed)
    np.random.seed(seed % 2**32)


def chance(probability: float) -> bool:
    return random.random() < probability
