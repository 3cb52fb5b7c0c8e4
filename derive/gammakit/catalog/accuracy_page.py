"""docs/accuracy.md, from the catalog and the record."""

from collections.abc import Iterable, Mapping, Sequence

from gammakit.catalog.entry import Entry
from gammakit.catalog.families import FAMILIES, family
from gammakit.catalog.package import code_digest, file_name
from gammakit.catalog.record import Measured, Record

_OPENING = """\
# Accuracy of gammafast

<!-- Written by `make generate` from the record that `make verify` keeps. Do not edit. -->

These figures are measured, not proved. The proved part, the truncation error, is in each function's
docstring. [Generating evaluators](generating.md#verification) says how the points are chosen.

Errors are in eps = 2⁻⁵², scaled as the function's contract says. The truth is the formula at the
exact float64 inputs. Each point counts with its worst error over five ways of passing it. "Naive"
is the plain float64 sum of `lgamma` values on the same points, not counting those where its
error is infinite.

A beta quantile that is more than 16 eps off is judged by the tail at the result instead. That
happens at small shapes, where the CDF is flat, so the worst figure there is always just under 16.

`gammakit verify NAME` measures a function on your machine with new points.
"""


def accuracy_page(record: Record, modules: Mapping[str, str]) -> str:
    """`modules` holds the text of each file of the package."""
    sections, machines = [_OPENING], set()
    for name, title in FAMILIES.items():
        rows = [
            (entry, record.current(entry.name, code_digest(modules.get(file_name(entry), ""))))
            for entry in family(name)
        ]
        machines |= {measured.machine for _, measured in rows if measured}
        sections.append(f"## {title}\n\n{_errors(rows)}\n{_contracts(family(name))}")
    if machines:
        sections.insert(1, f"Measured by `make verify` on {'; '.join(sorted(machines))}.\n")
    return "\n".join(sections)


def _errors(rows: Sequence[tuple[Entry, Measured | None]]) -> str:
    has_naive = any(entry.naive for entry, _ in rows)
    header = ["Function", "Limit", "Worst", "Median", "Points", "Worst at"]
    header += ["Naive worst", "Naive median"] if has_naive else []
    return _table(header, (_cells(*row)[: len(header)] for row in rows))


def _cells(entry: Entry, measured: Measured | None) -> list[str]:
    start = [f"`{entry.name}`", f"{entry.contract.limit:g}"]
    if measured is None:
        return [*start, "", "", "", "not measured since its code last changed", "", ""]
    missed = " **over the limit**" if measured.worst > entry.contract.limit else ""
    figures = [f"{measured.worst:g}{missed}", f"{measured.median:g}", f"{measured.points:,}"]
    return [*start, *figures, measured.at, measured.naive_worst, measured.naive_median]


def _contracts(entries: Sequence[Entry]) -> str:
    holders: dict[str, list[str]] = {}
    for entry in entries:
        holders.setdefault(str(entry.contract), []).append(f"`{entry.name}`")
    rows = ([", ".join(names), f"`{contract}`"] for contract, names in holders.items())
    return _table(["Function", "Contract"], rows)


def _table(header: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    escaped = ([cell.replace("|", r"\|") for cell in row] for row in rows)
    return "".join(f"| {' | '.join(row)} |\n" for row in [header, ["---"] * len(header), *escaped])
