"""The HTTP API and the page, as an app factory."""

from importlib.metadata import version
from pathlib import Path

from apiflask import APIFlask
from flask import Response
from pydantic import BaseModel

from yomitori.api import errors

PAGE = Path(__file__).parents[1] / "static"


class Health(BaseModel):
    status: str
    version: str


def create_app() -> APIFlask:
    # The docs page is off because it loads from a CDN.
    app = APIFlask(
        __name__,
        title="Yomitori",
        version=version("yomitori"),
        spec_path="/api/openapi.json",
        docs_path=None,
        static_folder=str(PAGE),
        static_url_path="",
    )
    app.url_map.strict_slashes = False
    app.json.ensure_ascii = app.json.sort_keys = False  # type: ignore[attr-defined]
    errors.register(app)

    @app.get("/")
    @app.doc(hide=True)
    def page() -> Response:
        return app.send_static_file("index.html")

    @app.get("/api/health")
    @app.output(Health)
    def health() -> Health:
        return Health(status="ready", version=app.version)

    return app
