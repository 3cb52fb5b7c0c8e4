"""Assembles kernels into one Python module that imports only numpy and the standard library."""

from __future__ import annotations

import ast
import re
from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from pprint import pformat
from typing import Any

from gammakit.emit import runtime_parts
from gammakit.emit.blocked import BlockPrinter
from gammakit.emit.layout import INDENT, WIDTH, docstring, tuple_text, wrapped
from gammakit.emit.names import plain_word, unused
from gammakit.emit.printer import float_text
from gammakit.emit.scalar import DecimalPrinter, ScalarPrinter, decimal_text
from gammakit.kernel.control import Kernel
from gammakit.kernel.ir import Block, Function, Node, Table

# From 32768 floats up, numpy inspects the call stack to reuse temporaries, which costs more.
_LONGEST_BLOCK = 32256
_SCRATCH_FLOATS = 1_500_000


@dataclass(frozen=True)
class PublicFunction:
    """A function that users call. Its name and its kernel's parameters must be identifiers."""

    name: str
    kernel: Kernel
    docstring: str = ""
    defaults: Mapping[str, float] = field(default_factory=dict)


class _Definitions:
    """Prints each table and function once, when it is first referred to."""

    def __init__(self, public_names: Sequence[str]) -> None:
        self.tables: list[str] = []
        self.scalar_functions: list[str] = []
        self.block_functions: list[str] = []
        self._taken = {*public_names, *runtime_parts.defined_names()}
        self._names: dict[Hashable, str] = {}
        self._rows: dict[str, int] = {}

    def new_name(self, wanted: str) -> str:
        name = unused(f"_{plain_word(wanted)}", self._taken)
        self._taken.add(name)
        return name

    def table(self, table: Table, form: str) -> str:
        key = (table.entries, form)
        if key not in self._names:
            if form == "array":
                name, text = f"{table.name}_array", f"np.array({self.table(table, 'floats')})"
            else:
                spell = decimal_text if form == "decimals" else float_text
                name, text = table.name, tuple_text([*map(spell, table.entries)])
            self._names[key] = self.new_name(name.upper())
            self.tables.append("\n".join(wrapped(f"{self._names[key]} = {text}")))
        return self._names[key]

    def function(self, function: Function, *, blocked: bool) -> str:
        key, body = (function, blocked), function.body
        if key in self._names:
            return self._names[key]
        if blocked:
            self._names[key] = self.part(body.name, body, body.parameters)
        else:
            name = self._names[key] = self.new_name(body.name)
            printer = (DecimalPrinter if function.is_decimal else ScalarPrinter)(self, name)
            position = len(self.scalar_functions)  # callers stand above what they call
            text = printer.print_function(body, body.parameters, function.summary)
            self.scalar_functions.insert(position, text)
        return self._names[key]

    def part(self, name: str, block: Block, parameters: Sequence[Node]) -> str:
        words = plain_word(name).split("_")
        while len("_".join(words)) > 44:
            del words[len(words) // 2]
        stem = unused("_".join(words), {n[1:].removesuffix("_block") for n in self._rows})
        printer = BlockPrinter(self, self.new_name(f"{stem}_block"))
        self._rows[printer.name] = 0
        position = len(self.block_functions)
        self.block_functions.insert(position, printer.print_function(block, parameters, ""))
        self._rows[printer.name] = max(printer.most_rows - len(parameters), 2)
        return printer.name

    def rows(self, name: str) -> int:
        """The most rows that a block function holds at once, beyond its arguments."""
        return self._rows[name]


def _print_public(public: PublicFunction, definitions: _Definitions) -> tuple[str, str]:
    """The function that users call, and the line that joins it to its kernels."""
    function, parameters = public.kernel.function, public.kernel.parameters
    for name in (public.name, *parameters):
        if not name.isidentifier():
            raise ValueError(f"{name!r} is not an identifier")
    driver = definitions.new_name(public.name.upper())
    parts = [f'"{public.name}"', str(len(parameters)), str(len(function.body.outputs))]
    parts.append(definitions.function(function, blocked=False))
    for tier in function.tiers:
        name = definitions.function(tier, blocked=True)
        length = min(_LONGEST_BLOCK, _SCRATCH_FLOATS // definitions.rows(name) // 512 * 512)
        parts.append(f"({name}, {length})")
    declared = [
        f"{name}: Any = {public.defaults[name]!r}" if name in public.defaults else f"{name}: Any"
        for name in parameters
    ]
    lines = [
        *wrapped(f"def {public.name}({', '.join(declared)}, out: Any = None) -> Any:"),
        *(docstring(public.docstring, INDENT) if public.docstring else []),
        *wrapped(f"{INDENT}return {driver}({', '.join(parameters)}, out=out)"),
    ]
    return "\n".join(lines), "\n".join(wrapped(f"{driver} = _Elementwise({', '.join(parts)})"))


def _literal(name: str, content: Any) -> str:
    text = pformat(content, width=WIDTH - 8, sort_dicts=False)
    ast.literal_eval(text)  # data, never code
    if "\n" not in text and len(name + text) + 3 <= WIDTH:
        return f"{name} = {text}"
    return "\n".join([f"{name} = (", *(INDENT + line for line in text.split("\n")), ")"])


def print_module(
    text: str,
    functions: Sequence[PublicFunction],
    *,
    constants: Mapping[str, Any] | None = None,
    shared_runtime: bool = False,
) -> str:
    """The source of a module with this docstring. The same input gives the same bytes.

    With `shared_runtime`, it imports the helpers from `_runtime` in its own package.
    """
    names = [function.name for function in functions]
    definitions = _Definitions(names)
    publics, drivers = zip(*(_print_public(f, definitions) for f in functions), strict=True)
    kernels = [
        *_section("One value at a time: the code to read.", definitions.scalar_functions),
        *_section("The same operations on a block of elements.", definitions.block_functions),
        *_section("Derived coefficients.", ["\n".join(definitions.tables)]),
    ]
    mentioned = {"Any", *re.findall(r"(?<![\w.])\w+", "\n".join([*kernels, *drivers]))}
    imports, helpers = runtime_parts.needed_for(mentioned, shared=shared_runtime)
    exported = tuple_text([f'"{name}"' for name in sorted(names)])
    head = [
        "\n".join(docstring(text)),
        "from __future__ import annotations",
        imports,
        "\n".join(wrapped(f"__all__ = {exported}")),
        *(_literal(name, content) for name, content in (constants or {}).items()),
    ]
    support = _section("Broadcasting, blocking and other support.", helpers)
    return (
        "\n\n\n".join(["\n\n".join(head), *publics, *kernels, *support, "\n".join(drivers)]) + "\n"
    )


def _section(title: str, parts: Sequence[str]) -> list[str]:
    return [f"# {title}", *parts] if any(parts) else []


def compile_kernel(kernel: Kernel) -> Callable[..., Any]:
    """A kernel as a function of numbers and arrays, by way of its printed module."""
    namespace: dict[str, Any] = {}
    source = print_module(kernel.name, [PublicFunction("evaluate", kernel)])
    exec(compile(source, f"<{kernel.name}>", "exec"), namespace)
    return namespace["evaluate"]
