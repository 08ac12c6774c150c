"""Write detector.onnx, in int8.

python -m training.detector.export --data DATA [CHECKPOINT]
"""

from pathlib import Path

import click

from training import options
from training.chance import seed_all
from training.detector.model import Detector, Shipped
from training.export import quantise, to_onnx
from training.kept import KEPT
from training.loop import weights_of
from training.pages.generator import PageGenerator
from yomitori.ml.page.maps import even_contrast

CALIBRATION_PATCHES = 32


@click.command(help="Export the detector from CHECKPOINT, or from the copy in training/weights.")
@options.data
@options.fonts
@options.out
@click.argument("checkpoint", type=options.FILE, default=KEPT / "detector.pt")
def main(data: Path, fonts: Path, out: Path, checkpoint: Path) -> None:
    net = Detector()
    net.load_state_dict(weights_of(checkpoint))
    generator = PageGenerator(data, fonts)
    seed_all(0)
    examples = [{"picture": even_contrast(generator.draw().image)[None]} for _ in range(CALIBRATION_PATCHES)]
    partial = out / "detector.part.onnx"  # a running server never meets half a model
    to_onnx(Shipped(net), examples[0], ["cells"], partial, picture=[2, 3])
    quantise(partial, examples)
    partial.replace(out / "detector.onnx")


if __name__ == "__main__":
    main()
