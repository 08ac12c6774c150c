"""Loads every model and compiles every loop ahead of the first real line."""

from typing import get_args

import cv2
import numpy as np

from yomitori.ml.crop import Crop
from yomitori.ml.page import read_photo
from yomitori.ml.reading import read_crop
from yomitori.ml.settings import Settings
from yomitori.options import Script


def warm() -> None:
    cv2.setNumThreads(1)  # the callers' own workers fill the cores
    blank = np.zeros((64, 128, 3), np.uint8)
    read_photo(blank, Settings())
    for script in get_args(Script):
        read_crop(Crop.whole(blank), Settings(script=script)).explain()
