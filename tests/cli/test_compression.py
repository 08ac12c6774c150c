import os
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

import yomitori
from tests.codec.samples import MENU
from yomitori.cli import main
from yomitori.codec import message
from yomitori.codec.bwt import BLOCK_BYTES
from yomitori.codec.modes import MODES

posix = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX files")


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("menu.txt").write_bytes(MENU)


def run(command, **options):
    return CliRunner().invoke(main, command, catch_exceptions=False, **options)


def files():
    return {path.name: path.read_bytes() for path in Path().iterdir()}


@pytest.mark.parametrize("mode", MODES)
def test_a_file_comes_back(mode):
    assert run(f"compress menu.txt -o 献立.ymt --mode {mode}").exit_code == 0
    assert run("decompress 献立.ymt -o back.txt" + " --mode fgk" * (mode == "fgk")).exit_code == 0
    assert files().keys() == {"menu.txt", "献立.ymt", "back.txt"}
    assert files()["back.txt"] == yomitori.decompress(files()["献立.ymt"], mode) == MENU


def test_a_real_pipe_carries_several_blocks():
    def through(command, data):
        script = [sys.executable, "-c", "from yomitori.cli import main; main()", command, "-", "-o", "-"]
        return subprocess.run(script, input=data, capture_output=True, check=True).stdout

    data = MENU * (BLOCK_BYTES // len(MENU) + 10)
    assert through("decompress", through("compress", data)) == data


def test_the_classic_format_goes_through_pipes_unwrapped():
    assert run("compress - -o - --mode fgk", input=b"abb").stdout_bytes == bytes.fromhex("00000003613120")


def test_progress_shows_on_a_terminal_alone():
    assert run("compress menu.txt -o a", env={"TTY_COMPATIBLE": "0"}).output == ""
    result = run("compress menu.txt -o -", env={"TTY_COMPATIBLE": "1", "TERM": "xterm"})
    assert "100%" in result.stderr
    assert result.stdout_bytes == files()["a"]


@pytest.mark.parametrize("output", ["new.txt", "menu.txt"])
def test_damage_after_the_first_block_leaves_every_file_as_it_was(output):
    Path("cut").write_bytes(run("compress - -o -", input=bytes(BLOCK_BYTES) + MENU).stdout_bytes[:-9])
    before, result = files(), run(f"decompress cut -o {output}")
    assert (result.exit_code, files()) == (1, before)
    assert "damaged" in result.stderr


@pytest.mark.parametrize(
    ("command", "words"),
    [
        ("decompress menu.txt -o out", "not a Yomitori file"),
        ("decompress menu.txt -o out --mode fgk", "damaged"),
        ("compress missing.txt -o out", "No such file"),
        ("compress menu.txt -o missing/out", "was not written"),
        ("compress menu.txt -o .", "is a directory"),
        ("compress menu.txt -o ./menu.txt", "would replace the input"),
    ],
)
def test_bad_input_is_named_and_loses_nothing(command, words):
    result = run(command)
    assert result.exit_code != 0
    assert words in result.stderr
    assert files() == {"menu.txt": MENU}


def test_a_file_too_long_for_the_classic_format_is_refused(monkeypatch):
    monkeypatch.setattr(message, "MAX_BYTES", 10)
    assert "limit of 10 bytes" in run("compress menu.txt -o out --mode fgk").stderr


@posix
def test_a_private_file_stays_private_and_a_link_stays_a_link():
    Path("menu.txt").chmod(0o600)
    Path("link").symlink_to("target")
    run("compress menu.txt -o link")
    assert Path("link").is_symlink()
    assert Path("target").stat().st_mode & 0o777 == 0o600


@posix
def test_a_named_pipe_is_written_to_and_not_replaced():
    os.mkfifo("pipe")
    with os.fdopen(os.open("pipe", os.O_RDONLY | os.O_NONBLOCK), "rb") as pipe:
        run("compress menu.txt -o pipe")
        assert yomitori.decompress(pipe.read()) == MENU
