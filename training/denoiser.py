"""Train a line denoiser on pixels alone, to redraw a strip as its ink on plain paper. The reader's recipe tunes it.

python -m training.denoiser --data DATA --minutes 10      (run it again to resume)
"""

from collections.abc import Iterator
from pathlib import Path

import click
import numpy as np
import torch
from torch import Tensor
from torch.nn import functional as F

from training import options
from training.export import to_onnx
from training.kept import start_from_kept
from training.lines.generator import LineGenerator, Sample
from training.loop import fit, weights_of
from training.sheet import save_sheet
from training.unet import LINE_WIDTHS, UNet
from yomitori.ml.denoise import as_picture
from yomitori.ml.strip import THICKNESS, Floats, standardise

BATCH, LENGTH = 16, 128


def ink_of(sample: Sample) -> Floats:
    return standardise(sample.ink * 128)


def redrawing_loss(redrawn: Tensor, inks: Tensor) -> Tensor:
    return F.smooth_l1_loss(redrawn.float(), inks, beta=0.5)


def export_denoiser(net: UNet, path: Path) -> None:
    to_onnx(net, {"strip": np.zeros((1, 1, THICKNESS, LENGTH), np.float32)}, ["clean"], path, strip=[3])


def pair(generator: LineGenerator) -> np.ndarray:
    """(2, 32, L): a strip, and its ink alone."""
    sample = generator.draw()
    return np.stack([standardise(sample.image), ink_of(sample)])


def batches(generator: LineGenerator) -> Iterator[Tensor]:
    """Lines end to end, cut into equal patches: (B, 2, 32, LENGTH)."""
    while True:
        pairs = [pair(generator)]
        while sum(both.shape[2] for both in pairs) < BATCH * LENGTH:
            pairs.append(pair(generator))
        ribbon = np.concatenate(pairs, axis=2)[:, :, : BATCH * LENGTH]
        yield torch.from_numpy(np.stack(np.split(ribbon, BATCH, axis=2)))


@click.command(help="Train a line denoiser; write a before-and-after sheet by the checkpoint.")
@options.run("line-denoiser")
def main(data: Path, fonts: Path, minutes: float, from_scratch: bool, checkpoint: Path) -> None:
    generator, net = LineGenerator(data, fonts, noisy_share=0.9), UNet(LINE_WIDTHS)
    seen = 0 if from_scratch else start_from_kept(net, "line-denoiser")

    def loss_of(batch: Tensor, done: float) -> tuple[Tensor, dict[str, float]]:
        noisy, clean = batch.split(1, dim=1)
        loss = redrawing_loss(net(noisy), clean)
        return loss, {"seen": BATCH, "loss": loss.item() * BATCH}

    fit(net, lambda: batches(generator), loss_of, checkpoint, minutes=minutes, rate=5e-3, seen_before=seen)

    net.cpu().eval().load_state_dict(weights_of(checkpoint))
    strips = [pair(generator)[0] for _ in range(60)]
    cleaned = [net(torch.from_numpy(strip)[None, None])[0, 0].detach().numpy() for strip in strips]
    pictures = [np.vstack([as_picture(strip, False) for strip in both]) for both in zip(strips, cleaned, strict=True)]
    save_sheet(pictures, checkpoint.with_suffix(".png"))


if __name__ == "__main__":
    main()
