"""Estimates for every row of a table. Rows with equal counts share their work."""

import json
import re
from collections.abc import Callable, Iterable, Iterator
from functools import partial

import numpy as np
import orjson

from gammakit.cli.output import aligned, latex_table
from gammakit.escaping import spreadsheet_text, terminal_text
from gammakit.inference.count_table import CountTable
from gammakit.inference.estimation import FIGURE, INTERVAL, Floats, estimate_all, significant_digits

_NEEDS_QUOTES = re.compile(r'[",;\t\r\n]')
_MAY_NEED_CARE = re.compile(r'[",;\t\r\n=+@-]')
_ROWS_AT_ONCE = 4096
_READABLE = {
    "max ignorance": ["max_ignorance"],
    "band": ["max_ignorance_low", "max_ignorance_high"],
    "frequency": ["frequency"],
    "Bayes": ["bayes"],
    "interval": ["bayes_low", "bayes_high"],
    "Agresti-Coull": ["agresti_coull_low", "agresti_coull_high"],
    "Clopper-Pearson": ["clopper_pearson_low", "clopper_pearson_high"],
}


class EstimatedTable:
    """Each `as_` method gives lines. A row without trials keeps its place, with no figures."""

    def __init__(self, table: CountTable, prior: tuple[float, float], level: float) -> None:
        self._table, self._prior, self._level = table, prior, level
        # As one complex number, a pair sorts far faster than as a row of two.
        pairs, self._pair_of_row = np.unique(
            np.array(table.events) + 1j * np.array(table.trials), return_inverse=True
        )
        self._has_trials = pairs.imag > 0
        self._figures: dict[str, Floats] = {}
        for method in estimate_all(pairs.real, np.maximum(pairs.imag, 1), prior, level):
            self._figures.update(method.figures)

    def as_csv(self) -> Iterator[str]:
        yield ",".join(map(_csv_cell, self._unique_header()))
        for block, figures in self._blocks():
            written = _in_json(figures)[2:-2].replace("null", "").split("],[")
            cells = self._cells(block, _csv_cells)
            yield "\n".join(map(",".join, zip(*cells, written, strict=True)))

    def as_json(self) -> Iterator[str]:
        keys = [json.dumps(name).replace("%", "%%") for name in self._unique_header()]
        row = "    {" + ", ".join(f"{key}: %s" for key in keys) + "}"
        yield f'{{\n  "prior": {json.dumps(self._prior)},\n  "level": {self._level},\n  "rows": ['
        for block, figures in self._blocks():
            cells = self._cells(block, partial(map, json.dumps))
            cells += [_in_json(column.copy())[1:-1].split(",") for column in figures.T]
            is_last = block.stop >= len(self._pair_of_row)
            yield ",\n".join(map(row.__mod__, zip(*cells, strict=True))) + "," * (not is_last)
        yield "  ]\n}"

    def as_text(self) -> list[str]:
        return aligned(self._beside_the_table([aligned(self._rounded_figures())]))

    def as_latex(self) -> list[str]:
        header, *rows = zip(*self._beside_the_table(self._rounded_figures()), strict=True)
        return latex_table(header, rows)

    def _rounded_figures(self) -> list[list[str]]:
        """Columns, each with its heading and then a cell for each pair of counts."""
        figures = self._figures
        digits = significant_digits(
            (figures["clopper_pearson_low"], figures["clopper_pearson_high"]), least=3
        )
        columns = []
        for heading, names in _READABLE.items():
            parts = [part for name in names for part in (digits, figures[name].tolist())]
            template = INTERVAL if len(names) > 1 else FIGURE
            columns.append([heading, *map(template.__mod__, zip(*parts, strict=True))])
            for pair in np.flatnonzero(~self._has_trials):
                columns[-1][pair + 1] = ""
        return columns

    def _beside_the_table(self, by_pair: list[list[str]]) -> list[list[str]]:
        header, places = map(terminal_text, self._table.header), (self._pair_of_row + 1).tolist()
        own = zip(header, self._cells(slice(None), partial(map, terminal_text)), strict=True)
        return [
            *([heading, *cells] for heading, cells in own),
            *([column[0], *map(column.__getitem__, places)] for column in by_pair),
        ]

    def _blocks(self) -> Iterator[tuple[slice, Floats]]:
        """Some rows, and their figures side by side."""
        figures = np.column_stack(list(self._figures.values()))
        figures[~self._has_trials] = np.nan
        for start in range(0, len(self._pair_of_row), _ROWS_AT_ONCE):
            block = slice(start, start + _ROWS_AT_ONCE)
            yield block, figures[self._pair_of_row[block]]

    def _cells(
        self, block: slice, write_labels: Callable[[list[str]], Iterable[str]]
    ) -> list[Iterable[str]]:
        """The table's own columns."""
        table = self._table
        counts = dict(zip(table.places, (table.events, table.trials), strict=True))
        return [
            map(str, counts[place][block]) if place in counts else write_labels(column[block])
            for place, column in enumerate(table.columns)
        ]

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


def _csv_cells(cells: list[str]) -> Iterable[str]:
    return map(_csv_cell, cells) if _MAY_NEED_CARE.search("".join(cells)) else cells


def _in_json(figures: Floats) -> str:
    """The shortest digits that read back the same, as repr gives, in a fraction of its time."""
    return orjson.dumps(figures, option=orjson.OPT_SERIALIZE_NUMPY).decode()
