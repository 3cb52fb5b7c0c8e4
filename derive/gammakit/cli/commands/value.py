"""`gammakit value`."""

from typing import Any

import click

from gammakit.cli.options import FormulaCommand, at_option, format_option
from gammakit.cli.output import Report


@click.command(cls=FormulaCommand)
@click.argument("formula")
@at_option
@click.option("--digits", default=50, show_default=True, help="How many digits to give.")
@click.option("--log", is_flag=True, help="Give the logarithm of the absolute value.")
@format_option
def command(formula: str, at: dict[str, Any], digits: int, log: bool, output_format: str) -> None:
    """Evaluate a formula at a point, to any number of digits.

    \b
    gammakit value "gamma(x+1/2)/gamma(x)" --at x=1e15
    """
    from gammakit.formula.printing import Digits
    from gammakit.formula.reader import find_symbol, read
    from gammakit.references.values import reference

    expression = read(formula)
    value = Digits.of(reference(expression, at, digits=digits, log=log), digits)
    for name in at:
        find_symbol(
            expression.free_symbols, name
        )  # a name that is not used was misread or mistyped
    report = Report(output_format)
    report.formula("Formula", expression)
    if output_format == "json":
        report.data("point", at)
        report.data("digits", digits)
        report.data("log", log)
        report.data("value", value)
    else:
        report.formula("Log of the absolute value" if log else "Value", value)
    report.print()
