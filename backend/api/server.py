"""Serves the app: gunicorn, or waitress on Windows, where gunicorn does not run."""

import sys
from typing import Any

from apiflask import APIFlask

from yomitori import codec
from yomitori.api import create_app

THREADS = 8  # mostly waiting on clients, so that a slow upload holds up nobody


def warm_app(config: dict[str, Any]) -> APIFlask:
    """An app whose first request will be as quick as the rest."""
    app = create_app(**config)
    codec.warm()
    if app.config["ONLY"] != "compress":
        from yomitori.ml.warm import warm

        warm()
    return app


def serve(host: str, port: int, workers: int, config: dict[str, Any]) -> None:
    if sys.platform == "win32":
        import waitress

        waitress.serve(warm_app(config), host=host, port=port, threads=THREADS * workers)
        return

    from gunicorn.app.base import BaseApplication

    class Server(BaseApplication):
        def load_config(self) -> None:
            self.cfg.set("bind", f"[{host}]:{port}" if ":" in host else f"{host}:{port}")
            self.cfg.set("workers", workers)
            self.cfg.set("threads", THREADS)
            self.cfg.set("timeout", 180)  # the first start compiles the hot loops
            self.cfg.set("loglevel", "warning")

        def load(self) -> APIFlask:  # in each worker, as ONNX Runtime's sessions do not survive a fork
            return warm_app(config)

    Server().run()
