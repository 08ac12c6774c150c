"""How soon each limit refuses, through the command and HTTP, in processes whose memory is capped. Linux only.

python -m benchmarks.limits
"""

import json
import resource
import tempfile
import time
from base64 import b64encode
from collections.abc import Iterator
from pathlib import Path

import click
import psutil
from PIL import Image

from benchmarks.command import YOMITORI, run
from benchmarks.interfaces import Case, upload
from benchmarks.servers import Request, as_json, serving
from benchmarks.table import print_table
from yomitori import codec

CAP_MEGABYTES = 600


def cases(folder: Path) -> Iterator[Case]:
    dot = Image.new("1", (8, 8))
    dot.save(small := folder / "small.png")
    with (huge := folder / "huge.png").open("wb") as file:
        file.truncate(3 << 30)
    stated = Request("/api/page", b"", {"Content-Length": str(3 << 30)})
    yield Case("3 GiB", ["read", huge], request=stated)

    Image.new("1", (13_000, 13_000)).save(wide := folder / "wide.png")
    yield Case("169 million pixels", ["read", wide], request=upload("/api/page", wide))
    for kind in ("pdf", "tif"):
        dot.save(thick := folder / f"thick.{kind}", save_all=True, append_images=[dot] * 2000)
        yield Case(f"2,001 pages, .{kind}", ["read", thick], request=upload("/api/page", thick))
    Image.new("1", (1_000_000, 32)).save(long := folder / "long.png")
    yield Case("a line a million pixels long", ["read", "--line", long], request=upload("/api/predict", long))

    for name, words in (("200,000 words", "定食\n" * 200_000), ("a word list of 6 MB", "定食" * 10**6)):
        (listed := folder / "words.txt").write_text(words, encoding="utf-8")
        yield Case(name, ["read", "--words", listed, small], request=upload("/api/page", small, words=words))

    yield Case("60 MB to compress", [], request=as_json("/api/compress", {"text": "a" * 60_000_000}))
    message = b64encode(codec.compress(bytes(100_000_000))).decode()
    yield Case("a message that holds 100 MB", [], request=as_json("/api/decompress", {"data": message}))
    line = {"text": "a", "quad": [[0, 0], [9, 0], [9, 9], [0, 9]]}
    page = {"width": 9, "height": 9, "lines": [line] * 140_000}
    yield Case("a Page of 140,000 lines", [], request=as_json("/api/export", {"page": page, "format": "csv"}))

    Image.new("RGB", (12_000, 9000)).save(large := folder / "large.jpg")
    yield Case("108 million pixels, within the limit", ["read", large], request=upload("/api/page", large))


@click.command(help=f"Print the time and words of each refusal, with {CAP_MEGABYTES} MB a process.")
def main() -> None:
    rows = []
    with tempfile.TemporaryDirectory() as scratch, serving() as server:
        (worker,) = psutil.Process(server.process.pid).children()
        worker.rlimit(resource.RLIMIT_DATA, (CAP_MEGABYTES * 10**6,) * 2)
        for case in cases(Path(scratch)):
            assert case.request
            start = time.perf_counter()
            status, body = server.send(case.request)
            cells = [f"{time.perf_counter() - start:.2f}", f"{status} {json.loads(body)['error']['message']}"]
            if case.command:
                done = run(YOMITORI, *case.command, check=False, cap_megabytes=CAP_MEGABYTES)
                cells += [f"{done.seconds:.2f}", done.complaint.splitlines()[-1].rpartition(": ")[2]]
            rows.append([case.name, *cells, "", ""][:5])
        print_table(["", "HTTP, s", "says", "command, s", "says"], rows)
        click.echo(f"the same worker is still serving: {worker.is_running()}")


if __name__ == "__main__":
    main()
