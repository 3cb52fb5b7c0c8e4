"""`gammakit verify`: measure an evaluator's accuracy again, on new points."""

import secrets
import shlex
import sys
from contextlib import ExitStack
from pathlib import Path
from typing import TYPE_CHECKING

import click

from gammakit.cli.options import COUNT, plot_option, table_format_option
from gammakit.cli.output import Report
from gammakit.exceptions import InputError, ReadError

if TYPE_CHECKING:
    from gammakit.verify import report as accuracy


@click.command()
@click.argument("target", metavar="[FILE_OR_NAME]", required=False)
@click.option("--points", type=COUNT, metavar="N", help="Test at least this many points.")
@click.option("--seed", type=COUNT, metavar="N", help="Repeat an earlier run's points.")
@plot_option
@table_format_option
def command(
    target: str | None, points: int | None, seed: int | None, plot: Path | None, output_format: str
) -> None:
    """Verify a generated FILE, a function of gammafast by NAME, or all of gammafast.

    A FILE is run, as importing it would run it. The exit status is 1 if a contract is missed.
    """
    from gammakit.cli.plots import accuracy, figure

    if points == 0:
        raise InputError("--points must be at least 1.")
    seed = secrets.randbelow(10**6) if seed is None else seed
    report = Report(output_format)
    with ExitStack() as stack:
        # Opened first, so that a bad path is refused before the work and not after it.
        drawing = plot and stack.enter_context(figure(plot))
        if target and (target.endswith(".py") or Path(target).is_file()):
            results = [_verify_file(report, Path(target), points, seed)]
        else:
            results = _verify_shipped(report, target, points, seed)
        if drawing:
            accuracy.draw(drawing, results)
    words = ["gammakit", "verify", *filter(None, [target]), "--seed", str(seed)]
    report.value(
        "Repeat with", shlex.join(words + ["--points", str(points)] * (points is not None))
    )
    report.print()
    sys.exit(0 if all(result.passed for result in results) else 1)


def _verify_file(report: Report, path: Path, points: int | None, seed: int) -> "accuracy.Report":
    from gammakit.cli.verification import add_specification
    from gammakit.specification import Specification
    from gammakit.verify.verifier import DEFAULT_POINTS, verify

    try:
        source = path.read_text(encoding="utf-8")
    except OSError as failure:
        raise ReadError(f"Cannot read {path}: {failure.strerror}.") from None
    except UnicodeDecodeError:
        raise ReadError(f"Cannot read {path}: it is not UTF-8 text.") from None
    specification = Specification.in_module(source)
    add_specification(report, specification)
    result = verify(specification.subject(source), points or DEFAULT_POINTS, seed)
    _add_details(report, result)
    return result


def _verify_shipped(
    report: Report, name: str | None, points: int | None, seed: int
) -> list["accuracy.Report"]:
    from rich.console import Console
    from rich.progress import track

    from gammakit.catalog.families import entries_named
    from gammakit.catalog.package import installed_source
    from gammakit.verify.verifier import verify

    entries = entries_named([name] if name else [])
    console = Console(stderr=True)
    results = [
        verify(entry.subject(installed_source(entry)), points or entry.quick_points, seed)
        for entry in track(
            entries, "Verifying", console=console, transient=True, disable=not console.is_terminal
        )
    ]
    if name:
        report.value("Formula", entries[0].summary.splitlines()[0])
        report.value("Domain", entries[0].domain)
        _add_details(report, results[0])
    else:
        _add_overview(report, results)
    return results


def _add_details(report: Report, result: "accuracy.Report") -> None:
    from gammakit.cli.verification import add_verdict

    add_verdict(report, result)
    parts = {**result.by_kind, **{f"passed {way}": s for way, s in result.by_arrangement.items()}}
    rows = [(name, part.points, *_figures(part)) for name, part in parts.items()]
    report.table("Errors", ("Group", "Points", "Worst", "Median"), rows)


def _add_overview(report: Report, results: list["accuracy.Report"]) -> None:
    header = (
        "Function",
        "Passed",
        "Limit",
        "Points",
        "Worst",
        "Median",
        "Naive worst",
        "Naive median",
    )
    rows = [
        (r.name, r.passed, r.limit, r.points, *_figures(r), *_figures(r.naive)) for r in results
    ]
    report.table("Functions", header, rows)
    report.data("passed", all(result.passed for result in results))
    for result in results:
        if not result.passed:
            report.note(f"{result.name} misses its contract at {result.worst_input}")


def _figures(part: "accuracy.Summary | accuracy.Report | None") -> tuple[float | None, ...]:
    return tuple(float(f"{x:.3g}") for x in (part.worst, part.median)) if part else (None, None)
