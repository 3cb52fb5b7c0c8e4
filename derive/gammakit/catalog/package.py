"""The text of each file of `gammafast`. It depends on the catalog and the record alone."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from importlib.resources import files

from gammakit.catalog.entry import Built, Entry
from gammakit.catalog.record import Measured, Record
from gammakit.emit.module import PublicFunction, print_module
from gammakit.emit.runtime_parts import runtime_source
from gammakit.files import digest

_MADE_BY = "Written by `make generate`. Do not edit."
SUPPORT = ("__init__.py", "_runtime.py", "py.typed")

_INDEX = '''\
"""Accurate, fast evaluators for ratios of gamma functions and the distributions made of them.

Each behaves like a ufunc, and gives NaN outside its domain.

{made_by}
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

# A function's module is loaded on its first use, so importing the package costs next to nothing.
_HOMES = {{
{homes}
}}

__all__ = [
{names}
]

if TYPE_CHECKING:
{imports}
else:

    def __getattr__(name: str) -> Any:
        if name not in _HOMES:
            raise AttributeError(f"module {{__name__!r}} has no attribute {{name!r}}")
        globals()[name] = getattr(import_module(_HOMES[name], __name__), name)
        return globals()[name]


def __dir__() -> list[str]:
    return list(__all__)
'''


def file_name(entry: Entry) -> str:
    return f"_{entry.module}.py"


def installed_source(entry: Entry) -> str:
    return files("gammafast").joinpath(file_name(entry)).read_text(encoding="utf-8")


def code_digest(source: str) -> str:
    """Of the code alone, since the docstrings quote measurements that were made on that code."""
    return digest(re.sub(r'""".*?"""', "", source, flags=re.DOTALL))


def by_file(entries: Iterable[Entry]) -> dict[str, list[Entry]]:
    groups = defaultdict(list)
    for entry in entries:
        groups[file_name(entry)].append(entry)
    return dict(groups)


def module_source(entries: Sequence[Entry], record: Record) -> str:
    """The record is quoted only where it was measured on this very code."""
    built = [entry.build() for entry in entries]

    def printed(code: str) -> str:
        functions = [
            PublicFunction(
                entry.name,
                part.kernel,
                _docstring(entry, part, record.current(entry.name, code)),
                entry.defaults,
            )
            for entry, part in zip(entries, built, strict=True)
        ]
        heading = f"{', '.join(entry.name for entry in entries)}.\n\n{_MADE_BY}"
        return print_module(heading, functions, shared_runtime=True)

    return printed(code_digest(printed("")))


def _docstring(entry: Entry, built: Built, measured: Measured | None) -> str:
    lines = [entry.summary, "", f"Domain: {entry.domain}.", f"Contract: {entry.contract}."]
    lines += built.truncation
    if measured:
        lines.append(
            f"Total, measured: worst {measured.worst:g} eps at {measured.at}; "
            f"median {measured.median:g}; {measured.points} points."
        )
    return "\n".join(lines)


def support_files(modules: Mapping[str, str]) -> dict[str, str]:
    """The index of these modules, and what they share."""
    exports = {
        name.removesuffix(".py"): sorted(re.findall(r"^def ([a-z]\w*)\(", source, re.MULTILINE))
        for name, source in sorted(modules.items())
    }
    homes = sorted((name, module) for module, names in exports.items() for name in names)
    index = _INDEX.format(
        made_by=_MADE_BY,
        homes="\n".join(f'    "{name}": ".{module}",' for name, module in homes),
        names="\n".join(f'    "{name}",' for name, _ in homes),
        imports="\n".join(_import(module, names) for module, names in exports.items()),
    )
    return dict(zip(SUPPORT, (index, f"# {_MADE_BY}\n{runtime_source()}", ""), strict=True))


def _import(module: str, names: Sequence[str]) -> str:
    if len(names) == 1:
        return f"    from .{module} import {names[0]}"
    listed = "".join(f"        {name},\n" for name in names)
    return f"    from .{module} import (\n{listed}    )"
