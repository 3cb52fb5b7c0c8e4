"""A formula, in any accepted form, as a SymPy expression with exact numbers."""

import numbers
from collections.abc import Iterable
from typing import Any

import sympy

from gammakit.exceptions import InputError, LimitError, ReadError, UnsupportedError
from gammakit.formula.limits import MAX_LENGTH, MAX_NESTING
from gammakit.formula.names import canonical_name
from gammakit.formula.operations import FUNCTIONS, require_real
from gammakit.formula.parser import parse

# One bracket in text is at most a sum, a product, a power and a call.
_DEEPEST_TREE = 4 * MAX_NESTING


def read(formula: Any) -> sympy.Expr:
    """Read plain text, LaTeX, Mathematica or Unicode; check a SymPy expression or a number.

    Text goes through a grammar, and is never run as code. Decimals are exact: 3.4 is 17/5.
    """
    if isinstance(formula, str):
        if len(formula) > MAX_LENGTH:
            raise LimitError(f"A formula may have at most {MAX_LENGTH:,} characters.")
        return parse(formula)
    if isinstance(formula, sympy.Expr):
        return _checked(formula)
    if isinstance(formula, numbers.Rational):
        return sympy.Rational(int(formula.numerator), int(formula.denominator))
    if isinstance(formula, numbers.Real):
        return parse(repr(float(formula)))
    raise ReadError(f"A formula is text or a SymPy expression, not {type(formula).__name__}.")


def read_in(formula: Any, symbols: Iterable[sympy.Symbol]) -> sympy.Expr:
    """Read a formula that belongs with another: where names match, it takes these symbols."""
    known = {canonical_name(symbol.name): symbol for symbol in symbols}
    expression = read(formula)
    return expression.xreplace(
        {s: known.get(canonical_name(s.name), s) for s in expression.free_symbols}
    )


def find_symbol(symbols: Iterable[sympy.Symbol], name: str | sympy.Symbol) -> sympy.Symbol:
    known = {canonical_name(symbol.name): symbol for symbol in symbols}
    if (wanted := canonical_name(str(name))) not in known:
        held = f"Its symbols are {', '.join(sorted(known))}." if known else "It is a constant."
        raise InputError(f"The formula has no symbol {wanted!r}. {held}")
    return known[wanted]


def name_list(names: Any) -> list[str]:
    """Names from "s,f", from one symbol, or from a list of either."""
    if isinstance(names, str):
        return names.replace(",", " ").split()
    if isinstance(names, sympy.Symbol):
        return [names.name]
    if isinstance(names, Iterable) and not isinstance(names, bytes):
        return [str(name) for name in names]
    raise InputError(f"Expected a name or a list of names, not {names!r}.")


def read_large(expression: sympy.Expr, large: Any) -> tuple[sympy.Symbol, ...]:
    """The variables that grow, each once."""
    names = name_list(large)
    if not names:
        raise InputError("Name at least one large variable.")
    return tuple(dict.fromkeys(find_symbol(expression.free_symbols, name) for name in names))


def _checked(expression: sympy.Expr) -> sympy.Expr:
    parts = _parts(expression)
    for part in parts:
        _require_supported(part)
    exact = {part: parse(_decimal(part)) for part in parts if part.is_Float}
    # Symbols are matched by name, so two that differ only in assumptions are one.
    by_name: dict[str, sympy.Symbol] = {}
    for symbol in sorted(expression.free_symbols, key=lambda s: sorted(s.assumptions0.items())):
        exact[symbol] = by_name.setdefault(symbol.name, symbol)
    return require_real(expression.xreplace({a: b for a, b in exact.items() if a is not b}))


def _parts(expression: sympy.Expr) -> set[sympy.Basic]:
    """Level by level, because recursion would overflow on the input that this refuses."""
    parts: set[sympy.Basic] = set()
    levels = [[expression]]
    while levels[-1]:
        if len(levels) > _DEEPEST_TREE:
            raise LimitError(f"A formula may be nested at most {MAX_NESTING} deep.")
        levels.append(list({id(a): a for part in levels[-1] for a in part.args}.values()))
    return parts.union(*levels)


def _require_supported(part: sympy.Basic) -> None:
    name = type(part).__name__
    is_known = part.is_Function and name.lower() in FUNCTIONS and hasattr(sympy, name)
    if is_known and type(part) is getattr(sympy, name):
        return
    if not (part.is_Add or part.is_Mul or part.is_Pow or (part.is_Atom and part.is_commutative)):
        raise UnsupportedError(f"The function {name} is not supported.")


def _decimal(number: sympy.Float) -> str:
    """The digits that were typed, as far as they can be told."""
    return repr(float(number)) if sympy.Float(float(number)) == number else str(number)
