"""Serves the app: gunicorn, or waitress on Windows, where gunicorn does not run."""

import sys
from collections.abc import Callable
from typing import Any

from apiflask import APIFlask

from yomitori import codec
from yomitori.api import admission, create_app

# Nearly all idle. Those beyond what is admitted take in slow uploads, and tell the rest that we are busy.
THREADS = 2 * (admission.RUNNING + admission.WAITING)


def warm_app(config: dict[str, Any]) -> APIFlask:
    """An app whose first request will be as quick as the rest."""
    app = create_app(**config)
    codec.warm()
    if app.config["ONLY"] != "compress":
        from yomitori.ml.warm import warm

        warm()
    return app


def serve(host: str, port: int, workers: int, config: dict[str, Any], on_ready: Callable[[], None]) -> None:
    if sys.platform == "win32":
        serve_with_waitress(host, port, config, on_ready)
        return

    from gunicorn.app.base import BaseApplication

    settings = {
        "bind": f"[{host}]:{port}" if ":" in host else f"{host}:{port}",
        "workers": workers,
        "threads": THREADS,
        "timeout": 600,  # the first start compiles the hot loops
        "loglevel": "warning",
        "control_socket_disable": True,
        "post_worker_init": lambda worker: on_ready() if worker.age == 1 else None,
    }

    class Server(BaseApplication):
        def load_config(self) -> None:
            for name, value in settings.items():
                self.cfg.set(name, value)

        def load(self) -> APIFlask:  # in each worker, as ONNX Runtime's sessions do not survive a fork
            return warm_app(config)

    Server().run()


def serve_with_waitress(host: str, port: int, config: dict[str, Any], on_ready: Callable[[], None]) -> None:
    from waitress import create_server

    app = warm_app(config)
    in_memory = app.config["MAX_CONTENT_LENGTH"] + 1  # it would spool larger bodies to disk
    server = create_server(
        app, host=host, port=port, threads=THREADS, inbuf_overflow=in_memory, outbuf_overflow=in_memory
    )
    on_ready()
    server.run()
