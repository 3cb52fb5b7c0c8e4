"""`gammakit error`."""

import re
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from gammakit.cli.expansion_options import expansion_options
from gammakit.cli.options import FormulaCommand, format_option, large_option, plot_option
from gammakit.cli.output import Report
from gammakit.exceptions import InputError, LimitError, UndecidedError, UnsupportedError

if TYPE_CHECKING:
    from gammakit.expansion import Expansion

_ENDINGS = {
    "diverges": "Past that the error grows. Orders up to {last} were tried.",
    "underflows": "Floats show nothing smaller, so no higher order was tried.",
    "cut short": "Orders up to {last} were tried. A higher one may do better.",
}
_UPPER_END = re.compile(r"\.\.[^,;]*")
_LOWER_END = re.compile(r"=[^=]*?\.\.")


def _values(_context: click.Context, _option: click.Parameter, texts: tuple[str, ...]) -> Any:
    """A number for each name, or a pair for one given as LOW..HIGH."""
    if not texts:
        return {}
    from gammakit.formula.points import read_point

    text = ",".join(texts)
    lows, highs = read_point(_UPPER_END.sub("", text)), read_point(_LOWER_END.sub("=", text))
    return {name: low if low == highs[name] else (low, highs[name]) for name, low in lows.items()}


@click.command(cls=FormulaCommand)
@click.argument("formula")
@large_option
@expansion_options
@click.option(
    "--at",
    metavar="X=100,A=0..1",
    multiple=True,
    callback=_values,
    help="Exact values for symbols. A parameter may be given an interval.",
)
@click.option("--tolerance", metavar="T", help="Find where, and from which order, this is met.")
@plot_option
@format_option
def command(
    formula: str,
    large: list[str],
    order: int,
    at: dict[str, Any],
    tolerance: str | None,
    plot: Path | None,
    output_format: str,
    **form: Any,
) -> None:
    """Prove bounds on the error of FORMULA's expansion.

    \b
    gammakit error "gamma(x+a)/gamma(x)" --large x --order 6 --at x=10,a=1/2 --tolerance 1e-12
    gammakit error "gamma(x+a)/gamma(x)" --large x --order 6 --at a=0..1 --tolerance 1e-12
    """
    from gammakit.errors.bounds import symbols_of
    from gammakit.errors.threshold import checked_tolerance
    from gammakit.expansion import expand
    from gammakit.formula.reader import find_symbol

    limit = None if tolerance is None else checked_tolerance(tolerance)
    expansion = expand(formula, large, order, **form)
    given = {find_symbol(symbols_of(expansion), name) for name in at}
    has_point = not given.isdisjoint(expansion.large)
    if (has_point or plot) and any(isinstance(value, tuple) for value in at.values()):
        raise InputError("An interval serves a threshold alone. A point or a plot needs numbers.")

    report = Report(output_format)
    _add_error_term(report, expansion)
    if has_point:
        _add_point(report, expansion, at, limit)
    if limit is not None:
        _add_threshold(report, expansion, at, limit, is_optional=has_point)
    elif not has_point:
        report.note("That term is an estimate. For a proved bound, give --at or --tolerance.")
    if plot is not None:
        from gammakit.cli.plots.truncation import plot_truncation

        plot_truncation(plot, expansion, at, form)
    report.print()


def _add_error_term(report: Report, expansion: "Expansion") -> None:
    report.formula("Formula", expansion.formula)
    report.value("Order", expansion.order)
    is_json = report.output_format == "json"
    try:
        term = expansion.error_term if is_json else expansion.named_error_term
    except (UndecidedError, LimitError) as reason:
        report.note(f"No error term: {reason}")
        return
    if is_json:
        report.data("error_term", term)
        report.data("assumptions", expansion.assumptions)
        return
    report.formula("Leading error" if expansion.log else "Leading relative error", term)
    for definition in expansion.presentation.written_definitions(term):
        report.formula("Where", definition)
    for assumption in expansion.assumptions:
        report.formula("Assuming", assumption)


def _add_point(
    report: Report, expansion: "Expansion", point: dict[str, Any], tolerance: float | None
) -> None:
    from gammakit.errors.orders import survey

    _add_bound(report, "Bound", expansion.bound(point))
    orders = survey(expansion, point)
    if tolerance is not None:
        lowest = orders.lowest_order(tolerance)
        report.value("Lowest order within tolerance", "none" if lowest is None else lowest)
        report.data("lowest_order_within_tolerance", lowest)
    report.value("Best order", orders.best_order)
    _add_bound(report, "Bound at the best order", orders.bounds[orders.best_order])
    report.note(_ENDINGS[orders.ending].format(last=len(orders.bounds) - 1))


def _add_bound(report: Report, label: str, bound: float) -> None:
    """A bound is shown rounded up, so that it is still one."""
    from gammakit.errors.balls import round_up_digits

    report.value(label, bound if report.output_format == "json" else round_up_digits(bound))


def _add_threshold(
    report: Report,
    expansion: "Expansion",
    values: dict[str, Any],
    tolerance: float,
    *,
    is_optional: bool,
) -> None:
    try:
        x0 = expansion.threshold(tolerance, values)
    except (UnsupportedError, UndecidedError, LimitError) as reason:
        if not is_optional:
            raise
        report.note(str(reason))
        return
    report.value("Threshold", x0)
    names = " and ".join(x.name for x in expansion.large)
    report.note(f"The error is proved to be at most {tolerance:g} for all {names} from {x0:g} on.")
