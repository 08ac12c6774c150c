import click
import cv2
import numpy as np
import onnxruntime
import pytest
import torch
from click.testing import CliRunner

from training.chance import seed_all
from training.curves import save_curves
from training.kept import KEPT, start_from_kept
from training.page_denoiser import office
from training.page_denoiser.model import PageUNet
from training.page_denoiser.patches import Patches, planes
from training.page_denoiser.train import main, squared_errors
from yomitori.ml.page_denoiser import HALO, STRIDE, darkness
from yomitori.ml.runtime import session


@pytest.fixture(scope="module")
def with_office(data, tmp_path_factory):
    folder = tmp_path_factory.mktemp("office")
    for entry in data.iterdir():
        (folder / entry.name).symlink_to(entry)
    clean = cv2.putText(np.full((258, 540), 255, np.uint8), "A line of text", (20, 130), cv2.FONT_HERSHEY_SIMPLEX, 2, 0)
    for name, page in (("clean/Fontabc_Clean_TR.png", clean), ("noisy/Fontabc_Noisec_TR.png", clean // 5 * 4)):
        (folder / "noisy-office" / name).parent.mkdir(parents=True)
        cv2.imwrite(str(folder / "noisy-office" / name), page)
    return folder


def test_the_recipe_exports_a_model_with_its_curves_and_sheet(with_office, fonts, tmp_path):
    arguments = ["--data", with_office, "--fonts", fonts, "--out", tmp_path, "--checkpoint", tmp_path / "run.pt"]
    result = CliRunner().invoke(main, [*map(str, arguments), "--minutes", "0.005"], catch_exceptions=False)
    assert result.exit_code == 0
    model = onnxruntime.InferenceSession(tmp_path / "page-denoiser.onnx")
    assert model.run(None, {"darkness": np.zeros((1, 2, 32, 80), np.float32)})[0].shape == (1, 1, 32, 80)
    assert {"run.png", "run-curves.png"} <= {path.name for path in tmp_path.iterdir()}


@pytest.mark.parametrize("kind", ["scan", "page", "handwriting"])
def test_targets_line_up_with_their_patches(with_office, fonts, kind):
    seed_all(0)
    draw = getattr(Patches(with_office, fonts), kind)
    shade, _, ink, _ = np.hstack([planes(draw()).reshape(4, -1) for _ in range(8)])
    assert np.corrcoef(shade, ink)[0, 1] > 0.6


def test_only_what_survives_clipping_is_an_error():
    drawn, ink = torch.tensor([[-1.0, 2, 0.5, -0.5], [0, 1, 0, 0.5]])[..., None, None, None]
    assert squared_errors(drawn, ink, torch.ones_like(ink)).tolist() == [0, 0, 0.25, 1]


def test_what_lies_beyond_the_halo_moves_no_pixel_by_a_grey_level():
    net, page = PageUNet(), np.full((96, 320), 230, np.uint8)
    start_from_kept(net, "page-denoiser")
    for row in (25, 55, 85):
        cv2.putText(page, "A line of text, and some more", (0, row), cv2.FONT_HERSHEY_SIMPLEX, 0.7, 40)

    def moved(reach):
        stained = page.copy()
        stained[:, : 160 - reach] //= 2
        stained[:, 160 + STRIDE + reach :] //= 2
        inks = net(torch.from_numpy(np.stack([darkness(each, np.float32(230)) for each in (page, stained)])))
        return 255 * inks[..., 160 : 160 + STRIDE].clamp(0, 1).diff(dim=0).abs().max()

    assert moved(HALO) < 1 < moved(4)


def test_the_kept_weights_are_the_shipped_model():
    net, noise = PageUNet(), np.random.default_rng(0).random((1, 2, 32, 32), np.float32)
    start_from_kept(net, "page-denoiser")
    (shipped,) = session("page-denoiser").run(None, {"darkness": noise})
    np.testing.assert_allclose(net(torch.from_numpy(noise)).detach(), shipped, atol=0.04)  # int8 rounds


def test_a_missing_split_is_named(with_office):
    with pytest.raises(FileNotFoundError, match="_TE"):
        office.load(with_office, "TE")


def test_a_kept_copy_has_no_curves_to_plot():
    with pytest.raises(click.ClickException, match="holds no curves"):
        save_curves(KEPT / "page-denoiser.pt")
