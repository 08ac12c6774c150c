"""NoisyOffice: simulated noisy scans of printed pages, each with its clean page."""

from pathlib import Path
from typing import Literal, NamedTuple

import cv2
import numpy as np

from yomitori.ml.strip import Pixels

Split = Literal["TR", "VA", "TE"]
NOISES = {"c": "coffee", "p": "footprints", "f": "folds", "w": "wrinkles"}


class Scan(NamedTuple):
    noise: str
    noisy: Pixels
    clean: Pixels


def load(data: Path, split: Split) -> list[Scan]:
    folder, scans = data / "noisy-office", []
    for path in sorted(folder.glob(f"noisy/*_{split}.png")):
        font, noise, _ = path.stem.split("_")
        pair = (path, folder / "clean" / f"{font}_Clean_{split}.png")
        scans.append(
            Scan(NOISES[noise[-1]], *(np.asarray(cv2.imread(str(file), cv2.IMREAD_GRAYSCALE)) for file in pair))
        )
    if not scans:
        raise FileNotFoundError(f"{folder} holds no noisy/*_{split}.png; docs/denoising.md describes the data")
    return scans
