"""Values for a formula's symbols, kept exact."""

import numbers
import re
from collections.abc import Iterable, Mapping
from decimal import Decimal
from typing import Any

import mpmath
import sympy

from gammakit.exceptions import InputError, ReadError
from gammakit.formula.limits import require_digits
from gammakit.formula.names import canonical_name
from gammakit.formula.reader import read

_BEFORE_ASSIGNMENT = re.compile(r"[,;](?=[^,;=]*=)")


def read_point(text: str) -> dict[str, sympy.Expr]:
    """The values in text such as "x=1e15, a=1/2"."""
    point = {}
    for assignment in _BEFORE_ASSIGNMENT.split(text):
        typed, equals, value = assignment.partition("=")
        name = canonical_name(typed)
        if not (name and equals and value.strip()):
            raise ReadError(f"Cannot read {assignment.strip()!r}. Write values as x=100,a=1/2.")
        if name in point:
            raise InputError(f"{name} is given two values.")
        point[name] = exact_number(value.strip())
    return point


def exact_number(value: Any) -> sympy.Expr:
    """A real constant. A float stands for its binary value, and text for its decimal one."""
    if isinstance(value, numbers.Rational):
        return sympy.Rational(int(value.numerator), int(value.denominator))
    if isinstance(value, mpmath.mpf | sympy.Float):
        return _binary_value(value)
    if isinstance(value, numbers.Real | Decimal) and hasattr(value, "as_integer_ratio"):
        try:
            return sympy.Rational(*value.as_integer_ratio())
        except (OverflowError, ValueError):
            raise InputError(f"{value} is not a finite number.") from None
    number = read(value) if isinstance(value, str | sympy.Expr) else None
    if number is None or not number.is_number:
        raise InputError(f"{value!r} is not a real number.")
    return number


def _binary_value(value: Any) -> sympy.Rational:
    if not mpmath.isfinite(value):
        raise InputError(f"{value} is not a finite number.")
    negative, mantissa, exponent, _ = value._mpf_
    require_digits(abs(exponent) * 0.3)
    return sympy.Integer(int(-mantissa if negative else mantissa)) * sympy.Integer(2) ** exponent


def bind_point(
    symbols: Iterable[sympy.Symbol], point: Mapping[Any, Any]
) -> dict[sympy.Symbol, sympy.Expr]:
    """An exact value for each symbol. The point may hold other names too."""
    if not isinstance(point, Mapping):
        raise InputError("A point maps names to numbers, such as {'x': 100}.")
    values = {canonical_name(str(name)): value for name, value in point.items()}
    names = {symbol: canonical_name(symbol.name) for symbol in sorted(symbols, key=str)}
    for constant in sorted({"e", "pi"} & values.keys() - set(names.values())):
        raise InputError(f"{constant} is a constant and takes no value. Use another name.")
    if missing := [name for name in names.values() if name not in values]:
        raise InputError(f"No value is given for {', '.join(missing)}.")
    return {symbol: exact_number(values[name]) for symbol, name in names.items()}
