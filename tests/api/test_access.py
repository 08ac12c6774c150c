from concurrent.futures import ThreadPoolExecutor, as_completed
from threading import Event

import pytest

from yomitori.api import admission, create_app

TEXT = {"text": "餃子", "mode": "fgk"}
OTHER_SITE = {"Origin": "https://other.example"}


def test_other_sites_pages_are_refused(client):
    reply = client.post("/api/compress", json=TEXT, headers=OTHER_SITE)
    assert reply.status_code == 403
    assert "Access-Control-Allow-Origin" not in reply.headers


def test_a_listed_site_is_let_in():
    reply = (
        create_app(CORS_ORIGINS=[OTHER_SITE["Origin"]])
        .test_client()
        .post("/api/compress", json=TEXT, headers=OTHER_SITE)
    )
    assert (reply.status_code, reply.headers["Access-Control-Allow-Origin"]) == (200, OTHER_SITE["Origin"])


@pytest.mark.parametrize(("host", "status"), [("127.0.0.1:8000", 200), ("[::1]:8000", 200), ("other.example", 403)])
def test_without_a_token_only_loopback_names_are_served(client, host, status):
    assert client.get("/api/health", headers={"Host": host}).status_code == status


@pytest.mark.parametrize(
    ("header", "status"), [("", 401), ("Bearer wrong", 401), ("Bearer é", 401), ("Bearer secret", 200)]
)
def test_a_token_is_required_once_set(header, status):
    client = create_app(TOKEN="secret").test_client()
    assert client.post("/api/compress", json=TEXT, headers={"Authorization": header}).status_code == status


def test_the_printed_address_signs_a_browser_in():
    browser = create_app(TOKEN="secret").test_client()
    assert browser.get("/?token=wrong").status_code == 401
    assert browser.get("/?token=secret").location == "/"
    assert browser.post("/api/compress", json=TEXT).status_code == 200


def test_overload_is_told_to_come_back(app):
    release = Event()
    app.add_url_rule("/api/slow", "slow", lambda: {"done": release.wait(60)}, methods=["POST"])
    room = admission.RUNNING + admission.WAITING
    with ThreadPoolExecutor(room + 1) as pool:
        calls = [pool.submit(app.test_client().post, "/api/slow") for _ in range(room + 1)]
        refused = next(as_completed(calls)).result()
        health = app.test_client().get("/api/health")
        release.set()
    assert (refused.status_code, refused.headers["Retry-After"], health.status_code) == (503, "1", 200)
    assert [call.result().status_code for call in calls].count(200) == room
    assert app.test_client().post("/api/slow").status_code == 200
