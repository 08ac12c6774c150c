"""Export the reader to int8: one graph for both directions, and one for the classifier that both heads share.

python -m training.reader.export --data DATA
"""

from pathlib import Path

import click
import numpy as np
import torch
from torch import Tensor, nn

from training import options
from training.chance import seed_all
from training.denoiser import export_denoiser
from training.export import quantise, to_onnx
from training.lines.generator import LineGenerator
from training.loop import weights_of
from training.reader.model import WIDTH, Reader
from yomitori.ml.frames import reader_inputs
from yomitori.ml.strip import standardise


class Features(nn.Module):
    """An upright line (1, 1, 32, L) or (1, 1, L, 32) -> window and sequence features, each (L / 4, WIDTH)."""

    def __init__(self, reader: Reader) -> None:
        super().__init__()
        self.reader = reader

    def forward(self, line: Tensor, vertical: Tensor) -> tuple[Tensor, Tensor]:
        reader = self.reader
        # Padding both ways and then keeping the one full row or column would do four times the work.
        padding = torch.tensor([[1, 2, 0, 0], [0, 0, 1, 2]])[vertical]
        x = nn.functional.pad(reader.features(line, transposed=False), list(padding.unbind()))  # type: ignore[arg-type]
        window, sequence = reader.frames(reader.window(x).flatten(2), reader.direction[vertical])
        return window[0], sequence[0]


class Head(nn.Module):
    def __init__(self, reader: Reader) -> None:
        super().__init__()
        self.weight, self.bias = nn.Parameter(reader.head.weight.T), reader.head.bias

    def forward(self, features: Tensor) -> Tensor:
        return (features @ self.weight + self.bias).softmax(1)


@click.command(help="Write reader.onnx, reader-head.onnx and line-denoiser.onnx.")
@options.data
@options.fonts
@options.out
@click.option("--checkpoint", type=options.FILE, default="runs/reader.pt", show_default=True)
def main(data: Path, fonts: Path, out: Path, checkpoint: Path) -> None:
    reader = Reader()
    reader.load_state_dict(weights_of(checkpoint))
    generator = LineGenerator(data, fonts)
    seed_all(0)
    samples = [generator.draw() for _ in range(64)]
    examples = [reader_inputs(standardise(sample.image), sample.vertical) for sample in samples]
    to_onnx(Features(reader), examples[0], ["window", "sequence"], out / "reader.onnx", line=[2, 3])
    quantise(out / "reader.onnx", examples)
    features = {"features": np.zeros((2, WIDTH), np.float32)}
    to_onnx(Head(reader), features, ["chances"], out / "reader-head.onnx", features=[0])
    quantise(out / "reader-head.onnx")
    export_denoiser(reader.denoiser, out / "line-denoiser.onnx")


if __name__ == "__main__":
    main()
