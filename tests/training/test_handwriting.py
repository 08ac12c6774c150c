import sys
from types import SimpleNamespace

import numpy as np
import onnxruntime
import pytest
import torch
from click.testing import CliRunner

from tests.handwriting.pen import write
from training.chance import seed_all
from training.handwriting import datasets
from training.handwriting.lines import Scribe
from training.handwriting.model import Classifier
from training.handwriting.train import main, predict
from training.kept import start_from_kept
from yomitori.ml.handwriting.classifier import CHARACTERS, COUNTS, NATURAL, classify, network_input, with_prior
from yomitori.ml.handwriting.glyph import to_glyph


def train(data, folder, *options):
    arguments = ["--data", data, "--out", folder, "--minutes", 0.005, "--checkpoint", folder / "run.pt", *options]
    result = CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)
    assert result.exit_code == 0
    return result.output


def test_the_recipe_exports_a_model_with_its_curves_and_sheet(data, tmp_path):
    train(data, tmp_path)
    glyphs = network_input(datasets.load("emnist", data).test.images[:3])
    fits, whole = onnxruntime.InferenceSession(tmp_path / "handwriting.onnx").run(None, {"glyphs": glyphs})
    assert (fits.shape, whole.shape) == ((3, 62), (3,))
    assert {"run.png", "run-curves.png"} <= {path.name for path in tmp_path.iterdir()}


def test_another_data_set_is_scored_and_ships_nothing(data, tmp_path):
    arrays = {name: array % 10 if "labels" in name else array for name, array in np.load(data / "emnist.npz").items()}
    np.savez(tmp_path / "mnist.npz", **arrays)
    assert "test accuracy" in train(tmp_path, tmp_path, "--dataset", "mnist")
    assert not list(tmp_path.glob("*.onnx"))


def test_repeats_in_notmnist_cannot_reach_two_parts(data, tmp_path):
    images = np.load(data / "emnist.npz")["train_images"]
    np.savez(tmp_path / "notmnist.npz", images=np.tile(images, (2, 1, 1)), labels=np.zeros(2 * len(images), np.uint8))
    parts = datasets.load("notmnist", tmp_path)[:3]
    assert sorted(image.tobytes() for part in parts for image in part.images) == sorted(map(bytes, images))


def test_the_official_files_are_turned_upright(monkeypatch, tmp_path):
    upright = to_glyph(~write("F"))
    official = SimpleNamespace(data=torch.tensor(upright.T).repeat(40, 1, 1), targets=torch.full((40,), 15))
    monkeypatch.setitem(sys.modules, "torchvision.datasets", SimpleNamespace(EMNIST=lambda *_, **__: official))
    np.testing.assert_array_equal(datasets.load("emnist-full", tmp_path).train.images[0], upright)


def test_the_prior_counts_the_whole_official_training_set():
    assert (len(COUNTS), COUNTS.sum()) == (62, 697_932)


def test_the_kept_weights_read_as_the_shipped_model_does():
    net, glyphs = Classifier(62).eval(), np.stack([to_glyph(~write(char)) for char in "2347AEHRTbde"])
    start_from_kept(net, "handwriting")
    shipped = with_prior(classify(glyphs)[0], NATURAL).argmax(1)
    assert predict(net, glyphs, NATURAL).tolist() == shipped.tolist()
    assert "".join(CHARACTERS[index] for index in shipped) == "2347AEHRTbde"


@pytest.mark.parametrize(("touching", "least"), [(0, 0), (1, 6)])
def test_pasted_lines_count_their_touching_glyphs(data, touching, least):
    seed_all(0)
    line = Scribe(datasets.load("emnist", data).test).write("Touching 42", sized=False, touching=touching)
    assert least <= line.touching <= least + 2
