"""The `yomitori` command. Each subcommand imports what it needs when it runs, so that start-up stays short."""

import click


@click.group(help="Read Japanese and English text from photos, offline.")
@click.version_option(package_name="yomitori")
def main() -> None:
    pass
