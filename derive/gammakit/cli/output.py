"""A command's result, written as text, LaTeX, JSON or CSV."""

import csv
import json
import math
import re
import sys
import textwrap
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any

import click

from gammakit.escaping import latex_text

_LINE_WIDTH = 88


@dataclass
class Report:
    """Collects the parts of a result, so that a refusal half-way prints nothing.

    In JSON each label becomes a key, in lower case with underscores. CSV holds only the tables.
    """

    output_format: str
    _lines: list[str] = field(default_factory=list)
    _fields: dict[str, Any] = field(default_factory=dict)
    _rows: list[Sequence[Any]] = field(default_factory=list)

    def formula(self, label: str, expression: Any) -> None:
        """A SymPy expression, or a result that typesets itself."""
        if self.output_format == "latex":
            self._lines.append(f"{latex_text(label)}:\n\\[ {_latex(expression)} \\]")
        else:
            self.value(label, expression)

    def equation(self, expression: Any) -> None:
        """The right-hand side that continues the formula above. JSON leaves it out."""
        if self.output_format == "latex":
            self._lines.append(f"\\[ = {_latex(expression)} \\]")
        else:
            self._lines.append(f"  = {text_cell(expression)}")

    def value(self, label: str, value: Any) -> None:
        """A number, a word or a short expression."""
        if self.output_format == "json":
            self.data(_key(label), value)
        elif self.output_format == "latex":
            self._lines.append(f"{latex_text(label)}: {latex_cell(value)}\n")
        else:
            self._lines.append(f"{label}: {text_cell(value)}")

    def note(self, text: str) -> None:
        """A sentence for the reader. An empty one is a blank line."""
        if text:
            self._fields.setdefault("notes", []).append(text)
        self._lines.append(latex_text(text) + "\n" if self.output_format == "latex" else text)

    def paragraph(self, text: str) -> None:
        """A longer note, set apart and wrapped."""
        self.note("")
        self.note(textwrap.fill(text, _LINE_WIDTH) if self.output_format == "text" else text)

    def data(self, key: str, value: Any) -> None:
        """A field for JSON alone."""
        self._fields[key] = value

    def table(self, label: str, header: Sequence[str], rows: Iterable[Sequence[Any]]) -> None:
        if self.output_format == "json":
            keys = [_key(name) for name in header]
            self.data(_key(label), [dict(zip(keys, row, strict=True)) for row in rows])
        elif self.output_format == "csv":
            self._rows += [header, *rows]
        elif self.output_format == "latex":
            self._lines += latex_table(header, rows)
        else:
            self._lines += ["", *text_table(header, rows), ""]

    def print(self) -> None:
        if self.output_format == "json":
            click.echo(json.dumps(_jsonable(self._fields), indent=2))
        elif self.output_format == "csv":
            csv.writer(sys.stdout, lineterminator="\n").writerows(self._rows)
        else:
            click.echo(re.sub(r"\n{3,}", "\n\n", "\n".join(self._lines)).strip("\n"))


def text_table(header: Sequence[str], rows: Iterable[Sequence[Any]]) -> list[str]:
    return aligned([[*map(text_cell, column)] for column in zip(header, *rows, strict=True)])


def aligned(columns: Sequence[Sequence[str]]) -> list[str]:
    template = "  ".join(f"%-{max(map(len, column))}s" for column in columns)
    return [(template % row).rstrip() for row in zip(*columns, strict=True)]


def latex_table(header: Sequence[str], rows: Iterable[Sequence[Any]]) -> list[str]:
    head, *body = (" & ".join(map(latex_cell, row)) + r" \\" for row in (header, *rows))
    return [
        rf"\begin{{tabular}}{{{'l' * len(header)}}}",
        head,
        r"\hline",
        *body,
        "\\end{tabular}\n",
    ]


def text_cell(value: Any) -> str:
    if isinstance(value, str):
        return value
    if isinstance(value, float):
        return f"{value:.6g}"
    if _is_expression(value):
        from gammakit.formula.printing import to_text

        return to_text(value)
    return "" if value is None else str(value)


def latex_cell(value: Any) -> str:
    return f"${_latex(value)}$" if _is_expression(value) else latex_text(text_cell(value))


def _is_expression(value: Any) -> bool:
    """Asked without importing SymPy, which some commands never need."""
    return hasattr(value, "free_symbols")


def _latex(expression: Any) -> str:
    from gammakit.formula.printing import Typeset, to_latex

    return expression.as_latex() if isinstance(expression, Typeset) else to_latex(expression)


def _key(label: str) -> str:
    return re.sub(r"\W+", "_", label.lower()).strip("_")


def _jsonable(value: Any) -> Any:
    if isinstance(value, dict):
        return {str(key): _jsonable(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_jsonable(item) for item in value]
    if isinstance(value, float):
        return value if math.isfinite(value) else str(value)  # JSON has no inf or nan
    return value if value is None or isinstance(value, int | str) else text_cell(value)
