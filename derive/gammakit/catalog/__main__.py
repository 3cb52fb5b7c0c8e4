"""The commands behind `make generate` and `make verify`."""

import os
import sys

import click

from gammakit.catalog import build


@click.group()
def main() -> None:
    """Build gammafast in a checkout. NAMES are families or functions; the default is all."""


@main.command()
@click.argument("names", nargs=-1)
def generate(names: tuple[str, ...]) -> None:
    """Write the package, its reference tables and docs/accuracy.md."""
    build.generate(names)


@main.command()
@click.argument("names", nargs=-1)
@click.option("--points", type=int, help="For each function, in place of the catalog's own count.")
@click.option("--jobs", default=os.cpu_count() or 1, help="Functions measured at a time.")
def measure(names: tuple[str, ...], points: int | None, jobs: int) -> None:
    """Verify on new points, and rewrite the record of measured accuracy."""
    sys.exit(0 if build.measure(names, points, jobs) else 1)


if __name__ == "__main__":
    main()
