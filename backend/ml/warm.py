"""Loads every model and compiles every loop ahead of the first real line."""

from typing import get_args

import cv2
import numpy as np

from yomitori.ml.alphabet import ALPHABET
from yomitori.ml.crop import Crop
from yomitori.ml.language import SPACE
from yomitori.ml.page import read_photo
from yomitori.ml.reading import read_crop
from yomitori.ml.settings import Settings
from yomitori.ml.words import WordList
from yomitori.options import Script


def warm() -> None:
    cv2.setNumThreads(1)  # the callers' own workers fill the cores
    blank = np.zeros((64, 128, 3), np.uint8)
    read_photo(blank, Settings())
    doubtful = np.full((2, len(ALPHABET)), 1 / len(ALPHABET), np.float32)
    list(WordList("ab").settle(doubtful, np.full(2, SPACE, np.int32)))
    for script in get_args(Script):
        read_crop(Crop.whole(blank), Settings(script=script)).explain()
