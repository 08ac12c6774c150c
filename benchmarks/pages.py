"""Whole pages, beside RapidOCR: page CER, stray characters, speed on one core, item F1 and memory.

python -m benchmarks.pages --eval EVAL [--items ITEMS.json]
"""

import json
import tempfile
import time
from dataclasses import asdict
from pathlib import Path

import click
import cv2
from PIL import Image

from benchmarks import options
from benchmarks.command import YOMITORI, run
from benchmarks.metric import Tally
from benchmarks.page_metric import ItemTally, PageTally, Row
from benchmarks.sets import labelled_lines
from yomitori.ml.crop import Crop
from yomitori.ml.image import load_image
from yomitori.ml.page import read_photo
from yomitori.ml.reading import read_crop
from yomitori.ml.settings import Settings

PAGE_SETS = ("menus", "documents-ja", "receipts-en")
LARGE_PIXELS = 48_000_000


def ours(paths: list[Path]) -> list[Row]:
    cv2.setNumThreads(1)
    read_photo(load_image(paths[0]), Settings())  # to warm up
    pages = []
    for photo in map(load_image, paths):
        start = time.process_time()
        page = read_photo(photo, Settings())
        pages.append({"seconds": time.process_time() - start} | asdict(page))
    return pages


def rapid(paths: list[Path], python: Path) -> list[Row]:
    script = Path(__file__).with_name("peers") / "rapid_pages.py"
    return list(map(json.loads, run(python, script, *paths).output.splitlines()))


def crop_cer(folder: Path, name: str) -> float:
    """What the reader makes of the labelled quads. Page CER above this is the detector's doing."""
    tally = Tally()
    for line in labelled_lines(folder, (name,)):
        reading = read_crop(Crop.whole(line.photo).rectify(line.quad), Settings())
        tally.add(line.fold(line.text), line.fold(reading.line.text))
    return tally.cer


def table_row(name: str, reader: str, labels: list[Row], pages: list[Row]) -> str:
    tally = PageTally()
    for label, page in zip(labels, pages, strict=True):
        tally.add(label, page["lines"])
    stray = "-" if tally.stray is None else f"{tally.stray:.2f}"
    return f"| {name} | {reader} | {tally.cer:.2f} | {stray} | {seconds(pages) / len(pages):.3f} |"


def seconds(pages: list[Row]) -> float:
    return sum(page["seconds"] for page in pages)


def memory_report(path: Path) -> str:
    """The peak of a fresh process that reads `path`, enlarged to 48 megapixels."""
    with tempfile.TemporaryDirectory() as scratch, Image.open(path) as image:
        zoom, large = (LARGE_PIXELS / image.width / image.height) ** 0.5, Path(scratch) / "large.jpg"
        image.convert("RGB").resize((round(image.width * zoom), round(image.height * zoom))).save(large)
        done = run(YOMITORI, "read", large)
    return f"48 megapixels: {len(done.output.splitlines())} lines, {done.megabytes:.0f} MB at the peak"


@click.command(help="Print the figures of docs/whole-pages.md.")
@options.eval_folder
@click.option("--items", type=click.Path(exists=True, path_type=Path), help="JSON: {menu's file: [{name, price}]}.")
@options.peers
@click.option("--alone", is_flag=True, help="Leave RapidOCR out.")
def main(folder: Path, items: Path | None, peers: Path, alone: bool) -> None:
    if not alone and not peers.exists():
        raise click.UsageError(f"{peers} does not exist; name a Python with RapidOCR in --peers, or pass --alone.")
    labels = {
        name: list(map(json.loads, (folder / name / "pages.jsonl").read_bytes().splitlines())) for name in PAGE_SETS
    }
    paths = {name: [folder / name / row["file"] for row in labels[name]] for name in PAGE_SETS}
    click.echo("| set | reader | page CER % | stray % | seconds a page |\n| --- | --- | --- | --- | --- |")
    own, theirs = {}, {}
    for name in PAGE_SETS:
        own[name] = ours(paths[name])
        click.echo(table_row(name, "Yomitori", labels[name], own[name]))
        click.echo(f"| {name} | Yomitori, on the labelled crops | {crop_cer(folder, name):.2f} | | |")
        if not alone:
            theirs[name] = rapid(paths[name], peers)
            click.echo(table_row(name, "RapidOCR", labels[name], theirs[name]))
    if theirs:
        ratio = sum(map(seconds, theirs.values())) / sum(map(seconds, own.values()))
        click.echo(f"\npages a second, over all sets: {ratio:.1f} times RapidOCR's")
    if items:
        menus = {row["file"]: page for row, page in zip(labels["menus"], own["menus"], strict=True)}
        for wording, tally in (("items", ItemTally()), ("items, with every name exact", ItemTally(likeness=1))):
            for file, wanted in json.loads(items.read_bytes()).items():
                tally.add(wanted, menus[file]["items"])
            click.echo(f"{wording}: {tally}")
    fullest = max(range(len(paths["menus"])), key=lambda index: len(labels["menus"][index]["lines"]))
    click.echo(memory_report(paths["menus"][fullest]))


if __name__ == "__main__":
    main()
