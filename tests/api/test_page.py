import io
import json
from typing import get_args

import pypdf
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from PIL import Image

from tests.batch.files import TEXTS, blank_pdf, drawing, saved, sheet
from yomitori.api.corrections import MAX_CHARACTERS, MAX_JSON_BYTES, MAX_LINES
from yomitori.export import Format

TWO_PAGES = saved("TIFF", sheet("annin").resize((280, 160)), sheet("ramen"))


def row(text, left, right, **fields):
    return {"text": text, "quad": [[left, 100], [right, 100], [right, 140], [left, 140]]} | fields


def page_of(*lines, **fields):
    return {"width": 560, "height": 320, "lines": list(lines)} | fields


def export(client, page, format_, image=None):
    if image is None:
        return client.post(
            "/api/export", data=json.dumps({"page": page, "format": format_}), content_type="application/json"
        )
    form = {"page": json.dumps(page), "format": format_, "image": (io.BytesIO(image), "image")}
    return client.post("/api/export", data=form)


def pdf_text(reply):
    return pypdf.PdfReader(io.BytesIO(reply.data)).pages[0].extract_text()


def test_a_page_is_read_and_survives_the_way_back(client):
    reply = client.post("/api/page", data={"image": (io.BytesIO(TWO_PAGES), "お品書き🍣.tif"), "page": "2"})
    page = reply.json
    assert (page["file"], page["page"], page["width"], page["text"]) == ("お品書き🍣.tif", 2, 560, TEXTS["ramen"])
    assert reply.headers["X-Page-Count"] == "2"
    assert export(client, page, "json").json == page


def test_a_page_comes_as_the_export_that_is_named(client):
    reply = client.post("/api/page/?format=pdf&page=2", data=TWO_PAGES)
    assert (reply.mimetype, pdf_text(reply)) == ("application/pdf", TEXTS["ramen"])
    assert reply.headers["Content-Disposition"] == "attachment; filename=page-2.pdf"


@pytest.mark.parametrize("format_", ["TIFF", "PDF", "HEIF"])
def test_a_preview_is_a_jpeg_of_the_same_size(client, format_):
    reply = client.post("/api/preview", data=saved(format_, sheet("ramen")))
    picture = Image.open(io.BytesIO(reply.data))
    assert (picture.format, picture.size, reply.headers["X-Page-Count"]) == ("JPEG", (560, 320), "1")


def test_a_preview_is_upright_and_carries_no_metadata(client):
    exif = Image.Exif()
    exif.update({0x0112: 6, 0x010F: "Camera"})
    picture = Image.open(io.BytesIO(client.post("/api/preview", data=saved("JPEG", sheet("ramen"), exif=exif)).data))
    assert (picture.size, dict(picture.getexif())) == ((320, 560), {})


@pytest.mark.parametrize("endpoint", ["page", "preview"])
@pytest.mark.parametrize(
    ("query", "body", "code"),
    [
        ("", b"", "missing_image"),
        ("", b"words", "not_an_image"),
        ("", blank_pdf(password="secret"), "encrypted_pdf"),
        ("", b"%PDF-1.4 and no more", "damaged_pdf"),
        ("page=3", TWO_PAGES, "no_such_page"),
        ("page=" + "9" * 30, TWO_PAGES, "no_such_page"),
        ("page=0", TWO_PAGES, "bad_field"),
    ],
    ids=lambda value: "" if isinstance(value, bytes) else None,
)
def test_bad_uploads(client, endpoint, query, body, code):
    reply = client.post(f"/api/{endpoint}?{query}", data=body)
    assert (reply.status_code, reply.json["error"]["code"]) == (400, code)


@pytest.mark.parametrize("format_", ["json", *get_args(Format)])
def test_corrected_text_wins_in_every_format(client, format_):
    stale = [row("", 40, 80) | {"char": "車"}]
    page = page_of(row("鰻重", 40, 120, chars=stale), row("2800円", 300, 420), text="車")
    reply = export(client, page, format_, saved("PNG", sheet("ramen")) if format_ == "pdf" else None)
    text = pdf_text(reply) if format_ == "pdf" else reply.text
    assert "鰻重" in text
    assert "車" not in text


