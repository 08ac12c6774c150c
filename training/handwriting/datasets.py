"""The glyph data sets, each cut into the same three parts. Images are upright, light on black."""

from pathlib import Path
from typing import Literal, NamedTuple

import numpy as np

from yomitori.ml.handwriting.classifier import NATURAL
from yomitori.ml.strip import Pixels

Name = Literal["emnist", "mnist", "notmnist", "emnist-full"]
MOST_HELD_OUT = 4000


class Glyphs(NamedTuple):
    images: Pixels  # (N, 28, 28)
    labels: np.ndarray

    def take(self, chosen: np.ndarray | slice) -> "Glyphs":
        return Glyphs(self.images[chosen], self.labels[chosen])


class Dataset(NamedTuple):
    train: Glyphs
    validation: Glyphs
    test: Glyphs
    prior: np.ndarray  # how common each class is in use, which may not be how common it is in `train`

    @property
    def train_shares(self) -> np.ndarray:
        return (np.bincount(self.train.labels, minlength=len(self.prior)) + 1) / len(self.train.labels)

    @property
    def validation_weights(self) -> np.ndarray:
        """What makes each class count as much as it does in use."""
        return (self.prior / self.train_shares)[self.validation.labels]


def load(name: Name, data: Path) -> Dataset:
    if name == "emnist-full":
        train, test = (_official_emnist(data, train) for train in (True, False))
    elif name == "notmnist":  # it has repeats, and no split of its own
        arrays = np.load(data / "notmnist.npz")
        images, firsts = np.unique(arrays["images"], axis=0, return_index=True)
        train, test = _hold_out(Glyphs(images, arrays["labels"][firsts]), len(images) // 5)
    else:
        arrays = np.load(data / f"{name}.npz")
        train, test = (Glyphs(arrays[f"{part}_images"], arrays[f"{part}_labels"]) for part in ("train", "test"))
    prior = NATURAL if name.startswith("emnist") else np.full(10, 0.1)
    return Dataset(*_hold_out(train, min(MOST_HELD_OUT, len(train.labels) // 20)), test, prior)


def _hold_out(glyphs: Glyphs, count: int) -> tuple[Glyphs, Glyphs]:
    order = np.random.default_rng(0).permutation(len(glyphs.labels))
    return glyphs.take(order[count:]), glyphs.take(order[:count])


def _official_emnist(data: Path, train: bool) -> Glyphs:
    """Downloads into `data`. The official files hold every image transposed."""
    from torchvision.datasets import EMNIST

    part = EMNIST(data, "byclass", train=train, download=True)
    return Glyphs(np.ascontiguousarray(part.data.numpy().transpose(0, 2, 1)), part.targets.numpy())
