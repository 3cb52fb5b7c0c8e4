"""Picks out of `runtime.py` the definitions and imports that a generated module uses."""

import ast
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from itertools import pairwise


@dataclass(frozen=True)
class _Part:
    name: str
    text: str  # with the comments above it
    mentions: frozenset[str]
    is_compound: bool


def runtime_source() -> str:
    return files("gammakit.emit").joinpath("runtime.py").read_text(encoding="utf-8")


@cache
def _parsed() -> tuple[list[ast.Import | ast.ImportFrom], list[_Part]]:
    source = runtime_source()
    lines, statements = source.split("\n"), ast.parse(source).body
    imports, parts = [], []
    for previous, statement in pairwise(statements):
        if isinstance(statement, ast.Import | ast.ImportFrom):
            imports.append(statement)
            continue
        names = [node.id for node in ast.walk(statement) if isinstance(node, ast.Name)]
        text = "\n".join(lines[previous.end_lineno : statement.end_lineno]).strip("\n")
        own_name = getattr(statement, "name", None)
        parts.append(_Part(own_name or names[0], text, frozenset(names), own_name is not None))
    return imports, parts


def defined_names() -> list[str]:
    return [part.name for part in _parsed()[1]]


def needed_for(mentioned: set[str], *, shared: bool) -> tuple[str, list[str]]:
    """The import lines and the definitions for code that mentions these names."""
    parts = _parsed()[1]
    if shared:
        names = sorted((p.name for p in parts if p.name in mentioned), key=_import_order)
        listed = "".join(f"    {name},\n" for name in names)
        return f"{_imports(mentioned)}\n\nfrom ._runtime import (\n{listed})", []
    while grown := {n for p in parts if p.name in mentioned for n in p.mentions} - mentioned:
        mentioned = mentioned | grown
    used = [part for part in parts if part.name in mentioned]
    simple = "\n".join(part.text for part in used if not part.is_compound)
    return _imports(mentioned), [simple, *(part.text for part in used if part.is_compound)]


def _import_order(name: str) -> tuple[int, str]:
    """As isort has it: constants first, and the rest without regard to case."""
    return not name.isupper(), name.lower()


def _imports(mentioned: set[str]) -> str:
    lines = []
    for statement in _parsed()[0]:
        names = [alias for alias in statement.names if (alias.asname or alias.name) in mentioned]
        if names and isinstance(statement, ast.ImportFrom):
            lines.append(f"from {statement.module} import {', '.join(a.name for a in names)}")
        elif names:
            lines.append("\n" * (names[0].name == "numpy") + ast.unparse(statement))
    return "\n".join(lines)
