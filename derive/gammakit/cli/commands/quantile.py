"""`gammakit quantile`: the quantile of a beta distribution as a series."""

from typing import TYPE_CHECKING, Any

import click

from gammakit.cli.options import at_option, table_format_option
from gammakit.cli.output import Report
from gammakit.exceptions import InputError

if TYPE_CHECKING:
    from gammakit.series.beta_quantile import QuantileExpansion

_DIGITS = 60
# Beta(a, b) times b is Gamma(a), to all the digits in use, when b is this many times max(1, a).
_GAMMA_LIMIT = 10 ** (_DIGITS + 5)


@click.command()
@click.option("--order", default=2, show_default=True, help="The last power of 1/N or 1/T.")
@click.option(
    "--large",
    type=click.Choice(["both", "b"]),
    default="both",
    show_default=True,
    help="Which shapes grow.",
)
@click.option("--general", is_flag=True, help="Any quantile, in place of the median.")
@at_option
@table_format_option
def command(order: int, large: str, general: bool, at: dict[str, Any], output_format: str) -> None:
    """Expand the median, or any quantile, of Beta(a, b) for large shapes.

    With --at a=4,b=17 or --at a=4,b=17,q=0.9, measure the error of each order there.
    """
    from gammakit.series.beta_quantile import expand_beta_quantile, gamma_median

    if output_format == "csv" and not at:
        raise InputError("CSV holds only the table of errors. Give --at, or another --format.")
    median = not general and "q" not in at
    expansion = expand_beta_quantile(order, large=large, median=median)
    report = Report(output_format)
    kind = "median" if median else "quantile"
    report.note(f"x is the {kind} of Beta(a, b), for large {'b' if large == 'b' else 'a and b'}.")
    _add_series(report, expansion)
    if large == "b":
        report.note(f"gamma_quantile is the {'median' if median else 'same quantile'} of Gamma(a).")
        if median:
            report.formula("Gamma median for large a", gamma_median(order))
    elif not median:
        report.note("z is the same quantile of the standard normal.")
    if at:
        _add_errors(report, expansion, at)
    report.print()


def _add_series(report: Report, expansion: "QuantileExpansion") -> None:
    report.note(f"{expansion.subject} is about the sum of these terms.")
    report.data("subject", expansion.subject)
    for place, term in enumerate(expansion.terms, start=1):
        report.formula(f"Term {place}", term)
    for name, meaning in expansion.definitions.items():
        report.formula(str(name), meaning)
    report.formula("Relative error of x", expansion.named_error_term)
    report.data("expression", expansion.as_expr())


def _add_errors(report: Report, expansion: "QuantileExpansion", at: dict[str, Any]) -> None:
    import mpmath
    import sympy

    from gammakit.series.beta_quantile import expand_beta_quantile

    with mpmath.workdps(_DIGITS):
        exact, values = _true_values(at)
        point = {sympy.Symbol(name): sympy.Float(value, _DIGITS) for name, value in values.items()}
        rows = []
        for order in range(0, expansion.order + 1, 2 if expansion.large == "b" else 1):
            shorter = expand_beta_quantile(order, large=expansion.large, median=expansion.median)
            total = mpmath.mpf(shorter.series.xreplace(point))
            value = total if expansion.large == "both" else -mpmath.expm1(-total)
            errors = float(value / exact - 1), float(shorter.error_term.xreplace(point))
            rows.append([order, mpmath.nstr(value, 17), *errors])
    report.value("Exact", mpmath.nstr(exact, 17))
    report.table("errors", ["order", "x", "measured error", "error term"], rows)


def _true_values(at: dict[str, Any]) -> tuple[Any, dict[str, Any]]:
    """The quantile, and a value for each symbol of the series."""
    import mpmath

    from gammakit.references.beta import beta_quantile

    if not {"a", "b"} <= set(at) <= {"a", "b", "q"}:
        raise InputError("--at takes a and b, and q for a quantile other than the median.")
    given = {"q": 0.5} | {name: mpmath.mpf(value.evalf(_DIGITS)) for name, value in at.items()}
    q, a, b = given["q"], given["a"], given["b"]
    if not 0 < q < 1:
        raise InputError("q must lie between 0 and 1.")
    exact = beta_quantile(q, a, b, digits=_DIGITS)
    limit = _GAMMA_LIMIT * max(1, a)
    gamma = limit * beta_quantile(q, a, limit, digits=_DIGITS)
    with mpmath.extraprec(-mpmath.mag(q)):
        z = mpmath.sqrt(2) * mpmath.erfinv(2 * q - 1)
    return exact, {"a": a, "b": b, "z": z, "gamma_quantile": gamma}
