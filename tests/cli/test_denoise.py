import shutil

import numpy as np
import pytest
from click.testing import CliRunner
from PIL import Image

import yomitori
from yomitori.cli import main


def run(*arguments):
    return CliRunner().invoke(main, ["denoise", *map(str, arguments)])


@pytest.fixture
def scan(images, tmp_path):
    return shutil.copy(images / "ramen.png", tmp_path / "献立 表🍣.png")


def test_each_image_is_written_under_its_stem(scan, tmp_path):
    Image.open(scan).save(tmp_path / "photo.v2.jpg")
    assert run(scan, tmp_path / "photo.v2.jpg", "-o", tmp_path / "new" / "clean").exit_code == 0
    assert {path.name for path in (tmp_path / "new" / "clean").iterdir()} == {scan.name, "photo.v2.png"}
    np.testing.assert_array_equal(Image.open(tmp_path / "new" / "clean" / scan.name), yomitori.denoise(scan))


@pytest.mark.parametrize("name", ["scans.tif", "scans.pdf"])
def test_every_page_of_a_file_is_cleaned(scan, tmp_path, name):
    first = Image.open(scan)
    first.save(tmp_path / name, save_all=True, append_images=[first.rotate(90, expand=True)])
    assert run(tmp_path / name, "-o", tmp_path / "clean").exit_code == 0
    sizes = {path.name: Image.open(path).size for path in (tmp_path / "clean").iterdir()}
    assert sizes == {"scans.png": first.size, "scans.page2.png": first.size[::-1]}


def test_a_bad_file_does_not_stop_the_others(scan, tmp_path):
    (tmp_path / "notes.txt").write_text("no picture")
    result = run(tmp_path / "notes.txt", tmp_path / "missing.jpg", scan, "-o", tmp_path / "clean")
    assert result.exit_code == 1
    assert "notes.txt: This is not an image" in result.stderr
    assert "missing.jpg: The file cannot be opened" in result.stderr
    assert [path.name for path in (tmp_path / "clean").iterdir()] == [scan.name]


@pytest.mark.parametrize("way", ["same folder", "linked folder", "hard link"])
def test_an_input_is_never_overwritten(scan, tmp_path, way):
    before, folder = scan.read_bytes(), tmp_path if way == "same folder" else tmp_path / "clean"
    if way == "linked folder":
        folder.symlink_to(tmp_path)
    elif way == "hard link":
        folder.mkdir()
        (folder / scan.name).hardlink_to(scan)
    result = run(scan, "-o", folder)
    assert result.exit_code == 2
    assert "would be overwritten" in result.stderr
    assert scan.read_bytes() == before


@pytest.mark.parametrize("other", ["page.jpg", "PAGE.jpg"])
def test_two_inputs_with_one_stem_are_refused(scan, tmp_path, other):
    first, second = (shutil.copy(scan, tmp_path / name) for name in ("page.png", other))
    result = run(first, second, "-o", tmp_path / "clean")
    assert result.exit_code == 2
    assert "would both become" in result.stderr
    assert not (tmp_path / "clean").exists()


def test_a_target_that_cannot_be_written_is_reported(scan, tmp_path):
    (tmp_path / "clean" / scan.name).mkdir(parents=True)
    result = run(scan, "-o", tmp_path / "clean")
    assert result.exit_code == 1
    assert "cannot be written" in result.stderr
