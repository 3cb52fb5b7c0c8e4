"""The reference tables under tests/, which let the tests run without computing true values."""

from dataclasses import replace
from pathlib import Path

import numpy as np

from gammakit.catalog.entry import Entry
from gammakit.catalog.package import code_digest
from gammakit.files import digest
from gammakit.verify.contracts import Point
from gammakit.verify.measurement import Cases
from gammakit.verify.subject import Truth
from gammakit.verify.switches import Tracer
from gammakit.verify.table import print_table, read_table
from gammakit.verify.verifier import choose_points, with_truths


def table_note(entry: Entry, source: str) -> str:
    """Switches move with the code, so a table says which code its points were chosen for."""
    known = digest(repr([[float(value) for value in point] for point in entry.space.known]))
    return f"code {code_digest(source)}, edges {known}, size {entry.stored_points}"


def stored_table(entry: Entry, path: Path) -> tuple[Cases, str]:
    return read_table(path.read_text(encoding="utf-8"), len(entry.arguments))


def table_text(entry: Entry, source: str, path: Path) -> str:
    """The table at `path` as it is, while it fits the code. Otherwise only new points cost time."""
    note = table_note(entry, source)
    subject = entry.subject(source)
    in_mpmath = replace(subject, reference=entry.reference)
    stored: dict[Point, Truth] = {}
    if path.exists():
        cases, stored_note = stored_table(entry, path)
        if stored_note == note:
            return path.read_text(encoding="utf-8")
        stored = dict(zip(map(tuple, cases.points.tolist()), cases.truths, strict=True))
    chosen = choose_points(subject, Tracer(subject), np.random.default_rng(0), entry.stored_points)
    cases = with_truths(chosen, lambda point: stored.get(point) or in_mpmath.truth(point))
    return print_table([*entry.arguments, *["truth"] * len(cases.truths[0])], cases, note)
