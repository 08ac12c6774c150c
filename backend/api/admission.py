"""Keeps a worker from taking on more than it can finish: a few requests run, a few wait, and the rest get a 503."""

from threading import Semaphore

from apiflask import APIFlask, HTTPError
from flask import g, request
from werkzeug.exceptions import RequestEntityTooLarge

RUNNING = 2  # so that a line need not wait for someone's whole page
WAITING = 14
PATIENCE_SECONDS = 20
STALLED_SECONDS = 30


def register(app: APIFlask) -> None:
    admitted, running = Semaphore(RUNNING + WAITING), Semaphore(RUNNING)

    @app.before_request
    def wait_for_a_turn() -> None:
        if request.method != "POST" or request.routing_exception:
            return
        if connection := request.environ.get("gunicorn.socket"):
            connection.settimeout(STALLED_SECONDS)
        # The body comes first, so that a slow upload holds no turn. One of unstated length is cut at the limit.
        if len(request.get_data()) == request.max_content_length and request.content_length is None:
            raise RequestEntityTooLarge
        g.held = []
        for semaphore, patience in ((admitted, 0), (running, PATIENCE_SECONDS)):
            if not semaphore.acquire(timeout=patience):
                raise HTTPError(503, "The server is busy. Try again in a moment.", headers={"Retry-After": "1"})
            g.held.append(semaphore)

    @app.teardown_request
    def end_turn(error: BaseException | None) -> None:
        for semaphore in g.pop("held", ()):
            semaphore.release()
