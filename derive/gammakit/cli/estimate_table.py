"""Estimates for every row of a table. Rows with equal counts share their work and their text."""

import json
import re
from collections.abc import Callable, Iterator, Sequence
from typing import Any

import numpy as np

from gammakit.cli.output import latex_table, text_table
from gammakit.escaping import spreadsheet_text, terminal_text
from gammakit.inference.count_table import CountTable
from gammakit.inference.estimation import estimate_all, interval_text, significant_digits

_NEEDS_QUOTES = re.compile(r'[",;\t\r\n]')
_ROWS_AT_ONCE = 100_000
_MOST_REMEMBERED = 200_000
_READABLE_HEADER = (
    "max ignorance",
    "band",
    "frequency",
    "Bayes",
    "interval",
    "Agresti-Coull",
    "Clopper-Pearson",
)


class EstimatedTable:
    """Each `as_` method gives lines. A row without trials keeps its place, with no figures."""

    def __init__(self, table: CountTable, prior: tuple[float, float], level: float) -> None:
        self._table, self._prior, self._level = table, prior, level
        # As one complex number, a pair sorts far faster than as a row of two.
        pairs, self._pair_of_row = np.unique(
            np.array(table.events) + 1j * np.array(table.trials), return_inverse=True
        )
        self._has_trials = pairs.imag > 0
        self._figures: dict[str, Any] = {}
        for method in estimate_all(pairs.real, np.maximum(pairs.imag, 1), prior, level):
            self._figures.update(method.figures)

    def as_csv(self) -> Iterator[str]:
        yield ",".join(map(_csv_cell, self._unique_header()))
        template = ",".join(["%r"] * len(self._figures))
        for rows in self._blocks(_csv_cell, template.__mod__, template.replace("%r", "")):
            yield "\n".join(map(",".join, rows))

    def as_json(self) -> Iterator[str]:
        keys = [json.dumps(name).replace("%", "%%") for name in self._unique_header()]
        width = len(self._table.header)
        row = "    {" + "".join(f"{key}: %s, " for key in keys[:width]) + "%s}"
        template = ", ".join(f"{key}: %r" for key in keys[width:])
        yield f'{{\n  "prior": {json.dumps(self._prior)},\n  "level": {self._level},\n  "rows": ['
        left = len(self._table.events)
        for rows in self._blocks(json.dumps, template.__mod__, template.replace("%r", "null")):
            left -= _ROWS_AT_ONCE
            yield ",\n".join(map(row.__mod__, rows)) + "," * (left > 0)
        yield "  ]\n}"

    def as_text(self) -> list[str]:
        return text_table(*self._readable())

    def as_latex(self) -> list[str]:
        return latex_table(*self._readable())

    def _readable(self) -> tuple[list[str], Iterator[Sequence[str]]]:
        header = [*map(terminal_text, self._table.header), *_READABLE_HEADER]
        blocks = self._blocks(terminal_text, _readable_cells, ("",) * len(_READABLE_HEADER))
        return header, ((*row[:-1], *row[-1]) for rows in blocks for row in rows)

    def _blocks(
        self, write_label: Callable[[str], str], write_figures: Callable[[Any], Any], blank: Any
    ) -> Iterator[Iterator[tuple[Any, ...]]]:
        """Rows of the table's own cells, and last the figures as one item."""
        table = self._table
        counts = dict(zip(table.places, (table.events, table.trials), strict=True))
        written: dict[int, Any] = {}
        for start in range(0, len(table.events), _ROWS_AT_ONCE):
            block = slice(start, start + _ROWS_AT_ONCE)
            if len(written) > _MOST_REMEMBERED:
                written.clear()
            pairs = self._pair_of_row[block].tolist()
            new = np.array(sorted(set(pairs).difference(written)), dtype=int)
            figures = zip(*(c[new].tolist() for c in self._figures.values()), strict=True)
            written.update(zip(new.tolist(), map(write_figures, figures), strict=True))
            written.update(dict.fromkeys(new[~self._has_trials[new]].tolist(), blank))
            cells = [
                map(str, counts[place][block])
                if place in counts
                else map(write_label, column[block])
                for place, column in enumerate(table.columns)
            ]
            yield zip(*cells, map(written.__getitem__, pairs), strict=True)

    def _unique_header(self) -> list[str]:
        """A repeated name gets a number, so that no column hides another in JSON."""
        names: dict[str, None] = {}
        for wanted in (*self._table.header, *self._figures):
            name, copy = wanted, 1
            while name in names:
                copy += 1
                name = f"{wanted}_{copy}"
            names[name] = None
        return list(names)


def _csv_cell(cell: str) -> str:
    """Joining cells by hand takes a fraction of the time of csv.writer on long rows of floats."""
    cell = spreadsheet_text(cell)
    return '"' + cell.replace('"', '""') + '"' if _NEEDS_QUOTES.search(cell) else cell


def _readable_cells(figures: tuple[float, ...]) -> tuple[str, ...]:
    ignorance, low, high, frequency, bayes, bayes_low, bayes_high, _, *ends = figures
    digits = significant_digits((ends[2], ends[3]), least=3)
    return (
        f"{ignorance:.{digits}g}",
        interval_text((low, high), digits),
        f"{frequency:.{digits}g}",
        f"{bayes:.{digits}g}",
        interval_text((bayes_low, bayes_high), digits),
        interval_text((ends[0], ends[1]), digits),
        interval_text((ends[2], ends[3]), digits),
    )
