import json
import os
import re
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from benchmarks.servers import serving

RAMEN = "東京ラーメン"


@pytest.fixture
def ramen(images):
    return (images / "ramen.png").read_bytes()


@pytest.fixture(scope="module")
def server():
    with serving() as running:
        yield running


def start_upload(server, body):
    """A request that the server has begun, and that lacks its last byte."""
    connection = server.connect()
    connection.request("POST", "/api/predict", body[:-1], {"Content-Length": str(len(body))})
    return connection


def finish_upload(connection, body):
    connection.send(body[-1:])
    return json.load(connection.getresponse())["text"]


def test_a_slow_upload_holds_up_nobody(server, ramen):
    slow = [start_upload(server, ramen) for _ in range(4)]
    assert server.post("/api/predict", ramen)["text"] == RAMEN
    assert {finish_upload(connection, ramen) for connection in slow} == {RAMEN}


def test_too_large_a_body_is_refused_before_it_is_sent(server):
    connection = server.connect()
    connection.request("POST", "/api/predict", headers={"Content-Length": str(1 << 30)})
    assert "64 MiB" in json.load(connection.getresponse())["error"]["message"]


def test_the_readme_examples_run(server, tmp_path):
    root = Path(__file__).parents[2]
    (tmp_path / "tests").symlink_to(root / "tests")
    readme = (root / "README.md").read_text(encoding="utf-8").replace(":8000", f":{server.port}")
    commands = re.findall(r"^((?:curl|yomitori read) .*?) +# (.+)$", readme, re.MULTILINE)
    programs = re.findall(r"```python\n(.*?print.*?  # ([^\n]+)\n.*?)```", readme, re.DOTALL)
    assert commands
    assert programs
    path = {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}", "NO_PROXY": "*", "no_proxy": "*"}
    for run, cases in ((["sh", "-c"], commands), ([sys.executable, "-c"], programs)):
        for example, output in cases:
            assert (
                subprocess.check_output([*run, example], cwd=tmp_path, env=os.environ | path, text=True)
                == output + "\n"
            )


def test_a_killed_worker_is_replaced(server, ramen):
    (worker,) = subprocess.check_output(["pgrep", "-P", str(server.process.pid)]).split()
    os.kill(int(worker), signal.SIGKILL)
    assert "SIGKILL" in server.process.stderr.readline()
    assert server.post("/api/predict", ramen)["text"] == RAMEN


def test_two_services_then_one_then_a_graceful_stop(ramen):
    with (
        serving("--only", "compress") as codec,
        serving(YOMITORI_COMPRESS_URL=f"http://127.0.0.1:{codec.port}") as reader,
    ):
        assert codec.post("/api/predict", ramen)["error"]["code"] == "not_found"
        assert reader.post("/api/predict", ramen)["compression"]["decoded"] == RAMEN
        codec.process.terminate()
        codec.process.wait()
        unfinished = start_upload(reader, ramen)
        alone = reader.post("/api/predict", ramen)
        assert (alone["text"], alone["compression"]["error"]["code"]) == (RAMEN, "compression_unavailable")

        reader.process.terminate()
        with pytest.raises(subprocess.TimeoutExpired):
            reader.process.wait(1)
        assert finish_upload(unfinished, ramen) == RAMEN
        unfinished.close()
        assert reader.process.wait() == 0
        assert RAMEN not in reader.process.stderr.read()


def test_waitress_serves_the_same_app(ramen):
    program = (
        "import sys; from yomitori.api.server import serve_with_waitress as serve;"
        "serve('127.0.0.1', int(sys.argv[1]), {}, lambda: print('It is ready', file=sys.stderr))"
    )
    with serving(command=[sys.executable, "-c", program]) as server:
        assert server.post("/api/predict", ramen)["text"] == RAMEN
