"""`yomitori serve`."""

import os
import secrets
import socket

import click


@click.command(help="Serve the page and the API.")
@click.option("--host", default="127.0.0.1", show_default=True, help="Any other than loopback needs a token.")
@click.option("--port", default=8000, type=click.IntRange(1, 65535), show_default=True)
@click.option("--workers", type=click.IntRange(1), help="Processes.  [default: one a core, four at most]")
@click.option("--only", type=click.Choice(["compress"]), help="Serve the codec alone, as a second service.")
def serve(host: str, port: int, workers: int | None, only: str | None) -> None:
    from yomitori.api import access, server
    from yomitori.cores import usable_cores

    chosen = os.environ.get("YOMITORI_TOKEN")
    token = chosen or (None if access.is_loopback(host) else secrets.token_urlsafe(16))
    query = "?token=$YOMITORI_TOKEN" if chosen else f"?token={token}" if token else ""  # a chosen one stays out of logs
    shown = socket.gethostname() if host in ("0.0.0.0", "::") else f"[{host}]" if ":" in host else host
    ready = f"Yomitori is ready at http://{shown}:{port}/{query}"
    click.echo("Loading the models. The first start also compiles, which takes a minute or two.", err=True)
    workers = workers or min(usable_cores(), 4)
    server.serve(host, port, workers, {"TOKEN": token, "ONLY": only}, lambda: click.echo(ready, err=True))
