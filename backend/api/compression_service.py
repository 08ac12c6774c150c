"""How /api/predict reaches the codec: in this process, or at COMPRESS_URL when that runs as its own service."""

import json
import urllib.request
from http.client import HTTPException

from flask import current_app

from yomitori.api.compression import Compression, report
from yomitori.api.errors import Failure, Problem
from yomitori.codec.modes import Mode

TIMEOUT_SECONDS = 2


def round_trip(text: str, mode: Mode) -> Compression | Failure:
    """A service that fails costs the figures, never the reading."""
    server = current_app.config["COMPRESS_URL"]
    if not server:
        return report(text, mode)
    headers = {"Content-Type": "application/json"}
    if token := current_app.config["TOKEN"]:
        headers["Authorization"] = f"Bearer {token}"
    try:
        body = json.dumps({"text": text, "mode": mode}).encode()
        call = urllib.request.Request(server.rstrip("/") + "/api/compress", body, headers)
        # No proxy from the environment: the text goes to the server that was named and nowhere else.
        with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(call, timeout=TIMEOUT_SECONDS) as reply:
            return Compression.model_validate_json(reply.read())
    except (OSError, HTTPException, ValueError) as error:
        cause = "its reply was not understood" if isinstance(error, ValueError) else error
        return Failure(
            error=Problem(code="compression_unavailable", message=f"The compression service failed: {cause}")
        )
