"""Names in generated code: the module's tables and functions, and each function's variables."""

import builtins
import keyword
import re
import unicodedata
from collections.abc import Container
from itertools import count

from gammakit.kernel.ir import Node

# The last three are those that linters take for digits.
_RESERVED = frozenset({*dir(builtins), *keyword.kwlist, "np", "math", "Decimal", "l", "O", "I"})
_RESULTS = {
    **dict.fromkeys(("+", "two_sum", "wide_add"), "total"),
    **dict.fromkeys(("-", "two_difference"), "difference"),
    **dict.fromkeys(("*", "two_product", "wide_multiply"), "product"),
    **dict.fromkeys(("/", "wide_divide"), "quotient"),
    **dict.fromkeys(("sqrt", "wide_sqrt"), "root"),
    **dict.fromkeys(("pow", "exp", "wide_exp"), "power"),
    **dict.fromkeys(("log", "log1p", "wide_log", "wide_log1p"), "logarithm"),
    "index": "place",
    "minimum": "smaller",
    "maximum": "larger",
    "copysign": "signed",
    "select": "chosen",
    "branch": "outcome",
    "abs": "size",
    "and": "all_hold",
    "or": "one_holds",
}
# From the names of the operands, with the first of these that does not start with a number.
_PHRASES = {
    "<": ("{0}_below_{1}", "{1}_above_{0}"),
    "<=": ("{0}_at_most_{1}", "{1}_at_least_{0}"),
    "==": ("{0}_is_{1}",),
    "!=": ("{0}_is_not_{1}",),
    "is_nan": ("{0}_is_nan",),
    "abs": ("abs_{0}",),
    "maximum": ("max_{0}_{1}",),
    "minimum": ("min_{0}_{1}",),
}
_LONGEST_PHRASE = 28


def unused(wanted: str, taken: Container[str]) -> str:
    numbered = (f"{wanted}_{number}" for number in count(2))
    return wanted if wanted not in taken else next(n for n in numbered if n not in taken)


def plain_word(text: str) -> str:
    """Text as an ASCII identifier: α becomes alpha, and any other sign an underscore."""
    spelt = (c if c.isascii() else unicodedata.name(c, "_").split()[-1].lower() for c in text)
    word = re.sub(r"[^A-Za-z0-9]+", "_", "".join(spelt)).strip("_")
    return word if word[:1].isalpha() else f"value_{word}".rstrip("_")


def default_names(node: Node, variables: "Variables") -> list[str]:
    """For the values of an operation, where the kernel gave them no names."""
    if node.op in ("call", "once"):
        name = _RESULTS.get(node.detail.body.name, node.detail.body.name)
        is_pair = len(node.results) == 2 and node.detail.body.name.startswith(("two_", "wide_"))
        return [name, f"{name}_lo"] if is_pair else [name] * len(node.results)
    if node.op in ("polynomial", "lookup"):
        return [node.detail.name]
    if node.op == "swap":
        return ["first", "second"]
    if node.op == "frexp":
        return ["mantissa", "exponent"]
    if node.op == "*" and node.operands[0] is node.operands[1]:
        return [f"{node.operands[0].name or ''}_square"]
    if phrase := _phrase(node, variables):
        return [phrase]
    return [_RESULTS.get(node.op, "holds" if node.is_truth else "part")] * len(node.defines())


def _phrase(node: Node, variables: "Variables") -> str | None:
    """Such as a_below_1, if every operand is a variable or a count."""
    words = [variables[o] if o in variables else _count(o) for o in node.operands]
    phrases = (template.format(*words) for template in _PHRASES.get(node.op, ()) if all(words))
    return next((p for p in phrases if p.isidentifier() and len(p) <= _LONGEST_PHRASE), None)


def _count(node: Node) -> str:
    is_count = node.op == "constant" and 0 <= node.detail < 10**5 and node.detail % 1 == 0
    return str(int(node.detail)) if is_count else ""


class Variables:
    """Gives each live value of one function a name, and reuses it when the value is dead."""

    def __init__(self) -> None:
        self._names: dict[Node, str] = {}
        self._held: set[str] = set()
        self._types: dict[str, str] = {}

    def __getitem__(self, node: Node) -> str:
        return self._names[node]

    def __contains__(self, node: Node) -> bool:
        return node in self._names

    def __len__(self) -> int:
        return len(self._held)

    def claim(self, node: Node, default: str | None = None) -> str:
        wanted = plain_word(node.name or default or ("holds" if node.is_truth else "part"))
        wanted += "_" if wanted in _RESERVED else ""
        # A name keeps one type throughout, for type checkers.
        kind = "bool" if node.is_truth else "int" if node.op == "index" else "float"
        name = unused(wanted, self._held | {n for n, k in self._types.items() if k != kind})
        self._names[node] = name
        self._held.add(name)
        self._types[name] = kind
        return name

    def alias(self, node: Node, text: str) -> None:
        """Print the value as this text, which some other value owns."""
        self._names[node] = text

    def release(self, node: Node) -> str:
        name = self._names.pop(node)
        self._held.discard(name)
        return name
