"""`gammakit estimate`."""

from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO

import click

from gammakit.cli.options import (
    COUNT,
    FormulaCommand,
    plot_option,
    prior_option,
    table_format_option,
)
from gammakit.cli.output import Report
from gammakit.exceptions import InputError, ReadError
from gammakit.inference.count_table import CountTable, read_table
from gammakit.inference.counts import checked_probability

if TYPE_CHECKING:
    from gammakit.inference.estimation import Estimate

_ALL_EVENTS = (
    "When every trial is an event, a count this low or lower is certain at any rate. No rate "
    "makes that an even bet, and maximum ignorance takes its limit, 1."
)


@click.command(cls=FormulaCommand)
@click.argument("events", type=COUNT, required=False)
@click.argument("trials", type=COUNT, required=False)
@click.option("--table", type=click.File("rb"), help="A CSV file with a row for each estimate.")
@click.option("--events", "events_column", metavar="COLUMN", help="The table's column of events.")
@click.option("--trials", "trials_column", metavar="COLUMN", help="The table's column of trials.")
@click.option("--encoding", default="utf-8-sig", help="The table's encoding, if it is not UTF-8.")
@prior_option
@click.option("--level", default=0.95, show_default=True, help="The level of the intervals.")
@plot_option
@table_format_option
def command(
    events: int | None,
    trials: int | None,
    table: BinaryIO | None,
    events_column: str | None,
    trials_column: str | None,
    encoding: str,
    prior: tuple[float, float],
    level: float,
    plot: Path | None,
    output_format: str,
) -> None:
    """Estimate a rate from EVENTS in TRIALS, by maximum ignorance and by the usual methods.

    \b
    gammakit estimate 0 60
    gammakit estimate --table surgery.csv --format csv
    """
    checked_probability(level, "--level")
    if table is not None and events is None:
        counts = read_table(_decoded(table, encoding), events_column, trials_column)
        _estimate_table(counts, prior, level, plot, output_format)
    elif table is None and trials is not None:
        if events_column or trials_column:
            raise InputError("--events and --trials name the columns of a --table.")
        from gammakit.inference.estimation import estimate

        _show(estimate(events, trials, prior=prior, level=level), plot, output_format)
    else:
        raise InputError("Give either two counts, EVENTS and TRIALS, or --table FILE.")


def _decoded(table: BinaryIO, encoding: str) -> str:
    try:
        return table.read().decode(encoding)
    except LookupError:
        raise InputError(f"No text encoding is named {encoding!r}.") from None
    except UnicodeError:
        raise ReadError(
            f"The table is not {encoding.removesuffix('-sig')} text. Save it as CSV UTF-8, "
            "or give --encoding, such as cp1252 or utf-16."
        ) from None


def _show(result: "Estimate", plot: Path | None, output_format: str) -> None:
    if plot:
        from gammakit.cli.plots.estimate import plot_estimate

        plot_estimate(result, plot)
    figures = {name: x for method in result.methods for name, x in method.figures.items()}
    report = Report(output_format)
    report.value("Events", result.events)
    report.value("Trials", result.trials)
    if output_format == "csv":
        row = {"events": result.events, "trials": result.trials, **figures}
        report.table("Estimate", list(row), [list(row.values())])
    elif output_format == "json":
        others = {"prior": result.prior, "level": result.level, "opposite": result.opposite}
        for name, figure in {**figures, **others}.items():
            report.data(name, figure)
    else:
        report.table("Estimates", ("method", "estimate", "interval"), result.rows())
    report.paragraph(_how_to_read(result.prior, result.level))
    if result.events == result.trials:
        report.paragraph(
            f"{_ALL_EVENTS} The opposite outcome, 0 in {result.trials}, gets {result.opposite:.6g}."
        )
    report.print()


def _estimate_table(
    table: CountTable,
    prior: tuple[float, float],
    level: float,
    plot: Path | None,
    output_format: str,
) -> None:
    from gammakit.cli.estimate_table import EstimatedTable

    if plot:
        from gammakit.cli.plots.estimate import plot_table

        plot_table(table, prior, level, plot)
    results = EstimatedTable(table, prior, level)
    if output_format in ("csv", "json"):
        for lines in results.as_csv() if output_format == "csv" else results.as_json():
            click.echo(lines.encode())  # data is UTF-8, whatever the terminal uses
        return
    click.echo("\n".join(results.as_text() if output_format == "text" else results.as_latex()))
    click.echo()
    report = Report(output_format)
    report.paragraph(_how_to_read(prior, level))
    if any(0 < m == n for m, n in zip(table.events, table.trials, strict=True)):
        report.paragraph(f"{_ALL_EVENTS} Count the opposite outcome for such a row.")
    if 0 in table.trials:
        report.paragraph("A row without trials has no estimate.")
    report.print()


def _how_to_read(prior: tuple[float, float], level: float) -> str:
    return (
        "Maximum ignorance is the rate at which this many events or fewer is an even bet. It needs "
        "no prior, and its band holds the rates at which that chance is between 1/4 and 3/4. The "
        f"other intervals are at {100 * level:.10g}%, and the Bayesian prior is "
        f"Beta({prior[0]:g}, {prior[1]:g})."
    )
