"""Who may call the API: this machine's own programs and pages, or whoever holds the token."""

import hmac
from ipaddress import ip_address
from urllib.parse import urlsplit

from apiflask import APIFlask, HTTPError
from flask import Response, redirect, request
from flask_cors import CORS
from werkzeug.wrappers import Response as BaseResponse

COOKIE = "yomitori_token"


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def register(app: APIFlask) -> None:
    token, origins = app.config["TOKEN"], app.config["CORS_ORIGINS"]
    if origins:
        CORS(app, origins=origins, expose_headers="*")

    def is_token(offered: str | None) -> bool:
        return hmac.compare_digest((offered or "").encode(errors="replace"), token.encode())

    @app.before_request
    def check_caller() -> BaseResponse | None:
        origin = request.origin
        if origin and origin not in origins and origin.partition("://")[2] != request.host:
            raise HTTPError(403, f"Pages from {origin} may not call this server; list them in YOMITORI_CORS_ORIGINS.")
        if not token:
            # Another site can point a name of its own at 127.0.0.1, and would then count as the same origin.
            if not is_loopback(urlsplit("//" + request.host).hostname or ""):
                raise HTTPError(403, "Without YOMITORI_TOKEN, this server answers only as localhost or 127.0.0.1.")
        elif request.path == "/" and is_token(request.args.get("token")):
            reply = redirect("/")  # takes the token out of the address bar
            reply.set_cookie(COOKIE, token, httponly=True, samesite="Lax")
            return reply
        elif request.method != "OPTIONS" and request.endpoint != "health":
            bearer = request.authorization.token if request.authorization else None
            if not (is_token(bearer) or is_token(request.cookies.get(COOKIE))):
                message = "Open the address that the server printed, or send the header `Authorization: Bearer TOKEN`."
                raise HTTPError(401, message, headers={"WWW-Authenticate": "Bearer"})
        return None

    @app.after_request
    def keep_private(reply: Response) -> Response:
        reply.headers["X-Content-Type-Options"] = "nosniff"
        if request.path.startswith("/api/"):
            reply.headers["Cache-Control"] = "no-store"
        return reply
