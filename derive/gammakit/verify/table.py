"""Reference tables: points with their true values, as CSV."""

from collections.abc import Sequence

import mpmath
import numpy as np

from gammakit.exceptions import ReadError
from gammakit.verify.measurement import Cases

FORMAT = 1
DIGITS = 25
_HEADING = "# gammakit reference table, format "


def print_table(columns: Sequence[str], cases: Cases, note: str) -> str:
    """`columns` names the arguments, then the truths. Arguments read back as the same floats."""
    lines = [f"{_HEADING}{FORMAT}", f"# {note}", ",".join(["kind", *columns])]
    for kind, point, truth in zip(cases.kinds, cases.points.tolist(), cases.truths, strict=True):
        values = [mpmath.nstr(value, DIGITS) for value in truth]
        lines.append(",".join([kind, *map(repr, point), *values]))
    return "\n".join(lines) + "\n"


def read_table(text: str, width: int) -> tuple[Cases, str]:
    """The cases of a function with `width` arguments, and the table's note."""
    heading, note, _, *lines = text.splitlines()
    if heading != f"{_HEADING}{FORMAT}":
        raise ReadError(f"Not a reference table of format {FORMAT}: it starts with {heading!r}.")
    rows = [line.split(",") for line in lines]
    with mpmath.workdps(DIGITS + 5):
        truths = [tuple(map(mpmath.mpf, row[1 + width :])) for row in rows]
    points = np.array([[float(cell) for cell in row[1 : 1 + width]] for row in rows])
    return Cases(points, np.array([row[0] for row in rows]), truths), note.removeprefix("# ")
