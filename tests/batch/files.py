"""Small files of the kinds that people bring."""

import io
from pathlib import Path

import pypdf
from PIL import Image

IMAGES = Path(__file__).parents[1] / "images"
TEXTS = {"ramen": "東京ラーメン", "annin": "杏仁豆腐", "tight": "本日のおすすめ定食"}


def drawing(name):
    return Image.open(IMAGES / f"{name}.png").convert("RGB")


def sheet(name):
    """A page with one line on it."""
    paper = Image.new("RGB", (560, 320), "white")
    paper.paste(drawing(name), (80, 120))
    return paper


def saved(format_, first, *others, **options):
    file = io.BytesIO()
    others = [image.copy() for image in others]  # Pillow leaves one format's settings on them
    first.copy().save(file, format_, **({"save_all": True, "append_images": others} if others else {}), **options)
    return file.getvalue()


def blank_pdf(pages=1, size=(72, 144), password=None):
    writer = pypdf.PdfWriter()
    for _ in range(pages):
        writer.add_blank_page(*size)
    if password is not None:
        writer.encrypt(password, "owner")
    file = io.BytesIO()
    writer.write(file)
    return file.getvalue()
