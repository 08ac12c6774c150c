"""Markdown tables, ready for the docs."""

from collections.abc import Iterable

import click


def print_table(header: list[str], rows: Iterable[list[str]]) -> None:
    click.echo("".join(f"| {' | '.join(row)} |\n" for row in (header, ["---"] * len(header), *rows)))
