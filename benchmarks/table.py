"""Markdown tables, ready for the docs."""

import click


def print_table(header: list[str], rows: list[list[str]]) -> None:
    click.echo("".join(f"| {' | '.join(row)} |\n" for row in (header, ["---"] * len(header), *rows)))
