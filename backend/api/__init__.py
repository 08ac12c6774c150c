"""The HTTP API and the page, as an app factory."""

import os
from functools import partial
from importlib.metadata import version
from pathlib import Path
from typing import Any

from apiflask import APIFlask
from flask import Response, send_from_directory
from pydantic import BaseModel
from werkzeug.routing import PathConverter

from yomitori.api import access, admission, compression, errors, uploads

PAGE = Path(__file__).parents[1] / "static"


class Health(BaseModel):
    status: str
    version: str


class _PageFile(PathConverter):
    """Any path outside /api, so that a mistyped endpoint is "not found" rather than "method not allowed"."""

    regex = "(?!api/)[^/].*?"
    part_isolating = False


def create_app(**config: Any) -> APIFlask:
    """`config` overrides the environment. ONLY="compress" leaves out the reader and the page."""
    app = APIFlask(
        __name__,
        title="Yomitori",
        version=version("yomitori"),
        spec_path="/api/openapi.json",
        docs_path=None,  # it loads from a CDN
        static_folder=None,  # type: ignore[arg-type]
    )
    app.config.update(
        ONLY=None,
        TOKEN=os.environ.get("YOMITORI_TOKEN"),
        CORS_ORIGINS=os.environ.get("YOMITORI_CORS_ORIGINS", "").replace(",", " ").split(),
        COMPRESS_URL=os.environ.get("YOMITORI_COMPRESS_URL"),
        MAX_CONTENT_LENGTH=uploads.MAX_BYTES,
        MAX_FORM_MEMORY_SIZE=uploads.MAX_FIELD_BYTES,
        OPENAPI_VERSION="3.1.0",
    )
    app.config.update(config)
    app.request_class = uploads.MemoryRequest
    app.url_map.strict_slashes = False
    app.json.ensure_ascii = app.json.sort_keys = False  # type: ignore[attr-defined]
    errors.register(app)
    access.register(app)
    admission.register(app)

    @app.get("/api/health")
    @app.output(Health)
    def health() -> Health:
        """Answers once the models are warm."""
        return Health(status="ready", version=app.version)

    app.register_blueprint(compression.blueprint)
    if app.config["ONLY"] != "compress":
        _add_reader(app)
    return app


def _add_reader(app: APIFlask) -> None:
    from yomitori.api import page, predict

    app.register_blueprint(predict.blueprint)
    app.register_blueprint(page.blueprint)
    app.spec_processor(partial(uploads.describe_uploads, app))
    app.url_map.converters["page_file"] = _PageFile

    @app.get("/")
    @app.get("/<page_file:name>")
    @app.doc(hide=True)
    def page_file(name: str = "index.html") -> Response:
        return send_from_directory(PAGE, name)
