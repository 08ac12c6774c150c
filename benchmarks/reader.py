"""How the reader behaves: confidence, loose crops, word lists, digits and single glyphs.

python -m benchmarks.reader --eval EVAL --data DATA [PART...]
"""

import random
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import click
import cv2
import numpy as np
from rapidfuzz.distance import Levenshtein

from benchmarks import glyphs, options
from benchmarks.metric import fold
from benchmarks.sets import Labelled, labelled_lines, tally
from benchmarks.table import print_table
from training import corpus
from training import options as training_options
from yomitori import Line, read_line
from yomitori.ml.crop import Crop
from yomitori.ml.strip import Pixels

BANDS = (0, 0.3, 0.6, 0.8, 0.85, 0.95, 1.001)


@dataclass
class Bench:
    lines: list[Labelled]
    data: Path

    @cached_property
    def plain(self) -> list[Line]:
        return [read_line(line.crop) for line in self.lines]

    @cached_property
    def menus(self) -> list[Labelled]:
        return [line for line in self.lines if line.set == "menus"]


def cer(lines: list[Labelled], readings: list[Line]) -> str:
    return f"{tally(lines, [reading.text for reading in readings])[lines[0].set].cer:.2f}"


def confidence(bench: Bench) -> None:
    pairs = list(zip(bench.lines, bench.plain, strict=True))
    claimed = np.array([reading.confidence for reading in bench.plain])
    exact = np.array([line.fold(line.text) == line.fold(reading.text) for line, reading in pairs])
    rows = []
    for band, low in enumerate(BANDS[:-1]):
        if (inside := np.digitize(claimed, BANDS) == band + 1).any():
            means = (f"{values[inside].mean():.2f}" for values in (claimed, exact))
            rows.append([f"{low} to {min(BANDS[band + 1], 1)}", str(inside.sum()), *means])
    print_table(["confidence", "lines", "mean", "share exact"], rows)

    sureness, errors = [], []
    for line, reading in pairs:
        chars = [(part, char.confidence) for char in reading.chars for part in fold(char.char, False, line.caseless)]
        blame = np.zeros(len(chars))
        for edit in Levenshtein.editops([part for part, _ in chars], fold(line.text, False, line.caseless)):
            if chars:  # a missing character is laid on the next one
                blame[min(edit.src_pos, len(chars) - 1)] += 1
        sureness += [chance for _, chance in chars]
        errors += blame.tolist()
    least_sure = np.array(errors)[np.argsort(sureness)[: len(errors) // 10]]
    click.echo(f"errors in the least confident tenth of the characters: {least_sure.sum() / sum(errors):.0%}\n")


def loosened(line: Labelled, degrees: float) -> Pixels:
    """A box turned by `degrees` from the line, with half the line's thickness to spare all round."""
    tight = Crop.whole(line.photo).rectify(line.quad)
    turn = cv2.getRotationMatrix2D((0, 0), degrees, 1)[:, :2]
    half = np.array([tight.width, tight.height]) / 2
    reach = np.abs(turn) @ half + half[int(not line.vertical)]
    box = (reach * [[-1, -1], [1, -1], [1, 1], [-1, 1]]) @ turn + half
    return Crop.whole(line.photo).rectify(np.array(tight.in_photo(box[None])[0])).pixels


def loose(bench: Bench) -> None:
    rows = []
    for name in ("menus", "documents-ja"):
        lines = [line for line in bench.lines if line.set == name]
        crops = [[line.crop for line in lines]]
        crops += [[loosened(line, random.uniform(-tilt, tilt)) for line in lines] for tilt in (0, 8)]
        rows.append([name, *(cer(lines, list(map(read_line, each))) for each in crops)])
    print_table(["CER %", "as labelled", "with margins", "and tilted up to 8°"], rows)


def with_neighbours(line: Labelled, page: list[Labelled], count: int) -> Pixels | None:
    """A box round a line and the `count` that lie closest beside it, if it has so many."""
    across = int(not line.vertical)
    thickness, (start, end) = np.ptp(line.quad[:, across]), np.sort(line.quad[:, 1 - across])[[0, -1]]
    beside = {}
    for other in page:
        gap, ends = abs((other.quad - line.quad)[:, across].mean()), np.clip(other.quad[:, 1 - across], start, end)
        if other.vertical == line.vertical and 0.7 < gap / thickness < 2.5 * count and np.ptp(ends) > (end - start) / 2:
            beside[gap] = other.quad
    if len(beside) < count:
        return None
    points = np.concatenate([line.quad, *(beside[gap] for gap in sorted(beside)[:count])])
    (left, top), (right, bottom) = np.maximum(points.min(0) - 3, 0).astype(int), points.max(0).astype(int) + 3
    return line.photo[top:bottom, left:right]


def several(bench: Bench) -> None:
    lines = [line for line in bench.lines if line.set in ("menus", "documents-ja")][::3]
    boxes: dict[str, list[Pixels | None]] = {"one line": [line.crop for line in lines]}
    for count in (1, 2, 4):
        pages = ([other for other in bench.lines if other.photo is line.photo] for line in lines)
        boxes[f"{count + 1} lines"] = [with_neighbours(*each, count) for each in zip(lines, pages, strict=True)]
    warned = [[bool(read_line(box).warnings) for box in each if box is not None] for each in boxes.values()]
    print_table(["", *boxes], [["warned of several lines", *(f"{sum(each)} of {len(each)}" for each in warned)]])


def words(bench: Bench) -> None:
    """The labels stand in for a user's own list. The other list shows the harm that wrong words can do."""
    own = {word for line in bench.menus for word in line.text.split() if not set(word) & set("0123456789〇円")}
    dishes = [line for file in corpus.load(bench.data / "text")["ja", "food"] if corpus.is_list(file) for line in file]
    others = random.sample(sorted(set(dishes) - own), 5000)
    before = [read_line(line.crop) for line in bench.menus]
    rows = [["none", cer(bench.menus, before), ""]]
    for name, listed in (("the menus' own names", own), ("5,000 other dishes", others)):
        after = [read_line(line.crop, words="\n".join(listed)) for line in bench.menus]
        spoilt = sum(
            line.fold(line.text) == line.fold(old.text) != line.fold(new.text)
            for line, old, new in zip(bench.menus, before, after, strict=True)
        )
        rows.append([name, cer(bench.menus, after), str(spoilt)])
    print_table(["word list", "menus, CER %", "right lines made wrong"], rows)


PARTS: dict[str, Callable[[Bench], None]] = {
    "confidence": confidence,
    "loose": loose,
    "several": several,
    "words": words,
    "digits": lambda bench: glyphs.digits(),
    "glyphs": lambda bench: glyphs.single_glyphs(bench.data),
}


@click.command(help="Print each PART of the reader's behaviour, or all of them.")
@options.eval_folder
@training_options.data
@click.argument("parts", nargs=-1, type=click.Choice(list(PARTS)))
def main(folder: Path, data: Path, parts: tuple[str, ...]) -> None:
    cv2.setNumThreads(1)
    bench = Bench(list(labelled_lines(folder)), data)
    for part in parts or PARTS:
        random.seed(0)
        np.random.seed(0)
        PARTS[part](bench)


if __name__ == "__main__":
    main()
