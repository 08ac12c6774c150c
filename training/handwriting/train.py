"""Train the glyph classifier, score it, and export it.

python -m training.handwriting.train --data DATA --minutes 9      (run it again to resume)
python -m training.handwriting.train --data DATA --minutes 1 --dataset mnist
"""

from pathlib import Path
from typing import get_args

import click
import cv2
import numpy as np
import torch
from torch import Tensor
from torch.nn import functional as F

from training import options
from training.curves import save_curves
from training.export import quantise, to_onnx
from training.handwriting import datasets
from training.handwriting.datasets import Dataset, Glyphs
from training.handwriting.model import Chances, Classifier
from training.handwriting.samples import NO_GLYPH, batches
from training.kept import KEPT, start_from_kept
from training.loop import DEVICE, fit, weights_of
from training.sheet import save_sheet
from yomitori.ml.handwriting.classifier import CHARACTERS, network_input
from yomitori.ml.strip import Pixels


def predict(net: Classifier, images: Pixels, prior: np.ndarray) -> np.ndarray:
    with torch.no_grad():
        logits = torch.cat([net(batch)[0] for batch in torch.from_numpy(network_input(images)).split(128)])
    return (logits.numpy() + np.log(prior)).argmax(1)


def accuracy(net: Classifier, glyphs: Glyphs, prior: np.ndarray, weights: np.ndarray | None = None) -> float:
    return 100 * float(np.average(predict(net, glyphs.images, prior) == glyphs.labels, weights=weights))


def kept_voters() -> list[Classifier]:
    """The weights of other runs."""
    voters = []
    for path in sorted(KEPT.glob("handwriting-voter-*.pt")):
        voters.append(Classifier(len(CHARACTERS)))
        start_from_kept(voters[-1], path.stem)
    return voters


def export(voters: list[Classifier], dataset: Dataset, path: Path) -> None:
    drawn = batches(dataset.train, for_lines=True)
    examples = [{"glyphs": next(drawn)[0].numpy()} for _ in range(4)]
    to_onnx(Chances(voters), examples[0], ["fits", "whole"], path, glyphs=[0])
    quantise(path, examples)


def save_readings(net: Classifier, dataset: Dataset, names: str, path: Path) -> None:
    """Validation glyphs, each over its label and, where that differs, its reading."""
    images, labels = dataset.validation.take(slice(300))
    pictures = []
    for image, label, reading in zip(images, labels, predict(net, images, dataset.prior), strict=True):
        caption = np.full((16, image.shape[1]), 255, np.uint8)
        text = names[label] + (names[reading] if reading != label else "")
        cv2.putText(caption, text, (2, 12), cv2.FONT_HERSHEY_SIMPLEX, 0.45, 0)
        pictures.append(np.vstack([image, caption if reading == label else 255 - caption]))
    save_sheet(pictures, path)


@click.command(
    help="Train the glyph classifier. Either EMNIST writes handwriting.onnx; the other sets are only scored."
)
@options.data
@options.out
@options.minutes
@options.from_scratch
@click.option("--dataset", "name", type=click.Choice(get_args(datasets.Name)), default="emnist", show_default=True)
@click.option("--checkpoint", type=options.FILE, help="[default: runs/handwriting.pt, or runs/DATASET.pt]")
def main(
    data: Path, out: Path, minutes: float, from_scratch: bool, name: datasets.Name, checkpoint: Path | None
) -> None:
    checkpoint = checkpoint or Path("runs", "handwriting.pt" if name == "emnist" else f"{name}.pt")
    dataset, for_lines = datasets.load(name, data), name.startswith("emnist")
    net = Classifier(len(dataset.prior))
    # The kept weights have seen part of the official test set, and the writers of MNIST's.
    seen = start_from_kept(net, "handwriting") if name == "emnist" and not from_scratch else 0
    # With the training set's own prior added here, the network learns none, and any other can be put in its place.
    log_shares = torch.from_numpy(np.log(dataset.train_shares)).float().to(DEVICE)

    def loss_of(batch: tuple[Tensor, Tensor], done: float) -> tuple[Tensor, dict[str, float]]:
        glyphs, labels = batch
        classes, whole = net(glyphs)
        real = labels != NO_GLYPH
        logits, count = classes[real] + log_shares, int(real.sum())
        loss = F.cross_entropy(logits, labels[real]) + F.binary_cross_entropy_with_logits(whole, real.float())
        right = int((logits.argmax(1) == labels[real]).sum())
        return loss, {"seen": count, "loss": loss.item() * count, "accuracy": 100 * right}

    fit(
        net,
        lambda: batches(dataset.train, for_lines),
        loss_of,
        checkpoint,
        minutes=minutes,
        rate=6e-3,
        seen_before=seen,
    )

    net.cpu().eval().load_state_dict(weights_of(checkpoint))
    validation = accuracy(net, dataset.validation, dataset.prior, dataset.validation_weights)
    click.echo(f"validation accuracy {validation:.2f}%")
    if name != "emnist":  # benchmarks.handwriting scores the exported model
        click.echo(f"test accuracy {accuracy(net, dataset.test, dataset.prior):.2f}%")
    if for_lines:
        export([net, *kept_voters()] if seen else [net], dataset, out / "handwriting.onnx")
    save_curves(checkpoint)
    save_readings(net, dataset, CHARACTERS[10 * (name == "notmnist") :], checkpoint.with_suffix(".png"))


if __name__ == "__main__":
    main()
