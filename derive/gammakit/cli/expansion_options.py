"""The options that say which expansion is meant."""

from typing import Any

import click

_OPTIONS = (
    click.option(
        "--order", type=int, default=4, show_default=True, help="The last power of 1/w kept."
    ),
    click.option(
        "--shift",
        metavar="auto|0|FORMULA",
        default="auto",
        show_default=True,
        help="The series runs in 1/w, with w = the large variable + shift.",
    ),
    click.option("--log", is_flag=True, help="Expand the logarithm of the formula."),
    click.option("--leading", metavar="FORMULA", help="The factor to take out in front."),
    click.option("--power", metavar="P", default="1", help="Expand (formula/leading)^P."),
)


def expansion_options(command: Any) -> Any:
    """Adds the arguments of `gammakit.expand` that follow `large`, under the same names."""
    for option in reversed(_OPTIONS):
        command = option(command)
    return command
