"""Train the locator, which finds the line inside a loose crop and notices a second line, and export it.

python -m training.locator --data DATA --minutes 10      (run it again to resume)
"""

import random
from collections.abc import Iterator
from pathlib import Path

import click
import cv2
import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional as F

from training import options
from training.chance import chance
from training.export import quantise, to_onnx
from training.kept import start_from_kept
from training.lines.generator import LineGenerator
from training.lines.loose import LooseCrop, draw_block, loose_crop
from training.loop import DEVICE, fit, weights_of
from training.unet import conv
from yomitori.ml.locate import SIDE, sketch

BATCH = 64
CROPS_PER_BLOCK = 10
POOL = 12_000  # drawing costs more than learning, so each crop is kept and used a few times, flipped


class Locator(nn.Module):
    """Sketches (B, 2, 64, 64) -> (B, 5): four edges, and the log-odds of several lines."""

    def __init__(self) -> None:
        super().__init__()
        self.body = nn.Sequential(
            conv(2, 16, 2),
            conv(16, 32, (1, 2)),  # (32, 16): the answer lies across the line, so that axis keeps its detail
            conv(32, 48, 2),
            conv(48, 48),
            conv(48, 64, 2),
            conv(64, 64),  # (8, 4)
            nn.Flatten(),
            nn.Linear(64 * 8 * 4, 192),
            nn.ReLU(True),
        )
        self.head = nn.Linear(192, 5)

    def forward(self, sketches: Tensor) -> Tensor:
        features = self.body(sketches).float()
        with torch.autocast(DEVICE.type, enabled=False):  # bf16 is too coarse for positions
            return self.head(features) * torch.tensor([0.2, 0.2, 0.2, 0.2, 1], device=features.device) + 0.5


def example_of(crop: LooseCrop) -> tuple[np.ndarray, np.ndarray]:
    return sketch(cv2.cvtColor(crop.image, cv2.COLOR_GRAY2RGB)), np.r_[crop.edges, crop.several_lines].astype(
        np.float32
    )


def flipped(picture: np.ndarray, target: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    if chance(0.5):
        picture, target = picture[:, :, ::-1], target[[1, 0, 3, 2, 4]]
    if chance(0.5):
        picture, target = picture[:, ::-1], np.r_[1 - target[[2, 3, 0, 1]], target[4]]
    return picture, target


def batches(generator: LineGenerator) -> Iterator[tuple[Tensor, Tensor]]:
    pool: list[tuple[np.ndarray, np.ndarray]] = []
    while True:
        for _ in range(2):
            block = draw_block(generator)
            pool += (example_of(loose_crop(block)) for _ in range(CROPS_PER_BLOCK))
        del pool[:-POOL]
        pictures, targets = zip(*(flipped(*example) for example in random.choices(pool, k=BATCH)), strict=True)
        yield torch.from_numpy(np.stack(pictures)), torch.from_numpy(np.stack(targets))


@click.command(help="Train the locator and write locator.onnx.")
@options.run("locator")
@options.out
def main(data: Path, fonts: Path, out: Path, minutes: float, from_scratch: bool, checkpoint: Path) -> None:
    generator, net = LineGenerator(data, fonts), Locator()
    seen = 0 if from_scratch else start_from_kept(net, "locator")

    def loss_of(batch: tuple[Tensor, Tensor], done: float) -> tuple[Tensor, dict[str, float]]:
        pictures, targets = batch
        found = net(pictures.contiguous(memory_format=torch.channels_last))
        thickness = targets[:, 2:3] - targets[:, :1]
        errors = (found[:, :4] - targets[:, :4]).abs() / thickness
        # The logarithm makes it commit to one of two lines that are equally central, rather than fall between them.
        edge_loss = 0.25 * (errors.mean(1) / 0.08).log1p().mean()
        several_loss = F.binary_cross_entropy_with_logits(found[:, 4], targets[:, 4])
        sums = {"edge error": errors.mean(1).median().item(), "several": several_loss.item()}
        return edge_loss + 0.3 * several_loss, {"seen": BATCH} | {name: mean * BATCH for name, mean in sums.items()}

    fit(
        net,
        lambda: batches(generator),
        loss_of,
        checkpoint,
        minutes=minutes,
        rate=3e-3,
        batches_per_step=1,
        seen_before=seen,
    )

    net.cpu().load_state_dict(weights_of(checkpoint))
    to_onnx(net, {"sketch": np.zeros((1, 2, SIDE, SIDE), np.float32)}, ["band"], out / "locator.onnx")
    quantise(out / "locator.onnx")


if __name__ == "__main__":
    main()
