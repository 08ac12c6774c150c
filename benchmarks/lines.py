"""Cropped lines: errors and speed beside RapidOCR and Tesseract, each run as a command on one core.

python -m benchmarks.lines --eval EVAL
"""

import json
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

import click
from PIL import Image

from benchmarks import options
from benchmarks.command import YOMITORI, run
from benchmarks.sets import ROWS, SETS, Labelled, labelled_lines, tally
from benchmarks.table import print_table
from yomitori.api import create_app

Reader = Callable[[list[Path]], list[str]]


def yomitori(crops: list[Path]) -> list[str]:
    command = YOMITORI, "read", "--line", "--threads", "1", "--format", "jsonl"
    return [json.loads(row)["text"] for row in run(*command, *crops).output.splitlines()]


def rapid(python: Path, crops: list[Path]) -> list[str]:
    return run(python, Path(__file__).with_name("peers") / "rapid_lines.py", *crops).output.decode().split("\n")[:-1]


def tesseract(crops: list[Path]) -> list[str]:
    readings: dict[Path, str] = {}
    for kind, language, layout in (("english", "eng", "7"), ("horizontal", "jpn", "7"), ("vertical", "jpn_vert", "5")):
        if group := [crop for crop in crops if crop.stem.endswith(kind)]:
            listed = "".join(f"{crop}\n" for crop in group)
            texts = run("tesseract", "-", "-", "-l", language, "--psm", layout, given=listed).output.decode()
            readings |= zip(group, texts.split("\f"), strict=False)
    return [readings[crop] for crop in crops]


def save_crops(lines: list[Labelled], folder: Path) -> list[Path]:
    """A name tells the peers the language and direction. We never look at it."""
    paths = []
    for number, line in enumerate(lines):
        kind = "english" if line.set.endswith("-en") else "vertical" if line.vertical else "horizontal"
        paths.append(folder / f"{number}-{kind}.png")
        Image.fromarray(line.crop).save(paths[-1], compress_level=1)
    return paths


def timed(reader: Reader, crops: list[Path]) -> tuple[list[str], float]:
    start = time.perf_counter()
    return reader(crops), time.perf_counter() - start


@click.command(help="Print the first two tables of docs/benchmarks.md.")
@options.eval_folder
@options.peers
@click.option("--alone", is_flag=True, help="Leave the peers out.")
def main(folder: Path, peers: Path, alone: bool) -> None:
    readers: dict[str, Reader] = {"Yomitori": yomitori}
    if not alone:
        readers |= {"RapidOCR": partial(rapid, peers), "Tesseract": tesseract}
    lines = list(labelled_lines(folder))
    readings: dict[str, list[str]] = {}
    speeds = []
    with tempfile.TemporaryDirectory() as scratch:
        crops = save_crops(lines, Path(scratch))
        for name, reader in readers.items():
            reader(crops[:1])  # warms the caches
            start_up = timed(reader, crops[:1])[1]
            readings[name] = []
            speeds.append([name, f"{start_up:.2f}"])
            for chosen in SETS:
                texts, seconds = timed(reader, [c for c, line in zip(crops, lines, strict=True) if line.set == chosen])
                readings[name] += texts
                speeds[-1].append(f"{(len(texts) - 1) / (seconds - start_up):.1f}")
        client = create_app(TOKEN=None, COMPRESS_URL=None).test_client()
        replies = [json.loads(client.post("/api/predict", data=crop.read_bytes()).data)["readings"] for crop in crops]
    readings |= {f"API: {way}": [reply[way] for reply in replies] for way in ("sequence", "window", "segments")}

    tallies = [tally(lines, texts) for texts in readings.values()]
    print_table(["CER % / exact %", *readings], [[row, *(str(each[row]) for each in tallies)] for row in ROWS])
    print_table(["lines a second", "first result, s", *SETS], speeds)


if __name__ == "__main__":
    main()
