"""Loads every model and compiles every loop ahead of the first real line."""

from typing import get_args

import cv2
import numpy as np

from yomitori.ml.crop import Crop
from yomitori.ml.reading import read_crop
from yomitori.ml.settings import Settings
from yomitori.options import Script


def warm() -> None:
    cv2.setNumThreads(1)  # the callers' own workers fill the cores
    for script in get_args(Script):
        read_crop(Crop.whole(np.zeros((32, 64, 3), np.uint8)), Settings(script=script)).explain()
