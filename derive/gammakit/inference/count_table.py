"""A table of counts, read as a spreadsheet saves it."""

import csv
import io
import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice, product

from gammakit.escaping import terminal_text
from gammakit.exceptions import GammakitError, InputError, ReadError
from gammakit.inference.counts import read_count

_DELIMITERS = ",;\t|"
_LINES_BEFORE_HEADER = 100
_PLAIN_DIGITS = 15
# "Cases" are the trials beside deaths, and the events beside a population.
_EVENT_NAMES = (
    "event death died success successe failure error defect defective positive hit conversion "
    "click response responder incident complication case m k r x y"
)
_TRIAL_NAMES = (
    "trial operation surgery surgerie procedure attempt patient subject sample samplesize size "
    "total test tested visit visitor impression observation population case n"
)
_FILLER_WORDS = {"number", "num", "no", "nr", "of", "count", "total", "n"}
_ZERO_DECIMALS = re.compile(r"(?<=\d),00?$")
_COMMA_OR_THOUSANDS = re.compile(r"\d{1,3},000")


@dataclass(frozen=True)
class CountTable:
    """`columns` holds every column as text. `events` and `trials` are two of them, as numbers."""

    header: list[str]
    columns: list[list[str]]
    events: list[int]
    trials: list[int]
    places: tuple[int, int]


@dataclass(frozen=True)
class _Layout:
    line: int
    delimiter: str
    header: list[str]
    places: tuple[int, int]


def read_table(text: str, events: str | None = None, trials: str | None = None) -> CountTable:
    """Lines above the header and empty rows are skipped. Any other row is read or refused."""
    layout = _find_header(text, events, trials)
    numbers: list[int] = []
    width = len(layout.header)
    cells: list[str] = []  # one flat list: a million small ones would keep the collector busy
    for number, row in _rows(text, layout):
        if len(row) != width:
            row = _fitted(row, width, number)
        numbers.append(number)
        cells += row
    if not numbers:
        raise ReadError("The table has a header but no rows.")
    columns = [cells[place::width] for place in range(width)]
    m, n = (_counts(columns[place], numbers, layout, place) for place in layout.places)
    for number, some, total in zip(numbers, m, n, strict=True):
        if some > total:
            where = _cell(number, layout, layout.places[0])
            raise InputError(f"{where}: there are more events ({some}) than trials ({total}).")
    used = [p for p in range(width) if layout.header[p] or any(map(str.strip, columns[p]))]
    first, second = map(used.index, layout.places)
    return CountTable(
        [layout.header[p] for p in used], [columns[p] for p in used], m, n, (first, second)
    )


def _rows(text: str, layout: _Layout) -> Iterator[tuple[int, list[str]]]:
    """Each row that is not empty, with the number that a spreadsheet gives it."""
    lines = islice(io.StringIO(text, newline=""), layout.line, None)
    reader = csv.reader(lines, delimiter=layout.delimiter, skipinitialspace=True, strict=True)
    number = layout.line + 1
    try:
        next(reader)
        for number, row in enumerate(reader, layout.line + 2):
            if "".join(row).strip():
                yield number, row
    except csv.Error as fault:
        raise ReadError(f"Row {number + 1} is not valid CSV ({fault}). Check its quotes.") from None


def _fitted(row: list[str], width: int, number: int) -> list[str]:
    if "".join(row[width:]).strip():
        raise ReadError(
            f"Row {number} has {len(row)} cells and the header has {width}. "
            "Put quotes around a cell that holds the separator."
        )
    return (row + [""] * width)[:width]


def _counts(column: list[str], numbers: list[int], layout: _Layout, place: int) -> list[int]:
    if all(map(str.isdecimal, column)) and max(map(len, column)) < _PLAIN_DIGITS:
        return list(map(int, column))
    counts = dict.fromkeys(column, 0)
    for cell in counts:
        try:
            counts[cell] = _count(cell.strip(), layout.delimiter)
        except GammakitError as refusal:
            where = _cell(numbers[column.index(cell)], layout, place)
            raise type(refusal)(f"{where}: {refusal}") from None
    return [counts[cell] for cell in column]


def _count(cell: str, delimiter: str) -> int:
    if cell.isdecimal() and len(cell) < _PLAIN_DIGITS:
        return int(cell)
    if not cell:
        raise InputError("the cell is empty. Fill it in, or delete the row.")
    # Semicolons separate cells where the comma marks decimals.
    if delimiter == ";" and _COMMA_OR_THOUSANDS.fullmatch(cell):
        raise InputError(f"the comma in {cell} could mark decimals or thousands. Leave it out.")
    return read_count(_ZERO_DECIMALS.sub("", cell))


def _cell(number: int, layout: _Layout, place: int) -> str:
    return f"Row {number}, column {layout.header[place]!r}"


def _find_header(text: str, events: str | None, trials: str | None) -> _Layout:
    """The first line that names both columns, under any of the separators."""
    widest: list[str] = []
    for number, line in enumerate(islice(io.StringIO(text, newline=""), _LINES_BEFORE_HEADER)):
        for delimiter in _DELIMITERS:
            row = csv.reader([line[:100_000]], delimiter=delimiter, skipinitialspace=True)
            header = [name.strip() for name in next(row, [])]
            if places := _places(header, events, trials):
                return _Layout(number, delimiter, header, places)
            widest = max(widest, [name for name in header if name], key=len)
    if not widest:
        raise ReadError("The table is empty.")
    names = terminal_text(", ".join(widest))[:200]
    wanted = [repr(name) if name else f"the {role}" for role, name in _roles(events, trials)]
    raise ReadError(
        f"Cannot find two columns for {' and '.join(wanted)} among: {names}. "
        "Give their names with --events and --trials."
    )


def _roles(events: str | None, trials: str | None) -> list[tuple[str, str | None]]:
    return [("events", events), ("trials", trials)]


def _places(header: list[str], events: str | None, trials: str | None) -> tuple[int, int] | None:
    candidates = _matches(header, events, _EVENT_NAMES), _matches(header, trials, _TRIAL_NAMES)
    pairs = [(m, n) for m, n in product(*candidates) if m != n]
    if len(pairs) > 1:
        for (role, _), places in zip(_roles(events, trials), zip(*pairs, strict=True), strict=True):
            if len(set(places)) > 1:
                names = " or ".join(repr(header[place]) for place in sorted(set(places)))
                raise ReadError(f"Are the {role} in {names}? Name one column with --{role}.")
    return pairs[0] if pairs else None


def _matches(header: list[str], given: str | None, usual: str) -> list[int]:
    if given is None:
        return [place for place, name in enumerate(header) if _stem(name) in usual.split()]
    exact = [place for place, name in enumerate(header) if name == given.strip()]
    return exact or [p for p, name in enumerate(header) if _words(name) == _words(given) != []]


def _words(name: str) -> list[str]:
    return re.findall(r"[^\W_]+|%", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name).casefold())


def _stem(name: str) -> str:
    """The stem of both "No. of Deaths" and "deaths (n)" is death."""
    words = _words(name)
    return "".join([w for w in words if w not in _FILLER_WORDS] or words[:1]).removesuffix("s")
