import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pypdf
import pytest
from click.testing import CliRunner

from tests.batch.files import IMAGES, TEXTS, blank_pdf, drawing, saved, sheet
from yomitori.batch import jobs
from yomitori.cli.read import read
from yomitori.ml import reading
from yomitori.ml.words import WordList

ALL = "".join(TEXTS[name] + "\n" for name in ("ramen", "annin", "tight"))


@pytest.fixture(autouse=True)
def scans(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("scans").mkdir()
    for number, name in [(1, "ramen"), (2, "annin"), (10, "tight")]:
        shutil.copy(IMAGES / f"{name}.png", f"scans/{number}.png")


@pytest.fixture
def loaded(monkeypatch):
    """The names of the files that get read. Put one in `loaded.stop_at` to press Ctrl-C there."""

    class Names(list):
        stop_at = None

    names, load_page = Names(), jobs.load_page

    def spy(path, page):
        if Path(path).name == names.stop_at:
            names.stop_at = None
            names.clear()
            raise KeyboardInterrupt
        names.append(Path(path).name)
        return load_page(path, page)

    monkeypatch.setattr(jobs, "load_page", spy)
    return names


def run(*arguments):
    return CliRunner().invoke(read, ["--threads", "1", *arguments], catch_exceptions=False)


def rows(*arguments):
    result = run("--format", "jsonl", *arguments)
    return result, [json.loads(row) for row in result.stdout.splitlines()]


def text_of(path):
    return Path(path).read_text(encoding="utf-8")


def test_a_folder_is_read_in_natural_order_without_its_clutter():
    for name in ("._1.png", "notes.txt", "Thumbs.db"):
        Path("scans", name).write_text("clutter")
    result = run("--line", "scans")
    assert (result.exit_code, result.stdout, result.stderr) == (0, ALL, "Lines read: 3.\n")


def test_a_line_is_a_page_of_one_line_under_its_own_name():
    path = Path("献立 表/奥/お品書き🍣.PNG")
    path.parent.mkdir(parents=True)
    shutil.copy(IMAGES / "ramen.png", path)
    _, [page] = rows("--line", "献立 表")
    assert (page["file"], page["page"], (page["width"], page["height"])) == (str(path), 1, drawing("ramen").size)
    assert [line["text"] for line in page["lines"]] == [page["text"]] == [TEXTS["ramen"]]


def test_a_line_with_a_price_is_a_row_of_csv():
    assert run("--line", "--format", "csv", str(IMAGES / "yen.png")).stdout.splitlines()[1].endswith(",1,生ビール,580")


def test_pages_of_documents_keep_their_order():
    Path("a.pdf").write_bytes(saved("PDF", sheet("ramen"), sheet("annin")))
    Path("b.tif").write_bytes(saved("TIFF", sheet("tight"), sheet("ramen")))
    _, pages = rows("b.tif", "a.pdf")
    expected = [("b.tif", 1, "tight"), ("b.tif", 2, "ramen"), ("a.pdf", 1, "ramen"), ("a.pdf", 2, "annin")]
    assert [(p["file"], p["page"], p["text"]) for p in pages] == [(f, n, TEXTS[name]) for f, n, name in expected]


def test_bad_files_get_rows_and_stop_nothing():
    Path("locked.pdf").write_bytes(blank_pdf(password="secret"))
    Path("cut.png").write_bytes((IMAGES / "ramen.png").read_bytes()[:200])
    Path("empty").mkdir()
    causes = {"locked.pdf": "encrypted", "cut.png": "damaged", "gone.png": "No such|cannot find", "empty": "no images"}
    result, (*failures, page) = rows("--line", *causes, "scans/1.png")
    assert (result.exit_code, page["text"]) == (1, TEXTS["ramen"])
    for failure, (file, cause) in zip(failures, causes.items(), strict=True):
        assert failure == {"file": file, "error": failure["error"]}
        assert any(words in failure["error"] for words in cause.split("|"))
        assert f"{file}: {failure['error']}" in result.stderr


class TestWords:
    @pytest.mark.parametrize("text", ["麻婆豆腐\n餃子\n", "\ufeff麻婆豆腐\r\n\r\n餃子"])
    def test_reach_the_reader_as_a_clean_list_does(self, text, monkeypatch):
        lists, read_crop = [], reading.read_crop
        monkeypatch.setattr(reading, "read_crop", lambda crop, s: lists.append(s.words) or read_crop(crop, s))
        Path("words.txt").write_bytes(text.encode())
        assert run("--line", "--words", "words.txt", str(IMAGES / "mapo-smudged.png")).stdout == "麻婆豆腐\n"
        assert [repr(vars(words)) for words in lists] == [repr(vars(WordList(["麻婆豆腐", "餃子"])))]

    @pytest.mark.parametrize("encoding", ["utf-16", "utf-16-le", "cp932"])
    def test_another_encoding_is_named(self, encoding):
        Path("words.txt").write_bytes("うに\r\n".encode(encoding))
        result = run("--line", "--words", "words.txt", "scans")
        assert (result.exit_code, result.stdout) == (2, "")
        assert "UTF-16 or Shift_JIS" in result.stderr

    @pytest.mark.parametrize(("count", "limit"), [(100_001, "100,000"), (2 << 20, "4 MiB")])
    def test_limits_are_named(self, count, limit):
        Path("words.txt").write_bytes(b"ab\n" * count)
        assert limit in run("--line", "--words", "words.txt", "scans").stderr


class TestResume:
    @pytest.mark.parametrize("name", ["out.txt", "out.jsonl", "out.csv", "out.hocr", "out.xml", "scans/out.pdf"])
    def test_nothing_is_redone_or_lost(self, loaded, name):
        run("--line", "scans", "-o", name)
        whole = Path(name).read_bytes()
        Path(name).unlink()
        loaded.stop_at = "10.png"
        assert run("--line", "scans", "-o", name).exit_code == 130
        os.truncate(name, Path(name).stat().st_size - 4)  # as a kill in mid-row leaves it
        assert run("--line", "scans", "-o", name).exit_code == 0
        assert (loaded, Path(name).read_bytes()) == (["10.png"], whole)
        assert not list(Path().rglob("*.resume*"))

    def test_a_changed_file_is_read_again(self, loaded):
        loaded.stop_at = "10.png"
        run("--line", "scans", "-o", "out.txt")
        before = text_of("out.txt")
        shutil.copy("scans/10.png", "scans/2.png")
        refused = run("--line", "scans", "-o", "out.txt")
        assert (refused.exit_code, text_of("out.txt")) == (2, before)
        assert "--overwrite" in refused.stderr
        run("--line", "scans", "-o", "out.txt", "--overwrite")
        assert (loaded, text_of("out.txt")) == (["2.png", "10.png"], ALL.replace(TEXTS["annin"], TEXTS["tight"]))

    def test_other_options_read_everything_again(self, loaded):
        loaded.stop_at = "10.png"
        run("--line", "scans", "-o", "out.txt")
        run("--line", "scans", "-o", "out.txt", "--direction", "horizontal")
        assert loaded == ["1.png", "2.png", "10.png"]

    def test_only_what_failed_is_tried_again(self, loaded):
        Path("scans/2.png").write_text("half a download")
        assert run("--line", "scans", "-o", "out.txt").exit_code == 1
        shutil.copy(IMAGES / "annin.png", "scans/2.png")
        loaded.clear()
        assert run("--line", "scans", "-o", "out.txt", "--overwrite").exit_code == 0
        assert (loaded, text_of("out.txt")) == (["2.png"], ALL)


class TestOutput:
    @pytest.mark.parametrize("earlier", ["my notes\n", ALL + "my notes\n"])
    def test_other_content_is_replaced_only_on_request(self, earlier):
        Path("out.txt").write_bytes(earlier.encode())
        assert (run("--line", "scans", "-o", "out.txt").exit_code, text_of("out.txt")) == (2, earlier)
        assert not Path("out.txt.resume").exists()
        assert (run("--line", "scans", "-o", "out.txt", "--overwrite").exit_code, text_of("out.txt")) == (0, ALL)

    @pytest.mark.parametrize(
        "arguments", ["scans/1.png -o ./scans/1.png", "scans -o scans/menu.pdf", "scans --format pdf -o scans/"]
    )
    def test_an_input_is_never_replaced(self, arguments):
        Path("scans/menu.pdf").write_bytes(blank_pdf())
        before = {path: path.read_bytes() for path in Path("scans").iterdir()}
        assert "would replace the input" in run("--line", "--overwrite", *arguments.split()).stderr
        assert {path: path.read_bytes() for path in Path("scans").iterdir()} == before

    def test_a_folder_gets_a_file_for_each_input(self):
        Path("scans/more").mkdir()
        Path("scans/more/book.tif").write_bytes(saved("TIFF", drawing("annin"), drawing("ramen")))
        for _ in range(2):  # the second run finds the first one's PDFs among its inputs
            assert run("--line", "scans", "--format", "pdf", "-o", "scans/out/").exit_code == 0
        written = sorted(path.as_posix() for path in Path("scans/out").rglob("*.*"))
        assert written == [f"scans/out/{name}.pdf" for name in ("1", "10", "2", "more/book")]
        assert [page.extract_text() for page in pypdf.PdfReader(written[-1]).pages] == [TEXTS["annin"], TEXTS["ramen"]]

    def test_two_inputs_may_not_share_a_file(self):
        shutil.copy("scans/1.png", "scans/1.jpg")
        assert "would both be written" in run("--line", "scans", "-o", "out/").stderr
        assert not Path("out").exists()

    def test_a_place_that_cannot_be_written_is_refused_before_any_reading(self, loaded):
        result = run("--line", "scans", "-o", "scans/1.png/out.txt")
        assert (result.exit_code, loaded) == (2, [])
        assert "cannot be written" in result.stderr


def test_lines_come_as_utf8_on_any_console_and_without_needless_imports():
    command = [
        sys.executable,
        "-X",
        "importtime",
        "-c",
        "from yomitori.cli import main; main()",
        "read",
        "--line",
        "scans",
    ]
    done = subprocess.run(command, capture_output=True, check=True, env=os.environ | {"PYTHONIOENCODING": "cp1252"})
    assert done.stdout.decode() == ALL
    imported = {row.rpartition("|")[2].strip() for row in done.stderr.decode().splitlines()}
    assert "onnxruntime" in imported
    assert not imported & {"gunicorn", "flask", "pypdfium2", "distributed", "fontTools", "torch"}
