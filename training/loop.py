"""The loop that every recipe runs: it picks the device and precision, follows the clock, and resumes."""

import os
import time
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import click
import cv2
import torch
from torch import Tensor, nn
from torch.optim.swa_utils import AveragedModel, get_ema_multi_avg_fn
from torch.utils.data import DataLoader, IterableDataset

from training.chance import seed_all
from training.muon import optimisers_for
from training.replay import replayed
from yomitori.cores import usable_cores

CORES = usable_cores()
DEVICE = torch.device("cuda" if torch.cuda.is_available() else "cpu")
ON_GPU = DEVICE.type == "cuda"
# Emulated bf16 is slower than fp32.
BF16 = ON_GPU or torch.cpu._is_avx512_bf16_supported() or torch.cpu._is_amx_tile_supported()
CHECKPOINT_SECONDS = 60
WARM_UP_STEPS = 30

# A batch and the share of the run that is done -> the loss, and sums to log: "seen", and others per item seen.
Loss = Callable[[Any, float], tuple[Tensor, dict[str, float]]]


@dataclass
class Progress:
    seconds: float = 0
    steps: int = 0
    curve: list[dict[str, float]] = field(default_factory=list)


class _Drawn(IterableDataset):
    def __init__(self, batches: Callable[[], Iterator[Any]]) -> None:
        self.batches = batches

    def __iter__(self) -> Iterator[Any]:
        os.nice(19)  # draw in the gaps that training leaves, rather than hold up one of its threads
        cv2.setNumThreads(0)
        seed_all(torch.initial_seed())  # differs by worker, and from one resumption to the next
        return self.batches()


def _on_device(batch: Any) -> Any:
    if isinstance(batch, Tensor):
        return batch.to(DEVICE)
    if isinstance(batch, list):  # which is how the loader hands over a plain tuple
        return list(map(_on_device, batch))
    return batch._make(map(_on_device, batch)) if hasattr(batch, "_make") else batch


def _gpu_half_full() -> bool:
    return torch.cuda.memory_allocated() > torch.cuda.get_device_properties(DEVICE).total_memory / 2


def _use_one_core() -> None:
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)


def _follow(averages: Sequence[Tensor], latest: Sequence[Tensor], steps: Tensor | int) -> None:
    """Over about the last tenth of the steps, and a hundred at most."""
    get_ema_multi_avg_fn(min(0.99, int(steps) / (int(steps) + 9)))(averages, latest, steps)


def weights_of(path: Path) -> dict[str, Tensor]:
    """The weights to use from a run's checkpoint or from a kept copy."""
    return torch.load(path, map_location="cpu")["weights"]


def save(content: dict[str, Any], path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_suffix(".part")
    torch.save(content, partial)
    partial.replace(path)


def fit(
    net: nn.Module,
    batches: Callable[[], Iterator[Any]],
    loss_of: Loss,
    checkpoint: Path,
    *,
    minutes: float,
    rate: float,
    batches_per_step: int = 2,
    seen_before: float = 0,
) -> None:
    """Train until the run in `checkpoint` has lasted `minutes`, the rate falling to nothing over the last 60%.

    Our layers are too small for one operation to keep several cores busy, so each core takes a whole batch.
    """
    _use_one_core()
    torch.seed()
    net.to(DEVICE, memory_format=torch.channels_last)  # type: ignore[call-overload]
    optimisers = optimisers_for(net)
    # The running average is about as good as a finished run, so a run can be exported at any time.
    average = AveragedModel(net, multi_avg_fn=_follow, use_buffers=True)
    progress = Progress()
    if checkpoint.exists():
        saved = torch.load(checkpoint, map_location=DEVICE)
        net.load_state_dict(saved["latest"])
        average.module.load_state_dict(saved["weights"])
        for optimiser, state in zip(optimisers, saved["optimisers"], strict=True):
            optimiser.load_state_dict(state)
        progress, seen_before = Progress(**saved["progress"]), saved["seen"]
        average.n_averaged += progress.steps

    # These keep each weight's gradient node alive. PyTorch takes the GIL under a lock to make one, so two threads that
    # use a weight at once could otherwise wait for each other for ever.
    _views = [weight.view_as(weight) for weight in net.parameters()]

    def backward(batch: Any) -> dict[str, float]:
        with torch.autocast(DEVICE.type, torch.bfloat16, enabled=BF16):
            loss, sums = loss_of(batch, progress.seconds / 60 / minutes)
        (loss / batches_per_step).backward()
        return sums

    stream: Iterator[Any] = iter(
        DataLoader(
            _Drawn(batches),
            batch_size=None,
            num_workers=max(1, CORES - 1 if ON_GPU else CORES // 4),
            prefetch_factor=2 * batches_per_step,
            in_order=False,
            multiprocessing_context="fork",  # the generator's fonts cannot be pickled
        )
    )
    if ON_GPU:
        torch.set_float32_matmul_precision("high")
        stream = replayed(map(_on_device, stream), _gpu_half_full)
    start, seen = time.monotonic() - progress.seconds, seen_before
    with ThreadPoolExecutor(1 if ON_GPU else CORES, initializer=_use_one_core) as pool:
        while progress.seconds < minutes * 60:
            totals: Counter[str] = Counter()
            pause = min(progress.seconds + CHECKPOINT_SECONDS, minutes * 60)
            while progress.seconds < pause:
                for sums in pool.map(backward, (next(stream) for _ in range(batches_per_step))):
                    totals.update(sums)
                nn.utils.clip_grad_norm_(net.parameters(), 5)
                progress.steps += 1
                left = 1 - progress.seconds / 60 / minutes
                for optimiser in optimisers:
                    optimiser.param_groups[0]["lr"] = rate * min(progress.steps / WARM_UP_STEPS, 1, left / 0.6 + 0.005)
                list(pool.map(lambda optimiser: optimiser.step(), optimisers))
                net.zero_grad()
                average.update_parameters(net)
                progress.seconds = time.monotonic() - start

            count = totals.pop("seen")
            seen += count
            point = {"minutes": progress.seconds / 60, "seen": seen} | {name: totals[name] / count for name in totals}
            progress.curve.append(point)
            click.echo(", ".join(f"{name} {value:.5g}" for name, value in point.items()))
            state = {
                "weights": average.module.state_dict(),
                "seen": seen,
                "latest": net.state_dict(),
                "optimisers": [optimiser.state_dict() for optimiser in optimisers],
                "progress": vars(progress),
            }
            save(state, checkpoint)
