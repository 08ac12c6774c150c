"""Real `yomitori serve` processes on loopback, for benchmarks and tests."""

import json
import os
import socket
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from http.client import HTTPConnection
from pathlib import Path
from typing import Any, NamedTuple

from benchmarks.command import YOMITORI


class Request(NamedTuple):
    path: str
    body: bytes
    headers: dict[str, str]


def as_json(path: str, content: object) -> Request:
    return Request(path, json.dumps(content, ensure_ascii=False).encode(), {"Content-Type": "application/json"})


@dataclass
class Server:
    process: subprocess.Popen
    port: int

    def connect(self) -> HTTPConnection:
        return HTTPConnection("127.0.0.1", self.port, timeout=120)

    def send(self, request: Request) -> tuple[int, bytes]:
        connection = self.connect()
        connection.request("POST", *request)
        reply = connection.getresponse()
        return reply.status, reply.read()

    def post(self, path: str, body: bytes) -> Any:
        return json.loads(self.send(Request(path, body, {}))[1])


@contextmanager
def serving(*options: str, command: list[str | Path] | None = None, **environment: str) -> Iterator[Server]:
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    command = command or [YOMITORI, "serve", "--workers", "1", *options, "--port"]
    with subprocess.Popen(
        [*command, str(port)], stderr=subprocess.PIPE, text=True, env=os.environ | environment
    ) as process:
        try:
            said = ""
            while "is ready" not in said and process.stderr and (line := process.stderr.readline()):
                said += line
            if "is ready" not in said:
                raise RuntimeError(f"The server did not start: {said}")
            yield Server(process, port)
        finally:
            process.terminate()
