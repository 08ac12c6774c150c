"""Cropped lines: errors and speed beside RapidOCR and Tesseract, each run as a command on one core.

python -m benchmarks.lines --eval EVAL
"""

import json
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable
from functools import partial
from itertools import product
from pathlib import Path

import click
from PIL import Image

from benchmarks import options
from benchmarks.command import YOMITORI, run
from benchmarks.sets import ROWS, SETS, Labelled, labelled_lines, tally
from benchmarks.table import print_table
from yomitori.api import create_app

Reader = Callable[[list[Path]], list[str]]

FIRST = "first result, s"  # the time for a single line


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


def race(
    readers: dict[str, Reader], groups: dict[str, list[Path]], rounds: int
) -> tuple[dict[tuple[str, str], list[str]], dict[tuple[str, str], float]]:
    """Each reader's texts and shortest time for each group. They take turns, because a machine's speed drifts."""
    texts, times = {}, defaultdict(list)
    order = [group for chosen in SETS for group in (FIRST, chosen)]  # a slow start would flatter every rate
    for _, group, name in product(range(rounds), order, readers):
        start = time.perf_counter()
        texts[name, group] = readers[name](groups[group])
        times[name, group].append(time.perf_counter() - start)
    return texts, {key: min(seconds) for key, seconds in times.items()}


def speeds(name: str, groups: dict[str, list[Path]], times: dict[tuple[str, str], float]) -> list[str]:
    start_up = times[name, FIRST]
    counts = [len(groups[chosen]) - 1 for chosen in SETS]
    seconds = [times[name, chosen] - start_up for chosen in SETS]
    rates = [count / took for count, took in zip([*counts, sum(counts)], [*seconds, sum(seconds)], strict=True)]
    return [name, f"{start_up:.2f}", *(f"{rate:.1f}" for rate in rates)]


@click.command(help="Print the first two tables of docs/benchmarks.md.")
@options.eval_folder
@options.peers
@click.option("--alone", is_flag=True, help="Leave the peers out.")
@click.option("--rounds", type=click.IntRange(2), default=3, show_default=True, help="The first warms the caches.")
def main(folder: Path, peers: Path, alone: bool, rounds: int) -> None:
    readers: dict[str, Reader] = {"Yomitori": yomitori}
    if not alone:
        readers |= {"RapidOCR": partial(rapid, peers), "Tesseract": tesseract}
    lines = list(labelled_lines(folder))
    with tempfile.TemporaryDirectory() as scratch:
        crops = save_crops(lines, Path(scratch))
        groups = {FIRST: crops[:1]}
        groups |= {name: [c for c, line in zip(crops, lines, strict=True) if line.set == name] for name in SETS}
        texts, times = race(readers, groups, rounds)
        readings = {name: [text for chosen in SETS for text in texts[name, chosen]] for name in readers}
        client = create_app(TOKEN=None, COMPRESS_URL=None).test_client()
        replies = [json.loads(client.post("/api/predict", data=crop.read_bytes()).data)["readings"] for crop in crops]
    readings |= {f"API: {way}": [reply[way] for reply in replies] for way in ("sequence", "window", "segments")}

    tallies = [tally(lines, each) for each in readings.values()]
    print_table(["CER % / exact %", *readings], [[row, *(str(each[row]) for each in tallies)] for row in ROWS])
    print_table(["lines a second", FIRST, *SETS, "all"], [speeds(name, groups, times) for name in readers])


if __name__ == "__main__":
    main()
