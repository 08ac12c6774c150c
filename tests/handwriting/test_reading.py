import cv2
import numpy as np
import pytest

import yomitori
from tests.handwriting.pen import write


def read(image, **options):
    return yomitori.read_line(image, script="handwriting", **options)


@pytest.mark.parametrize("text", ["F", "R", "7", "b", "d"])
def test_glyphs_are_upright_from_end_to_end(text):
    """The official EMNIST files are transposed; a model trained on them as they are would read the second image."""
    assert read(write(text)).text == text
    assert read(write(text).T.copy()).text != text


@pytest.mark.parametrize("text", ["HEAR THE 3 4 7", "F 2", "2741"])
def test_spaces_are_found(text):
    assert read(write(text)).text == text


def test_loose_writing_has_no_spaces():
    assert read(write("4117323", gap=5)).text == "4117323"


@pytest.mark.parametrize("text", ["2014", "FOOT", "FIRE", "held", "HOT 302"])
def test_neighbours_settle_identical_shapes(text):
    assert read(write(text)).text == text


@pytest.mark.parametrize("text", ["Cow", "COW", "Wow", "THE cow", "THE COW"])
def test_size_settles_case(text):
    assert read(write(text)).text == text


def test_touching_glyphs_are_parted():
    image = write("2372", gap=-0.6)
    assert cv2.connectedComponents((image < 128).view(np.uint8))[0] - 1 < 4
    assert read(image).text == "2372"


@pytest.mark.parametrize(
    "image",
    [
        255 - write("HEAR 42"),
        write("HEAR 42") // 5 + 150,
        write("HEAR 42", unit=15, pen=5),
        write("HEAR 42", unit=1.6, pen=2),
        (write("HEAR 42") * np.linspace(0.45, 1, write("HEAR 42").shape[1])).astype(np.uint8),
        np.where(write("HEAR 42")[..., None] < 128, (220, 40, 40), (40, 132, 40)).astype(np.uint8),
        np.pad(write("HEAR 42"), 40, constant_values=255),
    ],
    ids=["chalk", "pencil", "fine pen", "small", "shadow", "red on green", "loose crop"],
)
def test_any_pen_and_paper(image):
    assert read(image).text == "HEAR 42"


@pytest.mark.parametrize("kind", ["gaussian", "salt and pepper"])
def test_noise_is_removed_first(kind):
    image, random = write("HEAR 42"), np.random.default_rng(0)
    if kind == "gaussian":
        noisy = np.clip(image + random.normal(0, 38, image.shape), 0, 255)
    else:
        noisy = np.where(random.random(image.shape) < 0.05, random.choice([0, 255], image.shape), image)
    assert read(noisy.astype(np.uint8)).text == "HEAR 42"


def test_a_lone_stroke_is_no_column():
    assert read(write("1", pen=1)[:, 4:16]).text in ("1", "I", "l")


def test_a_column_of_upright_glyphs():
    line = read(write("4723", column=True))
    assert (line.text, line.direction) == ("4723", "vertical")


@pytest.mark.parametrize(
    "image",
    [
        np.full((48, 300), 255, np.uint8),
        np.zeros((48, 300), np.uint8),
        np.random.default_rng(0).normal(200, 6, (48, 300)).astype(np.uint8),
        np.zeros((1, 1), np.uint8),
        np.zeros((1, 3000), np.uint8),
    ],
    ids=["white", "black", "grain", "one pixel", "one row"],
)
def test_no_writing_gives_no_text(image):
    assert read(image).text == ""


def test_boxes_lie_over_their_glyphs():
    image = np.pad(write("H4E"), ((0, 0), (100, 0)), constant_values=255)
    _, _, stats, _ = cv2.connectedComponentsWithStats((image < 128).view(np.uint8))
    drawn = sorted((left, top, left + width, top + height) for left, top, width, height, _ in stats[1:].tolist())
    found = [(*char.quad[0], *char.quad[2]) for char in read(image).chars]
    np.testing.assert_allclose(found, drawn, atol=2.5)


def test_ink_that_is_not_read_lowers_the_confidence():
    plain = write("42 37")
    dashed = cv2.line(plain.copy(), (78, 24), (88, 24), 0, 4)
    assert read(dashed).text == read(plain).text == "42 37"
    assert read(dashed).confidence < 0.6 * read(plain).confidence


def test_a_word_list_settles_only_what_is_in_doubt():
    assert read(write("R2O4")).text == "R204"
    assert read(write("R2O4"), words=["R2O4"]).text == "R2O4"
    assert read(write("R274"), words=["R2O4"]).text == "R274"


def test_the_api_explains_with_the_same_classifier(client):
    image = write("HEAR 42")
    reply = client.post("/api/predict?script=handwriting", data=cv2.imencode(".png", image)[1].tobytes()).json
    assert reply["readings"] == dict.fromkeys(["sequence", "window", "segments"], "HEAR 42")
    assert [segment["top"][0]["char"] for segment in reply["segments"]] == list("HEAR42")
    assert all(len(place["top"]) == 5 for place in reply["chars"] + reply["segments"] + reply["windows"])
    windows = {window["position"]: window["top"][0]["char"] for window in reply["windows"]}
    assert [windows[peak["position"]] for peak in reply["peaks"]] == list("HEAR42")
    assert windows[min(windows)] == ""
    assert max(windows) <= reply["crop"]["width"]
