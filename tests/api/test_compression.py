import json
from base64 import b64decode

import pytest

import yomitori
from tests.codec.samples import MENU, ODD_TEXT
from yomitori.api.compression import MAX_DATA_CHARACTERS, MAX_EXPLAINED_BYTES, MAX_TEXT_BYTES, MAX_TREES
from yomitori.codec.modes import MODES


def compress(client, text, **options):
    reply = client.post("/api/compress", json={"text": text, **options})
    assert reply.status_code == 200, reply.json
    return reply.json


@pytest.mark.parametrize("mode", MODES)
def test_text_comes_back_and_the_figures_describe_the_data(client, mode):
    data = MENU + ODD_TEXT
    reply = compress(client, data.decode(), mode=mode)
    for figures, used in ((reply, mode), (reply["fgk"], "fgk")):
        coded = b64decode(figures["data"])
        assert coded == yomitori.compress(data, used)
        assert (figures["mode"], figures["decoded"], figures["lossless"]) == (used, data.decode(), True)
        assert (figures["original_bytes"], figures["compressed_bytes"]) == (len(data), len(coded))
        assert figures["ratio"] == len(data) / len(coded)
    assert client.post("/api/decompress", json={"data": reply["data"], "mode": mode}).json == {"text": data.decode()}


def test_entropy_and_code_length_match_a_worked_example(client):
    reply = compress(client, "abb", mode="fgk")
    assert reply["entropy"] == pytest.approx(0.9183, abs=1e-4)
    assert reply["mean_code_length"] == 19 / 3
    assert reply["efficiency"] == pytest.approx(0.145, abs=1e-3)


def test_the_default_shrinks_a_line_that_the_classic_mode_grows(client):
    reply = compress(client, "醤油ラーメン")
    assert (reply["mode"], reply["method"]) == ("auto", "primed")
    assert reply["fgk"]["ratio"] < 1 < reply["efficiency"] < reply["ratio"]


@pytest.mark.parametrize("mode", MODES)
def test_empty_text_has_figures_of_zero(client, mode):
    reply = compress(client, "", mode=mode, explain=True)
    assert [reply[name] for name in ("original_bytes", "ratio", "entropy", "mean_code_length", "efficiency")] == [0] * 5
    assert (reply["lossless"], reply["codes"], reply["trees"]) == (True, [], [])


@pytest.mark.parametrize(
    ("text", "mode", "method", "header_bytes"),
    [
        (MENU + ODD_TEXT, "auto", "primed", 0),
        (MENU, "fgk", "fgk", 4),
        (MENU * 3, "bwt", "bwt", 4),
        (b"ramen", "bwt", "stored", 2),
    ],
)
def test_the_explained_codes_are_the_payload(client, text, mode, method, header_bytes):
    reply = compress(client, text.decode(), mode=mode, explain=True)
    payload = "".join(f"{byte:08b}" for byte in b64decode(reply["data"])[header_bytes:])
    codes = "".join(step["code"] for step in reply["codes"])
    assert reply["method"] == method
    assert payload.startswith(codes) and len(payload) - len(codes) < 8
    assert sum(step["size"] for step in reply["codes"]) == len(text)
    assert reply["codes"][-1]["bits_per_byte"] == reply["mean_code_length"]
    assert reply["codes"][-1]["bits_per_symbol"] == len(codes) / len(reply["codes"])
    assert [tree[0]["weight"] for tree in reply["trees"]] == list(range(1, min(len(text), MAX_TREES) + 1))


def test_text_at_the_limit_comes_back(client):
    text = "a" * MAX_TEXT_BYTES
    assert client.post("/api/decompress", json={"data": compress(client, text)["data"]}).json == {"text": text}


@pytest.mark.parametrize(
    ("path", "body", "status", "words"),
    [
        ("compress", {}, 400, "text"),
        ("compress", {"text": 5}, 400, "text"),
        ("compress", {"text": "a", "mode": "zip"}, 400, "mode"),
        ("compress", {"text": "a\ud800"}, 400, "surrogate"),
        ("compress", {"text": "円" * (MAX_TEXT_BYTES // 3 + 1)}, 413, "1,048,576"),
        ("compress", {"text": "a" * (MAX_EXPLAINED_BYTES + 1), "explain": True}, 413, "4,096"),
        ("decompress", {}, 400, "data"),
        ("decompress", {"data": "not base64!"}, 400, "base64"),
        ("decompress", {"data": "円"}, 400, "base64"),
        ("decompress", {"data": "AAAAA2ExIA=="}, 400, "mode fgk"),
        ("decompress", {"data": "AAAAA2Ex", "mode": "fgk"}, 400, "damaged"),
        ("decompress", {"data": "AFP/"}, 400, "not UTF-8"),
        ("decompress", {"data": "/////w==", "mode": "fgk"}, 413, "1,048,576"),
        ("decompress", {"data": "AEKBgEA="}, 413, "1,048,576"),
        ("decompress", {"data": "A" * (MAX_DATA_CHARACTERS + 4)}, 413, "2,097,152"),
    ],
)
def test_bad_requests_are_refused_with_the_cause(client, path, body, status, words):
    reply = client.post(f"/api/{path}", data=json.dumps(body), content_type="application/json")
    assert reply.status_code == status
    assert words in reply.json["error"]["message"]
