"""The committed copies of the weights, at half precision, from which a new run starts.

python -m training.kept runs/reader.pt      (replaces training/weights/reader.pt)
"""

from pathlib import Path

import click
import torch
from torch import nn

from training.loop import save

KEPT = Path(__file__).with_name("weights")


def start_from_kept(net: nn.Module, name: str) -> float:
    """Load the copy, and return how many samples it has seen."""
    kept = torch.load(KEPT / f"{name}.pt")
    net.load_state_dict(kept["weights"])
    return kept["seen"]


@click.command(help="Keep the weights of each CHECKPOINT under its own name.")
@click.argument("checkpoints", nargs=-1, type=click.Path(exists=True, path_type=Path))
def main(checkpoints: tuple[Path, ...]) -> None:
    for checkpoint in checkpoints:
        saved = torch.load(checkpoint, map_location="cpu")
        weights = {name: weight.half() if weight.ndim > 1 else weight for name, weight in saved["weights"].items()}
        save({"weights": weights, "seen": saved["seen"]}, KEPT / checkpoint.name)


if __name__ == "__main__":
    main()
