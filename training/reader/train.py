"""Train the reader: cross-entropy at each character's centre, plus CTC, over a sample of the classes.

The line denoiser is tuned with it.

python -m training.reader.train --data DATA --minutes 120      (run it again to resume)
"""

from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import click
import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional as F

from training import options
from training.chance import chance
from training.denoiser import ink_of, redrawing_loss
from training.drill import Drill
from training.kept import start_from_kept
from training.lines.generator import LineGenerator, Sample
from training.loop import DEVICE, fit, weights_of
from training.reader.model import Reader
from yomitori.ml.alphabet import ALPHABET, BLANK, CLASS_OF
from yomitori.ml.denoise import REDRAWN_CONTRAST
from yomitori.ml.strip import FRAME, GRAIN, standardise

ON_GPU = DEVICE.type == "cuda"
BATCH_PIXELS, BATCH_LINES = (40_000, 256) if ON_GPU else (5_400, 48)
SAMPLED_CLASSES = 1024
ALWAYS_SCORED = sum(char < "一" for char in ALPHABET)  # all but the kanji
IGNORED = -100
NOISY_SHARE = 0.17  # of Japanese words; Latin and random lines get less
FINISH = 0.94  # from here on: every class, and batch norm as it will be when reading


class Batch(NamedTuple):
    strips: Tensor  # (B, 1, 32, L)
    vertical: bool
    texts: list[str]
    labels: Tensor  # the classes of every line, end to end
    lengths: Tensor  # (B,)
    centres: Tensor  # the frame under each label, counting through the whole batch
    aligned: Tensor  # (B, L / 4): each frame's class
    inks: Tensor | None  # like the strips, if these are to be denoised


def collate(samples: list[Sample], denoised: bool) -> Batch:
    """The frame under each centre is that character, the two beside it are free, and the rest are blank."""
    frames = samples[0].image.shape[1] // FRAME
    labels = [[CLASS_OF[char] for char in sample.text] for sample in samples]
    aligned = np.full((len(samples), frames), BLANK)
    centres = [np.clip(sample.centres / FRAME, 0, frames - 1).astype(int) for sample in samples]
    for row, under, classes in zip(aligned, centres, labels, strict=True):
        row[np.clip(np.r_[under - 1, under + 1], 0, frames - 1)] = IGNORED
        row[under] = classes
    return Batch(
        strips=torch.from_numpy(np.stack([standardise(sample.image) for sample in samples]))[:, None],
        vertical=samples[0].vertical,
        texts=[sample.text for sample in samples],
        labels=torch.tensor([index for classes in labels for index in classes], dtype=torch.long),
        lengths=torch.tensor([len(classes) for classes in labels]),
        centres=torch.from_numpy(np.concatenate([under + line * frames for line, under in enumerate(centres)])),
        aligned=torch.from_numpy(aligned),
        inks=torch.from_numpy(np.stack([ink_of(sample) for sample in samples]))[:, None] if denoised else None,
    )


def batches(generator: LineGenerator) -> Iterator[Batch]:
    buckets: dict[tuple[bool, int, bool], list[Sample]] = defaultdict(list)
    while True:
        sample = generator.draw()
        length = sample.image.shape[1]
        denoised = chance(0.8 if sample.noisy else 0.02)
        bucket = buckets[sample.vertical, length, denoised]
        bucket.append(sample)
        if len(bucket) * length >= BATCH_PIXELS or len(bucket) == BATCH_LINES:
            yield collate(buckets.pop((sample.vertical, length, denoised)), denoised)


def standardised(strips: Tensor) -> Tensor:
    """`standardise`, for a batch and with gradients."""
    spread, mean = torch.std_mean(strips, (2, 3), keepdim=True)
    return (strips - mean) / (spread + GRAIN)


