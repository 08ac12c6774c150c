"""The codec beside its peers: ratios on short messages, sizes of long texts, and speed on one core.

python -m benchmarks.compression --eval EVAL --data DATA
"""

import bz2
import json
import random
import time
import zlib
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import mean

import brotli
import click
import pyppmd
import unishox2
import zstandard

from benchmarks.options import eval_folder
from benchmarks.table import print_table
from training import options
from training.chance import seed_all
from training.prior import gather
from yomitori import codec
from yomitori.codec import prior
from yomitori.codec.modes import MODES, Mode

Compressor = Callable[[bytes], bytes]

LONG_TEXTS = ("alice29.txt", "asyoulik.txt", "lcet10.txt", "plrabn12.txt", "book1")
MEGABYTE = 10**6


def short_messages(folder: Path) -> dict[str, list[bytes]]:
    def pages(name: str) -> list[list[bytes]]:
        rows = map(json.loads, (folder / name / "pages.jsonl").read_bytes().splitlines())
        return [[line["text"].encode() for line in row["lines"]] for row in rows]

    def lines(name: str) -> list[bytes]:
        return [line for page in pages(name) for line in page]

    return {
        "menu lines": lines("menus"),
        "menu pages": [b"\n".join(page) for page in pages("menus")],
        "documents-ja lines": lines("documents-ja"),
        "English lines": lines("lines-en"),
        "receipt lines": lines("receipts-en"),
    }


def zstd_with_dictionary(text: Path) -> Compressor:
    """The dictionary learns from our prior's lines and may be as large; frames carry no optional field."""
    seed_all(0)
    kinds = gather(text).values()
    samples = [line.encode() for lines in kinds for line in random.sample(lines, min(len(lines), 60_000))]
    random.shuffle(samples)
    dictionary = zstandard.train_dictionary(prior.PATH.stat().st_size, [*samples], k=200, d=6, level=19)
    lean = zstandard.ZstdCompressionParameters.from_level(
        19, format=zstandard.FORMAT_ZSTD1_MAGICLESS, write_content_size=False, write_dict_id=False
    )
    return zstandard.ZstdCompressor(dict_data=dictionary, compression_params=lean).compress


def round_trip(data: bytes, mode: Mode) -> bytes:
    coded = codec.compress(data, mode)
    if codec.decompress(coded, mode) != data:
        raise click.ClickException(f"{mode} did not give back {data[:40]!r}.")
    return coded


def seconds(function: Callable[..., object], *arguments: object) -> float:
    """The least processor time of three calls."""
    times = []
    for _ in range(3):
        start = time.process_time()
        function(*arguments)
        times.append(time.process_time() - start)
    return min(times)


def both_ways(data: bytes, mode: Mode) -> tuple[float, float]:
    return seconds(codec.compress, data, mode), seconds(codec.decompress, codec.compress(data, mode), mode)


def ratio_table(sets: dict[str, list[bytes]], zstd: Compressor) -> None:
    compressors: dict[str, Compressor] = {
        **{mode: partial(round_trip, mode=mode) for mode in ("auto", "fgk")},
        "Unishox2": lambda data: unishox2.compress(data.decode())[0],
        "deflate": partial(zlib.compress, level=9, wbits=-15),
        "Brotli": brotli.compress,
        "PPMd": pyppmd.compress,
        "zstd, dictionary": zstd,
    }
    rows = []
    for name, messages in sets.items():
        size = sum(map(len, messages))
        ratios = [size / sum(len(compress(message)) for message in messages) for compress in compressors.values()]
        rows.append([name, str(len(messages)), f"{size / len(messages):.0f}", *(f"{ratio:.2f}" for ratio in ratios)])
    print_table(["ratio", "messages", "mean bytes", *compressors], rows)


def size_table(files: dict[str, bytes]) -> None:
    rows, shares = [], {}
    for name, data in files.items():
        sizes = [len(round_trip(data, "bwt")), len(bz2.compress(data, 9)), len(pyppmd.compress(data))]
        shares[name] = sizes[0] / sizes[1]
        rows.append([name, *(f"{size:,}" for size in (len(data), *sizes)), f"{shares[name]:.3f}"])
    average = mean(shares[name] for name in LONG_TEXTS)
    rows.insert(len(LONG_TEXTS), ["mean of these five", "", "", "", "", f"{average:.3f}"])
    print_table(["bytes", "original", "bwt", "bzip2 -9", "PPMd", "bwt / bzip2"], rows)


def throughput_table(texts: list[bytes]) -> None:
    shorter, fibonacci = b"a", b"ab"
    while len(fibonacci) < MEGABYTE:
        shorter, fibonacci = fibonacci, fibonacci + shorter
    inputs = {
        "the five texts": texts,
        "one byte, repeated": [bytes(MEGABYTE)],
        "1,000 bytes, repeated": [texts[0][:1000] * 1000],
        "a Fibonacci word": [fibonacci[:MEGABYTE]],
        "random bytes": [random.Random(0).randbytes(MEGABYTE)],
    }
    rows = []
    for name, group in inputs.items():
        times = [[seconds(bz2.compress, data, 9), *both_ways(data, "fgk"), *both_ways(data, "bwt")] for data in group]
        megabytes = sum(map(len, group)) / MEGABYTE
        rows.append([name, *(f"{megabytes / sum(column):.1f}" for column in zip(*times, strict=True))])
    print_table(["MB/s", "bzip2 -9 compress", "fgk compress", "fgk decompress", "bwt compress", "bwt decompress"], rows)


def latency_table(lines: list[bytes]) -> None:
    rows = []
    for mode in MODES:
        columns = zip(*(both_ways(line, mode) for line in lines), strict=True)
        rows.append([mode, *(f"{1000 * of(times):.2f}" for times in columns for of in (mean, max))])
    print_table(["ms a menu line", "compress, mean", "slowest", "decompress, mean", "slowest"], rows)


@click.command(help="Print the figures of docs/compression.md.")
@eval_folder
@options.data
def main(folder: Path, data: Path) -> None:
    codec.warm()
    sets = short_messages(folder)
    names = dict.fromkeys([*LONG_TEXTS, *sorted(path.name for path in (folder / "compression").iterdir())])
    files = {name: (folder / "compression" / name).read_bytes() for name in names}
    ratio_table(sets, zstd_with_dictionary(data / "text"))
    size_table(files)
    throughput_table([files[name] for name in LONG_TEXTS])
    latency_table(sets["menu lines"])


if __name__ == "__main__":
    main()
