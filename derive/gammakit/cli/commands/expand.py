"""`gammakit expand`."""

from typing import TYPE_CHECKING, Any

import click

from gammakit.cli.expansion_options import expansion_options
from gammakit.cli.options import FormulaCommand, format_option, large_option
from gammakit.cli.output import Report
from gammakit.exceptions import LimitError, UndecidedError

if TYPE_CHECKING:
    from gammakit.expansion import Expansion


@click.command(cls=FormulaCommand)
@click.argument("formula")
@large_option
@expansion_options
@click.option("--steps", is_flag=True, help="Show how the result comes about.")
@format_option
def command(
    formula: str, large: list[str], order: int, steps: bool, output_format: str, **form: Any
) -> None:
    """Derive the asymptotic expansion of FORMULA, with exact coefficients.

    \b
    gammakit expand "gamma(x+a)/gamma(x+b)" --large x --order 6
    """
    from gammakit.expansion import expand

    expansion = expand(formula, large, order, **form)
    _work_out(expansion, named=output_format != "json")
    report = Report(output_format)
    report.formula("Formula", expansion.formula)
    if output_format == "json":
        _add_fields(report, expansion)
    else:
        _add_display(report, expansion)
    if steps or output_format == "json":
        _add_steps(report, expansion)
    report.print()


def _work_out(expansion: "Expansion", *, named: bool) -> None:
    """Coefficients are kept once built, so all the waiting happens behind this bar."""
    from rich.console import Console
    from rich.progress import track

    console = Console(stderr=True)
    orders = range(expansion.order + 1)
    for k in track(
        orders, "Expanding", console=console, transient=True, disable=not console.is_terminal
    ):
        expansion.terms(k, named)


def _add_fields(report: Report, expansion: "Expansion") -> None:
    for name in ("large", "order", "log", "power", "shift", "variable", "leading", "assumptions"):
        report.data(name, getattr(expansion, name))
    groups = [{"formula": g.formula, "variable": g.variable} for g in expansion.groups]
    report.data("groups", groups)
    report.data("coefficients", list(expansion.coefficients))
    report.data("approximation", expansion.as_expr())
    report.data("error_term", _error_term(expansion, report, named=False))


def _add_display(report: Report, expansion: "Expansion") -> None:
    from gammakit.series.presentation import Written

    shown = expansion.presentation
    report.formula(
        "Expansion of its log" if expansion.log else "Expansion", Written(shown.approximation)
    )
    error = _error_term(expansion, report, named=True)
    if error == 0:
        report.note("The series ends here, so this is exact.")
    elif error is not None:
        report.formula(f"Leading {'error' if expansion.log else 'relative error'}", error)
    for definition in shown.written_definitions(*([] if error is None else [error])):
        report.formula("Where", definition)
    for condition in expansion.assumptions:
        report.formula("Assuming", condition)


def _error_term(expansion: "Expansion", report: Report, *, named: bool) -> Any:
    """The expansion stands even where its error term cannot be found."""
    try:
        return expansion.named_error_term if named else expansion.error_term
    except (UndecidedError, LimitError) as reason:
        report.note(f"No error term: {reason}")
        return None


def _add_steps(report: Report, expansion: "Expansion") -> None:
    if report.output_format == "json":
        report.data("steps", [{"reason": s.reason, "expression": s} for s in expansion.steps])
        return
    for number, step in enumerate(expansion.steps, 1):
        report.paragraph(step.reason)
        report.formula(f"Step {number}", step)
