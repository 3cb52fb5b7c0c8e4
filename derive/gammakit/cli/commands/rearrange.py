"""`gammakit rearrange`."""

import click

from gammakit.cli.options import FormulaCommand, format_option, large_option
from gammakit.cli.output import Report


@click.command(cls=FormulaCommand)
@click.argument("formula")
@large_option
@format_option
def command(formula: str, large: list[str], output_format: str) -> None:
    """Regroup a formula into ratios of gamma functions.

    \b
    gammakit rearrange "binomial(s+f,s)*B(s+a,f+b)/B(a,b)" --large s,f
    """
    from gammakit.formula.rearrangement import rearrange

    result = rearrange(formula, large)
    given, *steps = result.steps
    report = Report(output_format)
    report.formula("Formula", given.expression)
    if output_format == "json":
        report.data("large", result.large)
        report.data("steps", [{"reason": s.reason, "expression": s} for s in result.steps])
        report.data("ratios", result.ratios)
        report.data("rest", result.rest)
    else:
        for step in steps:
            report.note("")
            report.note(step.reason)
            report.equation(step)
    if not result.ratios:
        report.note("No two gamma functions pair into a ratio.")
    report.print()
