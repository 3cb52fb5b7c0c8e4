"""Picks out of `runtime` the definitions and imports that a generated module uses."""

import ast
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from itertools import pairwise

from gammakit.emit import runtime

_FILES = ("rows.py", "control.py", "decimals.py", "elementwise.py")  # each after what it imports


@dataclass(frozen=True)
class _Part:
    name: str
    text: str  # with the comments above it
    mentions: frozenset[str]
    is_compound: bool


def _statements() -> Iterator[tuple[ast.stmt, str]]:
    for name in _FILES:
        source = files(runtime).joinpath(name).read_text(encoding="utf-8")
        lines = source.split("\n")
        for previous, statement in pairwise(ast.parse(source).body):
            yield (
                statement,
                "\n".join(lines[previous.end_lineno : statement.end_lineno]).strip("\n"),
            )


@cache
def _parsed() -> tuple[dict[str, str], list[_Part]]:
    """The import statement that gives each outside name, and the definitions."""
    imports: dict[str, str] = {}
    parts = []
    for statement, text in _statements():
        if isinstance(statement, ast.Import):
            imports |= {alias.asname or alias.name: text for alias in statement.names}
        elif isinstance(statement, ast.ImportFrom):
            if not str(statement.module).startswith(runtime.__name__):
                imports |= {alias.name: f"from {statement.module}" for alias in statement.names}
        else:
            names = [node.id for node in ast.walk(statement) if isinstance(node, ast.Name)]
            own_name = getattr(statement, "name", None)
            parts.append(_Part(own_name or names[0], text, frozenset(names), own_name is not None))
    return imports, parts


def defined_names() -> list[str]:
    return [part.name for part in _parsed()[1]]


def imported_names() -> list[str]:
    return list(_parsed()[0])


def runtime_source() -> str:
    """All the parts as one module, for a package whose modules share them."""
    imports, (constants, *definitions) = needed_for(set(defined_names()), shared=False)
    head = "\n\n".join(['"""What the evaluators need at run time."""', imports, constants])
    return "\n\n\n".join([head, *definitions]) + "\n"


def needed_for(mentioned: set[str], *, shared: bool) -> tuple[str, list[str]]:
    """The import lines and the definitions for code that mentions these names."""
    parts = _parsed()[1]
    if shared:
        names = _in_import_order([part.name for part in parts if part.name in mentioned])
        listed = "".join(f"    {name},\n" for name in names)
        return f"{_imports(mentioned)}\n\nfrom ._runtime import (\n{listed})", []
    while grown := {n for p in parts if p.name in mentioned for n in p.mentions} - mentioned:
        mentioned = mentioned | grown
    used = [part for part in parts if part.name in mentioned]
    simple = "\n".join(part.text for part in used if not part.is_compound)
    return _imports(mentioned), [simple, *(part.text for part in used if part.is_compound)]


def _in_import_order(names: Sequence[str]) -> list[str]:
    """As isort has it: constants first, and the rest without regard to case."""
    return sorted(names, key=lambda name: (not name.isupper(), name.lower()))


def _imports(mentioned: set[str]) -> str:
    wanted = defaultdict(list)
    for name in mentioned.intersection(imported_names()):
        wanted[_parsed()[0][name]].append(name)
    numpy = "import numpy as np"
    whole = sorted(start for start in wanted if start.startswith("import") and start != numpy)
    listed = [
        f"{start} import {', '.join(_in_import_order(wanted[start]))}"
        for start in sorted(wanted)
        if start.startswith("from")
    ]
    return "\n".join([*whole, *listed, *(["", numpy] if numpy in wanted else [])])