def test_items_are_paired_anew_only_when_left_out(client):
    page = page_of(row("鰻重", 40, 120), row("2800円", 300, 420))
    assert export(client, page, "json").json["items"] == [{"name": "鰻重", "price": 2800, "lines": [0, 1]}]
    assert export(client, page | {"items": []}, "json").json["items"] == []


@pytest.mark.parametrize(
    "image", [TWO_PAGES, saved("JPEG", sheet("ramen").resize((1120, 640)))], ids=["file", "preview"]
)
def test_a_pdf_takes_the_whole_file_or_a_picture_of_the_page(client, image):
    reply = export(client, page_of(row("鰻重", 40, 120), page=2), "pdf", image)
    assert pdf_text(reply) == "鰻重"
    assert pypdf.PdfReader(io.BytesIO(reply.data)).pages[0].images[0].image.width >= 560


@pytest.mark.parametrize(
    ("page", "format_", "image", "status", "words"),
    [
        (page_of(), "pdf", None, 400, "needs the page's image"),
        (page_of(), "pdf", saved("PNG", drawing("ramen")), 400, "not the shape"),
        (page_of(), "docx", None, 400, "`format`"),
        (page_of(width=0), "alto", None, 400, "`page.width`"),
        (page_of({"text": "a"}), "alto", None, 400, "`page.lines.0.quad`"),
        (page_of(row("a", 0, float("nan"))), "alto", None, 400, "quad"),
        (page_of(row("\ud800", 0, 9)), "text", None, 400, "JSON"),
        (page_of(items=[{"name": "a", "price": "=1"}]), "csv", None, 400, "price"),
        (page_of(*[row("a", 0, 9)] * (MAX_LINES + 1)), "text", None, 413, f"{MAX_LINES:,} lines"),
        (page_of(row("a" * (MAX_CHARACTERS + 1), 0, 9)), "text", None, 413, f"{MAX_CHARACTERS:,} characters"),
        (page_of(file="a" * MAX_JSON_BYTES), "text", None, 413, "MiB"),
    ],
    ids=lambda value: "" if isinstance(value, bytes) else None,
)
def test_bad_exports(client, page, format_, image, status, words):
    reply = export(client, page, format_, image)
    assert reply.status_code == status
    assert words in reply.json["error"]["message"]


coordinates = st.sampled_from([0, 1, 40, 100]) | st.floats(-1e9, 1e9)
quads = st.lists(st.tuples(coordinates, coordinates), min_size=4, max_size=4)
texts = st.sampled_from(["鰻重", "500円", "¥1,380", "寿司 千円", "9" * 5000 + "円"]) | st.text(max_size=6)
lines = st.fixed_dictionaries({"text": texts, "quad": quads, "direction": st.sampled_from(["horizontal", "vertical"])})


@settings(max_examples=150, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(lines, max_size=5), st.sampled_from(get_args(Format)), st.text(max_size=6))
def test_any_text_in_any_place_is_exported(client, lines, format_, file):
    image = saved("PNG", Image.new("L", (56, 32))) if format_ == "pdf" else None
    assert export(client, page_of(*lines, file=file), format_, image).status_code == 200


@pytest.mark.parametrize(("pitch", "status"), [(1, 200), (0, 413)])
def test_a_full_page_is_paired_but_a_heap_of_lines_is_refused(client, pitch, status):
    def line(number):
        x, y = number % 20 * 150 * pitch, number // 20 * 40 * pitch
        return {"text": "500円" if number % 2 else "餃子", "quad": [[x, y], [x + 90, y], [x + 90, y + 30], [x, y + 30]]}

    page = {"width": 3000, "height": 6000, "lines": list(map(line, range(3000)))}
    assert client.post("/api/export", json={"page": page, "format": "csv"}).status_code == status
