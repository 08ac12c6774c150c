"""A few steps of each of the line's recipes, and its export."""

import json
import os
import subprocess
import sys

import numpy as np
import onnxruntime
import pytest
import torch
from click.testing import CliRunner

from training import decoding, denoiser, language, locator
from training.kept import KEPT
from training.lines import __main__ as preview
from training.lines.generator import LineGenerator
from training.loop import weights_of
from training.reader import export, train
from training.reader.model import Reader
from yomitori.ml.frames import reader_inputs
from yomitori.ml.image import load_image
from yomitori.ml.strip import to_strip
from yomitori.ml.tuning import tuning


def run(command, *flags, **options):
    arguments = [*flags, *(f"--{name.replace('_', '-')}={value}" for name, value in options.items())]
    result = CliRunner().invoke(command.main, arguments, catch_exceptions=False)
    assert result.exit_code == 0, result.output


def test_samples_can_be_previewed(data, fonts, tmp_path):
    run(preview, str(tmp_path), data=data, fonts=fonts, count=30)
    assert load_image(tmp_path / "rows.png").std() > 20


def test_the_reader_trains_and_resumes(data, fonts, tmp_path):
    checkpoint = tmp_path / "reader.pt"
    run(train, data=data, fonts=fonts, checkpoint=checkpoint, minutes=0.001)
    first = torch.load(checkpoint)
    assert not torch.equal(first["latest"]["split.weight"].half(), weights_of(KEPT / "reader.pt")["split.weight"])
    run(train, data=data, fonts=fonts, checkpoint=checkpoint, minutes=first["progress"]["seconds"] / 60 + 0.001)
    second = torch.load(checkpoint)
    assert second["seen"] > first["seen"]
    assert second["progress"]["curve"][:-1] == first["progress"]["curve"]
    assert all(weight.isfinite().all() for weight in second["latest"].values())


@pytest.mark.parametrize("denoised", [False, True])
def test_the_denoiser_learns_from_what_the_reader_makes_of_its_output(data, fonts, monkeypatch, denoised):
    monkeypatch.setattr(train, "redrawing_loss", lambda *_: 0)
    net, generator = Reader(), LineGenerator(data, fonts)
    sample = generator.render("Cash", "till", vertical=False)
    train.ReaderLoss(net, generator.phrases.drill)(train.collate([sample, sample], denoised), 0)[0].backward()
    gradient = net.denoiser.head.weight.grad
    assert (gradient is not None and gradient.any()) == denoised


@pytest.fixture(scope="module")
def exported(data, fonts, tmp_path_factory):
    out = tmp_path_factory.mktemp("models")
    run(export, data=data, fonts=fonts, checkpoint=KEPT / "reader.pt", out=out)
    return out


@pytest.mark.parametrize(("name", "vertical"), [("ramen", False), ("ramen-column", True)])
def test_the_export_agrees_with_torch(exported, images, name, vertical):
    strip = to_strip(load_image(images / f"{name}.png"), vertical)
    net = Reader().eval()
    net.load_state_dict(weights_of(KEPT / "reader.pt"))
    found = onnxruntime.InferenceSession(exported / "reader.onnx").run(None, reader_inputs(strip, vertical))
    for ours, expected in zip(found, net(torch.from_numpy(strip)[None, None], vertical), strict=True):
        assert np.corrcoef(ours.ravel(), expected.detach().ravel())[0, 1] > 0.98


def test_calibration_recovers_a_known_curve():
    random = np.random.default_rng(0)
    log_odds = random.normal(0, 3, 5000)
    exact = random.random(5000) < 1 / (1 + np.exp(-0.5 * log_odds - 1))
    assert decoding.fit_logistic(log_odds, exact) == pytest.approx((0.5, 1), abs=0.1)


def test_a_new_language_model_can_be_tuned_and_read_with(exported, data, fonts, images):
    run(language, data=data, out=exported, made_up=50)
    # In processes of their own, as models are loaded once.
    options = [f"--data={data}", f"--fonts={fonts}", f"--out={exported}", "--lines=24"]
    subprocess.run([sys.executable, "-m", "training.decoding", *options], check=True)
    assert json.loads((exported / "decoding.json").read_text())["slope"] != tuning().slope
    program = "import sys, yomitori; assert yomitori.read_line(sys.argv[1]).text == '東京ラーメン'"
    environment = os.environ | {"YOMITORI_MODELS": str(exported)}
    subprocess.run([sys.executable, "-c", program, images / "ramen.png"], env=environment, check=True)


def test_the_locator_trains_and_exports(data, fonts, tmp_path):
    run(locator, data=data, fonts=fonts, checkpoint=tmp_path / "locator.pt", minutes=0.002, out=tmp_path)
    inputs = {"sketch": np.ones((1, 2, 64, 64), np.float32)}
    (band,) = onnxruntime.InferenceSession(tmp_path / "locator.onnx").run(None, inputs)
    assert band.shape == (1, 5)
    assert np.isfinite(band).all()


def test_the_line_denoiser_trains_into_weights_that_the_reader_takes(data, fonts, tmp_path):
    run(denoiser, data=data, fonts=fonts, checkpoint=tmp_path / "line-denoiser.pt", minutes=0.002)
    net = Reader().denoiser
    net.load_state_dict(weights_of(tmp_path / "line-denoiser.pt"))
    assert not torch.equal(net.head.bias, weights_of(KEPT / "line-denoiser.pt")["head.bias"])
    assert (tmp_path / "line-denoiser.png").exists()
