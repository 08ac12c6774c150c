from pathlib import Path

import click
import cv2
import numpy as np
from PIL import Image

from training import options
from training.chance import seed_all
from training.pages.generator import PageGenerator


@click.command(help="Write a sheet of the detector's training patches to PATH, with every run of text outlined.")
@options.data
@options.fonts
@click.option("--side", default=5, show_default=True, help="Patches along each side of the sheet.")
@click.option("--seed", default=0, show_default=True)
@click.argument("path", type=options.FILE)
def main(data: Path, fonts: Path, side: int, seed: int, path: Path) -> None:
    generator = PageGenerator(data, fonts)
    seed_all(seed)

    def outlined() -> np.ndarray:
        patch = generator.draw()
        return cv2.polylines(patch.image, list(patch.runs.round().astype(np.int32)), True, (255, 0, 0))

    Image.fromarray(np.vstack([np.hstack([outlined() for _ in range(side)]) for _ in range(side)])).save(path)


if __name__ == "__main__":
    main()
