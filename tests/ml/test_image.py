"""Files as people save them, through the library, the command and HTTP alike."""

import io
import json
import random
import struct
import sys
import zlib

import numpy as np
import pytest
from click.testing import CliRunner
from PIL import Image, ImageOps

from benchmarks.command import YOMITORI, run
from yomitori import InputError, LimitError, read_line
from yomitori.cli import main
from yomitori.ml.image import load_image

RAMEN = "東京ラーメン"
FORMATS = ["JPEG", "PNG", "WEBP", "AVIF", "HEIF", "TIFF", "GIF", "BMP"]


def saved(image, format="PNG", **options):
    file = io.BytesIO()
    image.save(file, format, **options)
    return file.getvalue()


def oriented(image, orientation):
    exif = Image.Exif()
    exif[0x0112] = orientation
    return saved(image.rotate({1: 0, 3: 180, 6: 90, 8: 270}[orientation], expand=True), "JPEG", exif=exif)


def in_alpha(image, colour):
    flat = Image.new("RGBA", image.size, colour)
    flat.putalpha(ImageOps.invert(image))
    return saved(flat)


def deep(image):
    return Image.fromarray(np.asarray(image).astype(np.uint16) * 250 + 1000)


FILES = {
    **{format: lambda image, format=format: saved(image.convert("RGB"), format) for format in FORMATS},
    **{f"exif-{turn}": lambda image, turn=turn: oriented(image, turn) for turn in (1, 3, 6, 8)},
    "alpha-over-black": lambda image: in_alpha(image, "black"),
    "alpha-over-white": lambda image: in_alpha(image, "white"),
    "16-bit": lambda image: saved(deep(image)),
    "16-bit-tiff": lambda image: saved(deep(image), "TIFF"),
    "1-bit": lambda image: saved(image.point(lambda level: 255 * (level > 170)).convert("1")),
    "palette": lambda image: saved(image.convert("RGB").quantize(8)),
    "cmyk": lambda image: saved(image.convert("CMYK"), "JPEG"),
}


@pytest.fixture
def ramen(images):
    return Image.open(images / "ramen.png")


@pytest.fixture(params=["library", "command", "http"])
def read(request, tmp_path, client):
    """A file's bytes -> the text, and the middle of each character. Its name is never a clue to its format."""

    def read(data):
        path = tmp_path / "献立 表" / "お品書き🍣.jpg"
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(data)
        if request.param == "library":
            line = read_line(path)
            return line.text, [np.mean(char.quad, axis=0) for char in line.chars]
        if request.param == "http":
            line = client.post("/api/predict", data={"image": (io.BytesIO(data), path.name)}).json
        else:
            page = json.loads(CliRunner().invoke(main, ["read", "--line", "--format", "jsonl", str(path)]).stdout)
            assert page["file"] == str(path)
            (line,) = page["lines"]
        return line["text"], [np.mean(char["quad"], axis=0) for char in line["chars"]]

    return read


@pytest.mark.parametrize("kind", FILES)
def test_every_kind_of_file_reads_the_same(read, ramen, kind):
    text, middles = read(FILES[kind](ramen))
    assert text == RAMEN
    assert np.array(middles) == pytest.approx(np.array([(44 * index + 22, 24) for index in range(6)]), abs=9)


@pytest.mark.parametrize("size", [(1, 1), (3000, 1)])
def test_slivers_are_empty(read, size):
    assert read(saved(Image.new("RGB", size))) == ("", [])


def test_an_image_may_be_bytes_a_picture_or_an_array(ramen):
    rgb = ramen.convert("RGB")
    for source in (saved(ramen), rgb, np.asarray(rgb), np.asarray(ramen), np.asarray(ramen.convert("RGBA"))):
        assert np.array_equal(load_image(source), np.asarray(rgb))


@pytest.mark.parametrize(
    ("source", "code"),
    [
        (b"", "not_an_image"),
        (b"<html>", "not_an_image"),
        ("no such file.png", "unreadable_file"),
        (np.zeros((4, 4), float), "bad_array"),
        (np.zeros((0, 4, 3), np.uint8), "empty_image"),
    ],
)
def test_what_is_no_image_is_named(source, code):
    with pytest.raises(InputError) as refusal:
        load_image(source)
    assert refusal.value.code == code


def test_half_a_file_is_not_read_as_half_a_picture(ramen):
    whole = saved(ramen, "JPEG")
    with pytest.raises(InputError, match="cut short"):
        load_image(whole[: len(whole) // 2])


@pytest.mark.parametrize("side", [11_000, 60_000])
def test_too_many_pixels_are_refused_from_the_header(ramen, side):
    png = bytearray(saved(ramen))
    png[16:24] = struct.pack(">II", side, side)
    png[29:33] = struct.pack(">I", zlib.crc32(png[12:29]))
    with pytest.raises(LimitError, match="120 million pixels"):
        load_image(bytes(png))


@pytest.mark.skipif(sys.platform != "linux", reason="the cap is Linux's")
def test_an_image_that_memory_cannot_hold_is_named_and_stops_nothing(images, tmp_path):
    Image.new("1", (11_000, 10_000)).save(tmp_path / "large.png")
    files = tmp_path / "large.png", images / "ramen.png"
    done = run(YOMITORI, "read", "--line", *files, check=False, cap_megabytes=500)
    assert "not enough memory for 11,000×10,000 pixels" in done.complaint
    assert done.output.decode() == RAMEN + "\n"


@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize("kind", [*FORMATS, "exif-6"])
def test_damaged_copies_load_or_are_refused(ramen, kind):
    whole, draw, refused = FILES[kind](ramen.crop((0, 0, 48, 48))), random.Random(0), 0
    for _ in range(60):
        damaged = bytearray(whole[: draw.choice([len(whole), draw.randrange(1, len(whole))])])
        for _ in range(draw.randint(1, 4)):
            damaged[draw.randrange(min(len(damaged), draw.choice([64, 400, 4000])))] = draw.randrange(256)
        try:
            assert load_image(bytes(damaged)).shape[2] == 3
        except InputError:
            refused += 1
    assert refused
