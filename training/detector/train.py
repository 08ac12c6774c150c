"""Train the detector on generated pages.

python -m training.detector.train --data DATA --minutes 30      (run it again to resume)
"""

from collections.abc import Iterator
from pathlib import Path

import click
import numpy as np
import torch
from torch import Tensor

from training import options
from training.detector import targets
from training.detector.model import Detector
from training.kept import start_from_kept
from training.loop import ON_GPU, fit
from training.pages.generator import SIDE, PageGenerator
from yomitori.ml.page import maps

BATCH = 48 if ON_GPU else 4


def batches(generator: PageGenerator) -> Iterator[tuple[Tensor, Tensor]]:
    while True:
        patches = [generator.draw() for _ in range(BATCH)]
        pictures = np.stack([maps.even_contrast(patch.image) for patch in patches])
        wanted = np.stack([targets.cell_targets(patch.runs, SIDE) for patch in patches])
        yield torch.from_numpy(pictures).half(), torch.from_numpy(wanted)  # so that more fit for replay


def losses(found: Tensor, wanted: Tensor) -> dict[str, Tensor]:
    """The network's cells (B, H, W, 8) against their targets (B, H, W, 6)."""
    core, vertical = wanted[..., targets.IN_CORE], wanted[..., targets.DIRECTION]
    shares = torch.stack([1 - core, core * (1 - vertical), core * vertical], 3)
    kind = -(shares * found[..., :3].log_softmax(3) - torch.xlogy(shares, shares)).sum(3).mean()

    inside = wanted[..., targets.IN_LINE] > 0
    found, wanted = found[inside][:, 1:], wanted[inside]
    direction = wanted[:, targets.DIRECTION, None].long()
    # Print too small to read gives no shape to learn but its thickness.
    legible = (wanted[:, targets.LOG_THICKNESS] + 1.3).clamp(0, 0.5) * 2
    weight = (0.25 + wanted[:, targets.IN_CORE]) / inside.numel()
    offset = found.gather(1, maps.OFFSET + direction)[:, 0] - wanted[:, targets.OFFSET]
    thickness = found.gather(1, maps.LOG_THICKNESS + direction)[:, 0] - wanted[:, targets.LOG_THICKNESS]
    tilt = found[:, maps.TILT] - wanted[:, targets.TILT]
    return {
        "kind": kind,
        "offset": 2 * (offset.abs() * weight * legible).sum(),
        "thickness": 1.5 * (thickness.abs() * weight).sum(),
        "tilt": (tilt.abs() * weight * legible).sum(),
    }


@click.command(help="Train the detector. `python -m training.detector.export` then writes detector.onnx.")
@options.run("detector")
@click.option("--rate", default=3e-3, show_default=True, help="The peak learning rate.")
def main(data: Path, fonts: Path, minutes: float, from_scratch: bool, checkpoint: Path, rate: float) -> None:
    generator, net = PageGenerator(data, fonts), Detector()
    seen = 0 if from_scratch else start_from_kept(net, "detector")

    def loss_of(batch: tuple[Tensor, Tensor], done: float) -> tuple[Tensor, dict[str, float]]:
        pictures, wanted = batch
        parts = losses(net(pictures.to(torch.float, memory_format=torch.channels_last)), wanted)
        sums = {name: part.item() * BATCH for name, part in parts.items()}
        return torch.stack(list(parts.values())).sum(), {"seen": BATCH} | sums

    fit(net, lambda: batches(generator), loss_of, checkpoint, minutes=minutes, rate=rate, seen_before=seen)


if __name__ == "__main__":
    main()
