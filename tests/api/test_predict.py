import base64
import io
import json

import pytest
from PIL import Image

from yomitori.api import create_app

RAMEN = "東京ラーメン"


@pytest.fixture
def ramen(images):
    return (images / "ramen.png").read_bytes()


def predict(client, image, **fields):
    return client.post("/api/predict", data={"image": (io.BytesIO(image), "line.png"), **fields})


def test_a_line_is_read_three_ways_and_round_tripped(client, ramen):
    reply = predict(client, ramen)
    assert RAMEN.encode() in reply.data  # unescaped
    line = reply.json
    assert line["readings"] == {"sequence": RAMEN, "window": RAMEN, "segments": RAMEN}
    assert (line["compression"]["decoded"], line["compression"]["lossless"]) == (RAMEN, True)
    assert (
        line["compression"]["compressed_bytes"]
        < len(RAMEN.encode())
        < line["compression"]["fgk"]["compressed_bytes"] + 4
    )
    assert {len(place["top"]) for place in line["windows"] + line["segments"] + line["chars"]} == {5}
    assert [peak["position"] for peak in line["peaks"]] == pytest.approx(range(22, 264, 44), abs=9)
    kind, _, picture = line["denoised"].partition(",")
    assert kind == "data:image/png;base64"
    assert Image.open(io.BytesIO(base64.b64decode(picture))).height == 32


@pytest.mark.parametrize("content_type", ["image/png", "application/x-www-form-urlencoded", "application/json"])
def test_the_image_may_be_the_body(client, ramen, content_type):
    reply = client.post("/api/predict/?format=text", data=ramen, content_type=content_type)
    assert (reply.text, reply.content_type) == (RAMEN + "\n", "text/plain; charset=utf-8")


def test_a_quad_picks_a_part_and_may_overhang(client, ramen):
    line = predict(client, ramen, quad=json.dumps([[-5, -5], [88, -5], [88, 52], [-5, 52]])).json
    assert line["text"] == "東京"


@pytest.mark.parametrize("denoise", ["on", "off"])
def test_denoising_can_be_chosen(client, ramen, denoise):
    line = predict(client, ramen, denoise=denoise).json
    assert line["text"] == RAMEN
    assert (line["denoised"] == line["original"]) == (denoise == "off")


def test_words_may_come_as_a_file(client, images):
    words = io.BytesIO("\ufeff麻婆豆腐\r\n".encode()), "words.txt"
    assert predict(client, (images / "mapo-smudged.png").read_bytes(), words=words).json["text"] == "麻婆豆腐"


@pytest.mark.parametrize(
    ("fields", "code", "cause"),
    [
        ({"quad": "[[0,0]"}, "bad_quad", "not JSON"),
        ({"quad": "null"}, "bad_quad", "four [x, y] corners"),
        ({"quad": "[[0,0],[9,0],[9,9]]"}, "bad_quad", "four [x, y] corners"),
        ({"quad": "[[0,0],[9,0],[9,NaN],[0,9]]"}, "bad_quad", "four [x, y] corners"),
        ({"quad": "[[0,0],[40,40],[40,0],[0,40]]"}, "bad_quad", "crossing"),
        ({"quad": "[[0,0],[0,40],[40,40],[40,0]]"}, "bad_quad", "anticlockwise"),
        ({"quad": "[[250,0],[900,0],[900,40],[250,40]]"}, "bad_quad", "mostly outside"),
        ({"direction": "up"}, "bad_field", "`direction`"),
        ({"mode": "zip"}, "bad_field", "`mode`"),
        ({"words": "麻婆豆腐".encode("utf-16")}, "bad_field", "UTF-8"),
        ({"words": "麻婆豆腐".encode("shift_jis")}, "bad_field", "UTF-8"),
    ],
)
def test_a_bad_field_is_named(client, ramen, fields, code, cause):
    fields = {
        name: (io.BytesIO(value), "file") if isinstance(value, bytes) else value for name, value in fields.items()
    }
    reply = predict(client, ramen, **fields)
    assert (reply.status_code, reply.json["error"]["code"]) == (400, code)
    assert cause in reply.json["error"]["message"]


@pytest.mark.parametrize(
    ("method", "path", "options", "status", "code"),
    [
        ("POST", "/api/predict", {}, 400, "missing_image"),
        (
            "POST",
            "/api/predict",
            {"data": {"image": "a.png"}, "content_type": "multipart/form-data"},
            400,
            "missing_image",
        ),
        ("POST", "/api/predict", {"data": b"plain text"}, 400, "not_an_image"),
        ("GET", "/api/predict", {}, 405, "method_not_allowed"),
        ("POST", "/api/nothing", {}, 404, "not_found"),
    ],
)
def test_a_bad_request_gets_a_json_error(client, method, path, options, status, code):
    reply = client.open(path, method=method, **options)
    assert (reply.status_code, reply.json["error"]["code"]) == (status, code)


def test_too_large_a_body_is_refused_with_the_limit():
    reply = create_app(MAX_CONTENT_LENGTH=1 << 20).test_client().post("/api/predict", data=bytes(2 << 20))
    assert reply.status_code == 413
    assert "1 MiB" in reply.json["error"]["message"]
