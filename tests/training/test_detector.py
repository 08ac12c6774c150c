import cv2
import numpy as np
import onnxruntime
import pytest
import torch
from click.testing import CliRunner

from training.chance import seed_all
from training.detector import export, targets, train
from training.detector.model import Detector, Shipped
from training.kept import start_from_kept
from training.loop import weights_of
from training.pages.generator import PageGenerator
from yomitori.ml.page import maps
from yomitori.ml.page.trace import trace


def perfect_maps(wanted):
    """What a network with no loss would say."""
    core, vertical = wanted[..., targets.IN_CORE], wanted[..., targets.DIRECTION]
    shapes = wanted[..., [targets.OFFSET] * 2 + [targets.LOG_THICKNESS] * 2 + [targets.TILT]]
    return np.dstack([core * (1 - vertical), core * vertical, shapes])


@pytest.mark.parametrize("degrees", [0, 12, -30, 90, 75, 180])
@pytest.mark.parametrize("thickness", [9, 30])
def test_lines_that_touch_are_traced_back_from_their_targets(degrees, thickness):
    level = np.array([[[50, 0], [200, 0], [200, 1], [50, 1]]]) + np.arange(3)[:, None, None] * [0, 1]
    turn = cv2.getRotationMatrix2D((128, 128), degrees, 1)
    runs = cv2.transform((level * [1, thickness] + [0, 91]).astype(np.float32), turn)
    bands = trace(perfect_maps(targets.cell_targets(runs, 256)), np.ones(2))
    assert len(bands) == 3
    for run in runs:
        band = min(bands, key=lambda band: np.linalg.norm(band.ends.mean(0) - run.mean(0)))
        assert band.vertical == (45 < degrees < 135)
        assert band.thickness == pytest.approx(thickness, rel=0.02)
        assert np.linalg.norm(band.quad()[:, None] - run, axis=2).min(0).max() < 5


def test_the_boxes_of_a_block_hold_its_ink_tightly(data, fonts):
    layouts = PageGenerator(data, fonts).layouts
    seed_all(0)
    for kind in (layouts.paragraph, layouts.price_list, layouts.receipt, layouts.table, layouts.sign) * 3:
        block = kind()
        for run in block.runs:
            (left, top), (right, bottom) = run.min(0).round().astype(int), run.max(0).round().astype(int)
            _, _, width, height = cv2.boundingRect(block.levels[0][top:bottom, left:right])
            along_x = run[0, 1] == run[1, 1]
            assert (right - left - width if along_x else bottom - top - height) <= 4


def test_the_kept_weights_fit_generated_pages_better_than_new_ones(data, fonts):
    seed_all(0)
    torch.manual_seed(0)
    pictures, wanted = next(train.batches(PageGenerator(data, fonts)))
    net = Detector().eval()
    with torch.no_grad():
        before = sum(train.losses(net(pictures.float()), wanted).values())
        start_from_kept(net, "detector")
        assert sum(train.losses(net(pictures.float()), wanted).values()) < before / 3


def test_the_recipe_trains_and_its_export_agrees_with_it(data, fonts, tmp_path):
    checkpoint, folders = tmp_path / "detector.pt", ["--data", str(data), "--fonts", str(fonts)]
    for command, arguments in (
        (train.main, ["--minutes", "0.01", "--checkpoint", str(checkpoint)]),
        (export.main, ["--out", str(tmp_path), str(checkpoint)]),
    ):
        assert CliRunner().invoke(command, folders + arguments, catch_exceptions=False).exit_code == 0
    assert (tmp_path / "detector.onnx").stat().st_size < 4e6

    net = Detector()
    net.load_state_dict(weights_of(checkpoint))
    picture = cv2.putText(np.full((96, 320, 3), 230, np.uint8), "Apple pie 4.50", (20, 55), 0, 1, (0, 0, 0), 2)
    pictures = maps.even_contrast(picture)[None]
    wanted = Shipped(net).eval()(torch.from_numpy(pictures)).detach().numpy()[..., :2]
    found = onnxruntime.InferenceSession(tmp_path / "detector.onnx").run(None, {"picture": pictures})[0][..., :2]
    assert wanted.max() > 0.8
    assert np.abs(found - wanted).mean() < 0.01
