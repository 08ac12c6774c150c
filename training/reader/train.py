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
from training.loop import ON_GPU, fit, weights_of
from training.reader.model import Reader
from yomitori.ml.alphabet import ALPHABET, BLANK, CLASS_OF
from yomitori.ml.denoise import REDRAWN_CONTRAST
from yomitori.ml.strip import FRAME, GRAIN

BATCH_PIXELS, BATCH_LINES = (72_000, 640) if ON_GPU else (5_400, 48)
SAMPLED_CLASSES = 1024
ALWAYS_SCORED = sum(char < "一" for char in ALPHABET)  # all but the kanji
SCORED_BLANKS = 0.3
NOISY_SHARE = 0.2  # of Japanese words; Latin and random lines get less
FINISH = 0.94  # from here on: every class, and batch norm as it will be when reading


class Batch(NamedTuple):
    strips: Tensor  # (B, 1, 32, L) bytes
    vertical: bool
    text: str  # of every line, end to end
    lengths: list[int]  # of each line's text
    scored: Tensor  # frames, counted through the batch: the one under each character, then some blank ones
    wanted: Tensor  # their classes
    inks: Tensor | None  # like the strips, if these are to be denoised


def collate(samples: list[Sample], denoised: bool) -> Batch:
    """The frame under each centre is that character, the two beside it are free, and the rest are blank."""
    frames = samples[0].image.shape[1] // FRAME
    text = "".join(sample.text for sample in samples)
    lengths = [len(sample.text) for sample in samples]
    lines = np.repeat(np.arange(len(samples)), lengths)
    under = np.clip(np.concatenate([sample.centres for sample in samples]) / FRAME, 0, frames - 1).astype(int)
    is_blank = np.random.rand(len(samples), frames) < SCORED_BLANKS
    for side in (-1, 0, 1):
        is_blank[lines, np.clip(under + side, 0, frames - 1)] = False
    blanks = np.flatnonzero(is_blank)
    return Batch(
        strips=torch.from_numpy(np.stack([sample.image for sample in samples]))[:, None],
        vertical=samples[0].vertical,
        text=text,
        lengths=lengths,
        scored=torch.from_numpy(np.r_[lines * frames + under, blanks]),
        wanted=torch.tensor([CLASS_OF[char] for char in text] + [BLANK] * len(blanks), dtype=torch.long),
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
        # Denoised lines are few, and would be long in filling a GPU's batch.
        weight = len(bucket) * (3 if denoised and ON_GPU else 1)
        if weight * length >= BATCH_PIXELS or weight >= BATCH_LINES:
            yield collate(buckets.pop((sample.vertical, length, denoised)), denoised)


def standardised(strips: Tensor) -> Tensor:
    """`standardise`, for a batch and with gradients."""
    spread, mean = torch.std_mean(strips, (2, 3), keepdim=True, correction=0)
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
        priority = torch.rand(len(ALPHABET))
        priority[self.lookalikes[labels]] += 1
        priority[labels] = priority[:ALWAYS_SCORED] = 3
        return priority.topk(SAMPLED_CLASSES).indices.sort().values

    def __call__(self, batch: Batch, done: float) -> tuple[Tensor, dict[str, float]]:
        net, scored, wanted, count = self.net, batch.scored, batch.wanted, len(batch.text)
        weight: Tensor = net.head.weight
        bias: Tensor = net.head.bias
        if done > FINISH:
            for module in net.modules():
                if isinstance(module, nn.BatchNorm1d | nn.BatchNorm2d):
                    module.eval()
        elif not ON_GPU:
            classes = self.sample_classes(wanted[:count])
            weight, bias, wanted = weight[classes], bias[classes], torch.searchsorted(classes, wanted)

        strips = standardised(batch.strips.float()).to(memory_format=torch.channels_last)
        redrawing: Tensor | float = 0
        if batch.inks is not None:
            redrawn = net.denoiser(strips).float()
            # So that people can still read its picture. Summed along the lines, as the other losses are.
            redrawing = redrawing_loss(redrawn, batch.inks) * len(strips) * strips.shape[3]
            strips = standardised(redrawn * REDRAWN_CONTRAST)

        window, sequence = net(strips, batch.vertical)
        window_losses = F.cross_entropy(F.linear(window.flatten(0, 1)[scored], weight, bias), wanted, reduction="none")
        window_loss = window_losses.sum()
        log_probs = F.linear(sequence, weight, bias).log_softmax(2, dtype=torch.float)  # (B, T, classes)
        # Keeps CTC's peaks on the characters' centres, which gives the boxes, and gets a new run going.
        anchor = -log_probs.flatten().gather(0, scored * len(weight) + wanted).sum()
        by_frame, frames = log_probs.transpose(0, 1), [log_probs.shape[1]] * len(log_probs)
        ctc = F.ctc_loss(by_frame, wanted[:count], frames, batch.lengths, reduction="sum", zero_infinity=True)  # type: ignore[arg-type]
        loss = (24 * (ctc + 0.4 * window_loss + 0.1 * anchor) + 2 * redrawing) / BATCH_PIXELS
        self.drill.mark(batch.text, batch.lengths, np.exp(-window_losses[:count].numpy(force=True)))
        return loss, {"seen": count, "ctc": ctc.item(), "window": window_loss.item()}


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
        batches_per_step=2 if ON_GPU else 8,
        seen_before=seen,
    )


if __name__ == "__main__":
    main()
