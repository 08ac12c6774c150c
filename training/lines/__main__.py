from pathlib import Path

import click

from training import options
from training.chance import seed_all
from training.lines.generator import LineGenerator
from training.sheet import save_sheet


@click.command(help="Write a sheet of training rows and one of columns to FOLDER, and print their labels.")
@options.data
@options.fonts
@click.option("--count", default=200, show_default=True)
@click.option("--seed", default=0, show_default=True)
@click.argument("folder", type=click.Path(path_type=Path))
def main(data: Path, fonts: Path, count: int, seed: int, folder: Path) -> None:
    generator = LineGenerator(data, fonts)
    seed_all(seed)
    samples = [generator.draw() for _ in range(count)]
    rows = [sample for sample in samples if not sample.vertical]
    columns = sorted((sample for sample in samples if sample.vertical), key=lambda sample: sample.image.shape[1])
    save_sheet([sample.image for sample in rows], folder / "rows.png")
    save_sheet([sample.image.T for sample in columns], folder / "columns.png")
    for name, group in (("rows", rows), ("columns", columns)):
        click.echo(f"{name}: " + " | ".join(sample.text for sample in group))


if __name__ == "__main__":
    main()
