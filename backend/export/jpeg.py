"""Pixels -> a JPEG that holds nothing else: no place, date or camera from the original."""

import io

from PIL import Image

from yomitori.errors import LimitError
from yomitori.ml.strip import Pixels

MAX_SIDE = 65_500  # libjpeg's


def to_jpeg(pixels: Pixels) -> bytes:
    if max(pixels.shape) > MAX_SIDE:
        raise LimitError("image_too_long", f"A preview or a PDF's page is at most {MAX_SIDE:,} pixels a side.")
    file = io.BytesIO()
    Image.fromarray(pixels).save(file, "JPEG", quality=90, subsampling="4:4:4")  # keeps thin red strokes sharp
    return file.getvalue()
