"""`gammakit check`."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from gammakit.cli.options import FormulaCommand, at_option, format_option, large_option, plot_option
from gammakit.cli.output import Report
from gammakit.exceptions import UndecidedError

if TYPE_CHECKING:
    from gammakit.errors.verdict import Verdict


@click.command(cls=FormulaCommand)
@click.argument("exact")
@click.argument("approximation")
@large_option
@click.option(
    "--order",
    type=click.IntRange(min=0),
    metavar="N",
    help="Fail if the error starts at or before the term in 1/x^N.",
)
@at_option
@plot_option
@format_option
def command(
    exact: str,
    approximation: str,
    large: list[str],
    order: int | None,
    at: dict[str, Any],
    plot: Path | None,
    output_format: str,
) -> None:
    """Say whether APPROXIMATION is exact, asymptotic or wrong. Exits 1 if it is wrong.

    \b
    gammakit check "n!" "sqrt(2 pi n) (n/e)^n (1 + 1/(12 n))" --large n --order 1
    """
    from gammakit.errors.verdict import check

    verdict = check(exact, approximation, large, at=at)
    report = Report(output_format)
    report.formula("Exact", verdict.comparison.exact)
    report.formula("Approximation", verdict.comparison.approximation)
    report.value("Verdict", verdict.verdict)
    _add_findings(report, verdict)
    _add_measurements(report, verdict)
    passed = verdict.verdict != "wrong" and (order is None or _reaches(report, verdict, order))
    report.data("passed", passed)
    if plot is not None:
        from gammakit.cli.plots.verdict import plot_verdict

        plot_verdict(plot, verdict)
    report.print()
    if not passed:
        raise click.exceptions.Exit(1)


def _add_findings(report: Report, verdict: "Verdict") -> None:
    for key in ("error_term", "ratio", "assumptions"):
        report.data(key, getattr(verdict, key))
    if verdict.verdict == "exact":
        report.value("Proved by", ", ".join(verdict.proof))
    elif verdict.verdict == "wrong":
        report.formula("Off by the factor", verdict.ratio)
    else:
        report.formula(f"Leading {_error_name(verdict)}", verdict.error_term)
        report.value("Order", verdict.order if verdict.order.is_finite else "beyond every power")
    if blamed := verdict.wrong_term:
        if blamed.written == 0:
            report.formula("Missing term", blamed.right)
        else:
            report.formula("First wrong term", blamed.written)
            report.formula("It should be", blamed.right)
    for assumption in verdict.assumptions:
        report.formula("Assuming", assumption)


def _add_measurements(report: Report, verdict: "Verdict") -> None:
    import mpmath

    def number(value: Any) -> str:
        return str(mpmath.nstr(value, 6, min_fixed=-3, max_fixed=7, strip_zeros=True))

    rows = verdict.measurements
    quantity = "ratio" if verdict.verdict == "wrong" else _error_name(verdict)
    report.table(
        "Measurements",
        ["at", f"{quantity} by mpmath", "predicted"],
        [
            (
                ", ".join(f"{s}={float(value):g}" for s, value in row.point.items()),
                number(row.measured),
                number(row.predicted),
            )
            for row in rows
        ],
    )


def _error_name(verdict: "Verdict") -> str:
    return "error" if verdict.comparison.log else "relative error"


def _reaches(report: Report, verdict: "Verdict", order: int) -> bool:
    if verdict.order.free_symbols:
        raise UndecidedError("The order of the error depends on a parameter. Fix it with --at.")
    reached = bool(verdict.order > order)
    if reached:
        report.note(f"It is right through order {order}.")
    else:
        report.note(f"It is not right through order {order}: the error has order {verdict.order}.")
    return reached
