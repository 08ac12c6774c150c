"""Every feature through the library, HTTP and the command, at a usual size and at ten times it. Linux only.

The inputs are drawn here, from text that nothing was tuned to.

python -m benchmarks.interfaces --data DATA
"""

import json
import random
import tempfile
import time
from base64 import b64encode
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

import click
import cv2
from PIL import Image, ImageDraw, ImageFont
from werkzeug.datastructures import FileStorage
from werkzeug.test import encode_multipart

import yomitori
from benchmarks.command import YOMITORI, run
from benchmarks.glyphs import drawn
from benchmarks.servers import Request, Server, as_json, serving
from benchmarks.table import print_table
from training import corpus, options
from training.chance import seed_all
from training.handwriting import datasets
from training.handwriting.lines import Scribe
from yomitori import codec
from yomitori.ml.warm import warm

EM = 26
Command = list[str | Path]


@dataclass
class Case:
    name: str
    command: Command
    library: Callable[[], object] | None = None
    request: Request | None = None
    peer: Command | None = None


def upload(endpoint: str, image: Path, **fields: str) -> Request:
    with image.open("rb") as file:
        boundary, body = encode_multipart({"image": FileStorage(file), **fields})
    return Request(endpoint, body, {"Content-Type": f"multipart/form-data; boundary={boundary}"})


class Inputs:
    def __init__(self, data: Path, folder: Path) -> None:
        self.folder, self.face = folder, ImageFont.truetype("TakaoMincho.ttf", EM)
        texts = corpus.load(data / "text")
        self.prose = "".join(line for file in texts["ja", "prose"] for line in file)
        self.dishes = sorted({line for file in texts["ja", "food"] if corpus.is_list(file) for line in file})
        self.scribe = Scribe(datasets.load("emnist", data).test)

    def text(self, length: int) -> str:
        start = random.randrange(len(self.prose) - length)
        return self.prose[start : start + length]

    def saved(self, name: str, image: Image.Image, *more: Image.Image) -> Path:
        image.save(self.folder / name, quality=85, append_images=more, save_all=bool(more))
        return self.folder / name

    def sheet(self, blocks: int) -> Image.Image:
        """A block is 30 rows of 30 characters on a megapixel."""
        across = -(-blocks // 2)
        sheet = Image.new("RGB", (900 * across, 1120 * blocks // across), "#eeeae0")
        for block in range(blocks):
            rows = "\n".join(self.text(30) for _ in range(30))
            corner = 60 + 900 * (block % across), 40 + 1120 * (block // across)
            ImageDraw.Draw(sheet).multiline_text(corner, rows, "#202020", self.face, spacing=12)
        return sheet

    def cases(self, times: int) -> Iterator[Case]:
        read, read_line = ["read", "--threads", "1"], ["read", "--threads", "1", "--line"]
        line = self.saved("line.png", drawn(self.text(20 * times), self.face, (20 * times + 1) * EM))
        yield Case(
            f"a line of {20 * times} characters",
            [*read_line, line],
            lambda: yomitori.read_line(line),
            upload("/api/predict", line),
            ["tesseract", line, "-", "-l", "jpn", "--psm", "7"],
        )
        hand = self.scribe.write(" ".join(["Table 12 paid"] * times), sized=True, touching=0.1).image
        note = self.saved("note.png", Image.fromarray(hand))
        yield Case(
            f"{3 * times} hand-printed words",
            [*read_line, "--script", "handwriting", note],
            lambda: yomitori.read_line(note, script="handwriting"),
            upload("/api/predict", note, script="handwriting"),
        )
        page = self.saved("page.jpg", self.sheet(times))
        yield Case(
            f"a page of {30 * times} lines, {times} MP",
            [*read, page],
            lambda: yomitori.read_page(page),
            upload("/api/page", page),
            ["tesseract", page, "-", "-l", "jpn"],
        )
        yield Case(
            f"a searchable PDF of {times} MP",
            [*read, "--format", "pdf", page],
            request=upload("/api/page", page, format="pdf"),
        )
        words = "\n".join(a + b for a, b in (random.sample(self.dishes, 2) for _ in range(5000 * times)))
        (listed := self.folder / "words.txt").write_text(words, encoding="utf-8")
        blurred = self.saved("blurred.jpg", self.sheet(1).reduce(2))
        yield Case(
            f"30 small lines with {5000 * times:,} words",
            [*read, "--words", listed, blurred],
            lambda: yomitori.read_page(blurred, words=words),
            upload("/api/page", blurred, words=words),
        )
        pdf = self.saved("pages.pdf", *(self.sheet(1) for _ in range(times)))
        yield Case(
            f"a PDF of {30 * times} lines, 30 a page",
            [*read, pdf],
            lambda: [yomitori.read_page(pdf, page=number + 1) for number in range(times)],
        )
        yield Case(f"cleaning {times} MP", ["denoise", page, "-o", self.folder], lambda: yomitori.denoise(page))

        text = self.text(33_000 * times)
        plain, packed, message = self.folder / "text.txt", self.folder / "text.ymt", codec.compress(text.encode())
        plain.write_text(text, encoding="utf-8")
        yield Case(
            f"compressing {times / 10:g} MB",
            ["compress", plain, "-o", packed],
            lambda: yomitori.compress(text.encode()),
            as_json("/api/compress", {"text": text}),
            ["bzip2", "--keep", "--force", plain],
        )
        yield Case(
            f"decompressing {times / 10:g} MB",
            ["decompress", packed, "-o", "-"],
            lambda: yomitori.decompress(message),
            as_json("/api/decompress", {"data": b64encode(message).decode()}),
            ["bzip2", "--decompress", "--stdout", f"{plain}.bz2"],
        )


def milliseconds(call: Callable[[], object]) -> str:
    """The better of two calls, unless one takes a second."""
    times: list[float] = []
    while len(times) < 2 and sum(times) < 1:
        start = time.perf_counter()
        call()
        times.append(time.perf_counter() - start)
    return f"{1000 * min(times):,.0f}"


def row(case: Case, server: Server) -> list[str]:
    def ask(request: Request) -> None:
        status, body = server.send(request)
        if status != 200:
            raise click.ClickException(f"{case.name}: {json.loads(body)}")

    request, ours = case.request, run(YOMITORI, *case.command)
    return [
        case.name,
        milliseconds(case.library) if case.library else "",
        milliseconds(lambda: ask(request)) if request else "",
        f"{1000 * ours.seconds:,.0f}",
        f"{ours.megabytes:.0f}",
        f"{1000 * run(*case.peer).seconds:,.0f}" if case.peer else "",
    ]


@click.command(help="Print each feature's time through each interface, and the command's memory.")
@options.data
def main(data: Path) -> None:
    seed_all(0)
    cv2.setNumThreads(1)
    warm()
    codec.warm()
    with tempfile.TemporaryDirectory() as scratch, serving() as server:
        inputs = Inputs(data, Path(scratch))
        usual, large = ([row(case, server) for case in inputs.cases(times)] for times in (1, 10))
    rows = [each for pair in zip(usual, large, strict=True) for each in pair]
    print_table(["ms", "library", "HTTP", "command", "its MB", "peer's command"], rows)


if __name__ == "__main__":
    main()
