"""The server under load, on loopback: answers, speed and memory, and what HTTP adds to the library. Linux only.

python -m benchmarks.service --eval EVAL
"""

import json
import re
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from threading import local

import click
import cv2
import numpy as np

from benchmarks import options
from benchmarks.servers import serving
from benchmarks.sets import labelled_lines
from yomitori import read_line

CLIENTS = 8
DISTINCT = 1000


def workers_memory(pid: int) -> float:
    """Resident megabytes."""
    workers = Path(f"/proc/{pid}/task/{pid}/children").read_text().split()
    statuses = "".join(Path(f"/proc/{worker}/status").read_text() for worker in workers)
    return sum(map(int, re.findall(r"VmRSS:\s*(\d+)", statuses))) * 1024 / 1e6


def resized_crops(folder: Path) -> list[bytes]:
    random, crops = np.random.default_rng(0), [line.crop for line in labelled_lines(folder, ("menus",))]
    zooms = random.uniform(0.8, 1.25, (DISTINCT, 2))
    resized = (cv2.resize(crops[index % len(crops)], None, fx=x, fy=y) for index, (x, y) in enumerate(zooms))
    return [cv2.imencode(".jpg", crop)[1].tobytes() for crop in resized]


@click.command(help="Print the service's figures.")
@options.eval_folder
@click.option("--requests", default=10_000, show_default=True)
def main(folder: Path, requests: int) -> None:
    cv2.setNumThreads(1)
    crops, own = resized_crops(folder), local()
    with serving("--workers", "2") as server:

        def predict(crop: bytes) -> tuple[str, float]:
            own.connection = getattr(own, "connection", None) or server.connect()
            start = time.perf_counter()
            own.connection.request("POST", "/api/predict", crop)
            reply = own.connection.getresponse()
            body, seconds = reply.read(), time.perf_counter() - start
            if reply.status != 200:
                raise click.ClickException(body.decode())
            return body.partition(b'"timings_ms"')[0].decode(), seconds

        read_line(crops[0])
        start = time.perf_counter()
        texts = [read_line(crop).text for crop in crops]
        library = (time.perf_counter() - start) / len(crops)
        answers, alone = zip(*map(predict, crops), strict=True)
        agree = sum(json.loads(answer[:-1] + "}")["text"] == text for answer, text in zip(answers, texts, strict=True))
        click.echo(f"one client: {1000 * np.mean(alone):.1f} ms a line, library {1000 * library:.1f}; {agree} agree")

        differing, seconds, memory, start = 0, [], [], time.perf_counter()
        with ThreadPoolExecutor(CLIENTS) as pool:
            for _ in range(requests // DISTINCT):
                for expected, (answer, taken) in zip(answers, pool.map(predict, crops), strict=True):
                    differing += answer != expected
                    seconds.append(taken)
                memory.append(round(workers_memory(server.process.pid)))
        rate, (median, slow) = len(seconds) / (time.perf_counter() - start), np.percentile(seconds, [50, 99]) * 1000
    click.echo(f"{CLIENTS} clients: {rate:.0f} requests a second, p50 {median:.0f} ms, p99 {slow:.0f} ms")
    click.echo(f"{differing} of {len(seconds)} answers differ; MB after each {DISTINCT}: {memory}")


if __name__ == "__main__":
    main()
