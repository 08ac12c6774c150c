"""Plot the curves that a run has logged, beside its checkpoint.

python -m training.curves runs/reader.pt      (writes runs/reader-curves.png)
"""

from pathlib import Path

import click
import torch
from matplotlib.figure import Figure


def save_curves(checkpoint: Path) -> Path:
    """A panel for each figure, against minutes of training. A point is the mean since the one before."""
    curve = torch.load(checkpoint, map_location="cpu").get("progress", {}).get("curve")
    if not curve:
        raise click.ClickException(f"{checkpoint} holds no curves; give a run's checkpoint, not a kept copy.")
    names = list(dict.fromkeys(name for point in curve for name in point if name not in ("minutes", "seen")))
    figure = Figure(figsize=(4 * len(names), 3.2), layout="constrained")
    for name, panel in zip(names, figure.subplots(1, len(names), squeeze=False)[0], strict=True):
        panel.plot(*zip(*((point["minutes"], point[name]) for point in curve if name in point), strict=True), ".-")
        panel.set(title=name, xlabel="minutes")
        panel.grid(alpha=0.3)
    path = checkpoint.with_name(f"{checkpoint.stem}-curves.png")
    figure.savefig(path)
    return path


@click.command(help="Plot each CHECKPOINT's curves as NAME-curves.png beside it.")
@click.argument("checkpoints", nargs=-1, required=True, type=click.Path(exists=True, dir_okay=False, path_type=Path))
def main(checkpoints: tuple[Path, ...]) -> None:
    for checkpoint in checkpoints:
        click.echo(save_curves(checkpoint))


if __name__ == "__main__":
    main()