class ReaderLoss:
    def __init__(self, net: Reader, drill: Drill) -> None:
        self.net, self.drill = net, drill
        self.lookalikes = torch.empty(0)
        self.calls = 0

    def sample_classes(self, labels: Tensor) -> Tensor:
        """The classes that are present, their look-alikes, all but the kanji, and some at random."""
        if self.calls % 1000 == 0 or not len(self.lookalikes):
            unit = F.normalize(self.net.head.weight.detach())
            self.lookalikes = (unit @ unit.T).topk(8).indices
        self.calls += 1
        priority = torch.rand(len(ALPHABET), device=DEVICE)
        priority[self.lookalikes[labels]] += 1
        priority[labels] = priority[:ALWAYS_SCORED] = 3
        return priority.topk(SAMPLED_CLASSES).indices.sort().values

    def mark_drill(self, batch: Batch, frame_losses: Tensor) -> None:
        rightness = (-frame_losses.cpu().flatten()[batch.centres]).exp()
        for text, line in zip(batch.texts, rightness.split(batch.lengths.tolist()), strict=True):
            self.drill.mark(text, line.numpy())

    def __call__(self, batch: Batch, done: float) -> tuple[Tensor, dict[str, float]]:
        net, labels, aligned = self.net, batch.labels.to(DEVICE), batch.aligned.to(DEVICE)
        weight: Tensor = net.head.weight
        bias: Tensor = net.head.bias
        if done > FINISH:
            for module in net.modules():
                if isinstance(module, nn.BatchNorm1d | nn.BatchNorm2d):
                    module.eval()
        elif not ON_GPU:
            classes = self.sample_classes(labels)
            weight, bias = weight[classes], bias[classes]
            labels = torch.searchsorted(classes, labels)
            aligned = torch.searchsorted(classes, aligned).where(aligned != IGNORED, IGNORED)

        strips, redrawing = batch.strips.to(DEVICE, memory_format=torch.channels_last), torch.tensor(0)
        if batch.inks is not None:
            redrawn = net.denoiser(strips).float()
            redrawing = redrawing_loss(redrawn, batch.inks.to(DEVICE))  # so that people can still read its picture
            strips = standardised(redrawn * REDRAWN_CONTRAST)

        window, sequence = net(strips, batch.vertical)
        scored = (aligned > BLANK) | (aligned == BLANK) & (torch.rand_like(aligned, dtype=torch.float) < 0.3)
        window_losses = F.cross_entropy(F.linear(window[scored], weight, bias), aligned[scored], reduction="none")
        window_loss = window_losses.sum()
        self.mark_drill(batch, torch.zeros(scored.shape, device=DEVICE).masked_scatter(scored, window_losses.detach()))
        log_probs = F.linear(sequence, weight, bias).float().log_softmax(2)  # (B, T, classes)
        # Keeps CTC's peaks on the characters' centres, which gives the boxes, and gets a new run going.
        anchor = F.nll_loss(log_probs[scored], aligned[scored], reduction="sum")
        frames = torch.full_like(batch.lengths, log_probs.shape[1])
        ctc = F.ctc_loss(log_probs.transpose(0, 1), labels, frames, batch.lengths, reduction="sum", zero_infinity=True)
        loss = (ctc + 0.4 * window_loss + 0.1 * anchor) * (24 / BATCH_PIXELS) + 2 * redrawing
        return loss, {"seen": len(labels), "ctc": ctc.item(), "window": window_loss.item()}


@click.command(help="Train the reader, or resume the run in --checkpoint.")
@options.run("reader")
@click.option("--rate", default=1.9e-3, show_default=True)
@click.option("--denoiser", type=options.FILE, help="A line denoiser's checkpoint, for a new run to tune.")
def main(
    data: Path, fonts: Path, minutes: float, checkpoint: Path, rate: float, from_scratch: bool, denoiser: Path | None
) -> None:
    net = Reader()
    seen = 0 if from_scratch else start_from_kept(net, "reader")
    if denoiser:
        net.denoiser.load_state_dict(weights_of(denoiser))
    generator = LineGenerator(data, fonts, NOISY_SHARE)
    fit(
        net,
        lambda: batches(generator),
        ReaderLoss(net, generator.phrases.drill),
        checkpoint,
        minutes=minutes,
        rate=rate,
        batches_per_step=4 if ON_GPU else 8,
        seen_before=seen,
    )


if __name__ == "__main__":
    main()
