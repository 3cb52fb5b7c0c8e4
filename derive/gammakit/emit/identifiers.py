"""Users' names as Python identifiers, so that no name can become code in a generated file."""

import builtins
import keyword
import re
import sys
from collections.abc import Sequence

from gammakit.emit.names import plain_word, unused
from gammakit.emit.runtime_parts import defined_names, imported_names
from gammakit.exceptions import InputError
from gammakit.formula.names import canonical_name

LONGEST_NAME = 40
_IN_EVERY_MODULE = frozenset(
    {*dir(builtins), *defined_names(), *imported_names(), "annotations", "SPECIFICATION"}
)
_IMPORTED_NEARBY = frozenset({*sys.stdlib_module_names, "numpy", "pytest", "conftest"})


def function_name(name: object) -> str:
    """The name, with Greek letters spelled out. Anything but an identifier is refused."""
    spelled = canonical_name(name) if isinstance(name, str) and name.isidentifier() else ""
    if not re.fullmatch(r"[A-Za-z][A-Za-z0-9_]*", spelled):
        raise InputError(
            f"{name!r:.60} cannot name a function. "
            "Start with a letter, and use only letters, digits and underscores."
        )
    if len(spelled) > LONGEST_NAME:
        raise InputError(f"A function's name may have at most {LONGEST_NAME} characters.")
    if keyword.iskeyword(spelled) or spelled in _IN_EVERY_MODULE:
        raise InputError(f"The name {spelled} is taken in Python. Try {spelled}_value.")
    return spelled


def require_module_name(name: str) -> None:
    if name in _IMPORTED_NEARBY:
        raise InputError(f"A file {name}.py would hide the module {name}. Choose another name.")


def symbol_words(names: Sequence[str]) -> list[str]:
    """Distinct ASCII words for the symbols, as near to their own names as they can be."""
    words: list[str] = []
    for name in map(canonical_name, names):
        word = name if re.fullmatch(r"[A-Za-z][A-Za-z0-9_]*", name) else plain_word(name)
        words.append(unused(word[:LONGEST_NAME], words))
    return words


def parameter_names(words: Sequence[str]) -> list[str]:
    """The words, with an underscore after those that a parameter cannot have: lambda_, out_."""
    names: list[str] = []
    for word in words:
        # Linters take l, I and O for digits.
        is_taken = keyword.iskeyword(word) or word in ("out", "l", "I", "O")
        names.append(unused(f"{word}_", {*words, *names}) if is_taken else word)
    return names
