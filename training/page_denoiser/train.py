"""Train the page denoiser, and export it.

python -m training.page_denoiser.train --data DATA --minutes 12      (run it again to resume)
"""

from pathlib import Path

import click
import cv2
import numpy as np
import torch
from torch import Tensor

from training import options
from training.curves import save_curves
from training.export import quantise, to_onnx
from training.kept import start_from_kept
from training.loop import fit, weights_of
from training.page_denoiser.model import PageUNet
from training.page_denoiser.patches import BATCH, Patches, batches, planes
from training.sheet import save_sheet

HOPELESS = 1e-3  # a squared error of 30 dB; patches far above it count for less
COARSE = r"down|merge\.[12]"  # these layers lose nothing as int8; the finest would lose 0.3 dB


def squared_errors(drawn: Tensor, ink: Tensor, used: Tensor) -> Tensor:
    """(B,) means. Going past white or black where that is the answer is free, since the output is clipped."""
    error = drawn - ink
    free = ((ink <= 0) & (error < 0)) | ((ink >= 1) & (error > 0))
    return (error.square() * (used * ~free)).mean((1, 2, 3))


def save_before_and_after(net: PageUNet, patches: Patches, path: Path) -> None:
    pictures = []
    for pair in (patches.draw() for _ in range(24)):
        ink = net(torch.from_numpy(planes(pair)[None, :2]))[0, 0].detach().clamp(0, 1).numpy()
        pictures.append(np.hstack([pair[0], cv2.convertScaleAbs(1 - ink, alpha=255)]))
    save_sheet(pictures, path, width=1560)


@click.command(help="Train the page denoiser; write page-denoiser.onnx, and curves and a sheet by the checkpoint.")
@options.run("page-denoiser")
@options.out
def main(data: Path, fonts: Path, out: Path, minutes: float, from_scratch: bool, checkpoint: Path) -> None:
    patches, net = Patches(data, fonts), PageUNet()
    seen = 0 if from_scratch else start_from_kept(net, "page-denoiser")

    def loss_of(batch: Tensor, done: float) -> tuple[Tensor, dict[str, float]]:
        darkness, ink, used = batch.split([2, 1, 1], dim=1)
        errors = squared_errors(net(darkness.contiguous(memory_format=torch.channels_last)), ink, used)
        losses = torch.log1p(errors / HOPELESS)
        psnr = -10 * errors.clamp(min=1e-5).log10()
        return losses.mean(), {"seen": BATCH, "loss": losses.sum().item(), "PSNR": psnr.sum().item()}

    fit(net, lambda: batches(patches), loss_of, checkpoint, minutes=minutes, rate=1.5e-3, seen_before=seen)

    net.cpu().eval().load_state_dict(weights_of(checkpoint))
    examples = [{"darkness": planes(patches.draw())[None, :2]} for _ in range(24)]
    to_onnx(net, examples[0], ["ink"], out / "page-denoiser.onnx", darkness=[2, 3])
    quantise(out / "page-denoiser.onnx", examples, only=COARSE)
    save_curves(checkpoint)
    save_before_and_after(net, patches, checkpoint.with_suffix(".png"))


if __name__ == "__main__":
    main()
