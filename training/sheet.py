"""Contact sheets, for looking at samples and results."""

from pathlib import Path

import numpy as np
from PIL import Image

from yomitori.ml.strip import Pixels


def save_sheet(pictures: list[Pixels], path: Path, width: int = 1200) -> None:
    """Lay grey pictures out in rows, like words."""
    places, x, y, row_height = [], 0, 0, 0
    for picture in pictures:
        if x and x + picture.shape[1] > width:
            x, y, row_height = 0, y + row_height + 4, 0
        places.append((x, y))
        x, row_height = x + picture.shape[1] + 6, max(row_height, len(picture))
    sheet = Image.new("L", (width, y + row_height), 128)
    for picture, place in zip(pictures, places, strict=True):
        sheet.paste(Image.fromarray(np.ascontiguousarray(picture)), place)
    path.parent.mkdir(parents=True, exist_ok=True)
    sheet.save(path)
