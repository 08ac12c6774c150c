"""NoisyOffice: simulated noisy scans of printed pages, each with its clean page."""

from pathlib import Path
from typing import Literal, NamedTuple

import cv2
import numpy as np

from yomitori.ml.strip import Floats, Pixels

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


def ground_of(scans: list[Scan]) -> Floats:
    """The bare background that `scans` share: at each pixel, the middle one of those that have no ink there."""
    pages = np.ma.masked_all((len(scans), *max(scan.noisy.shape for scan in scans)), np.float32)
    for page, (_, noisy, clean) in zip(pages, scans, strict=True):
        page[: len(noisy)] = np.ma.array(noisy, mask=clean < 255)
    ground = np.ma.median(pages, axis=0)
    return np.asarray(cv2.inpaint(ground.filled(0), np.ma.getmaskarray(ground).view(np.uint8), 2, cv2.INPAINT_NS))


def reprinted(noisy: Floats, ground: Floats, other: np.ndarray) -> np.ndarray:
    """A stained page's text on an `other` ground. As measured on TR, a stain darkens black ink 0.4 as much as paper."""
    return noisy * (other / ground) ** (0.4 + 0.6 * np.minimum(noisy / ground, 1))
