"""Traced values: arithmetic on them records IR in place of computing."""

from __future__ import annotations

import math
import operator
import sys
from collections.abc import Callable, Sequence
from fractions import Fraction
from types import FrameType
from typing import Any

from gammakit.kernel import scope
from gammakit.kernel.ir import COMPARISONS, LOGIC, Constant, Node, Table

_FOLDED: dict[str, Callable[..., float]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "negate": operator.neg,
    "abs": abs,
    "<": operator.lt,
    "<=": operator.le,
    "==": operator.eq,
    "!=": operator.ne,
    "not": operator.not_,
}
_NAMING_DEPTH = 16

# In a module that sets this, variables are too generic to lend their names to printed values.
NAMES_NO_VALUES = True


def exact(number: Any) -> Constant:
    """An int, float, Fraction, mpmath number or SymPy rational, with nothing rounded away."""
    if isinstance(number, float) and not math.isfinite(number):
        return number
    if hasattr(number, "p") and hasattr(number, "q"):
        return Fraction(int(number.p), int(number.q))
    if hasattr(number, "_mpf_"):
        sign, mantissa, exponent, _ = number._mpf_
        return (-1) ** sign * int(mantissa) * Fraction(2) ** int(exponent)
    return Fraction(number)


def _binary(op: str, *, swap: bool = False) -> Callable[[Value, Any], Value]:
    def method(self: Value, other: Any) -> Value:
        if hasattr(other, "hi"):  # a double-double operand takes over
            return NotImplemented
        return apply(op, other, self) if swap else apply(op, self, other)

    return method


class Value:
    """One float, or one truth value, for each element."""

    __slots__ = ("node",)

    def __init__(self, node: Node) -> None:
        self.node = node

    def named(self, name: str) -> Value:
        """Choose the name in the printed code. By default it is that of the Python variable."""
        if self.node.op not in ("parameter", "constant"):
            self.node.name = name
        if self.node.op == "negate" and self.node.operands[0].name is None:
            # A sum may absorb the sign, and then only the operand is printed.
            Value(self.node.operands[0]).named(f"subtracted_{name.removeprefix('negative_')}")
        return self

    def is_constant(self, number: float) -> bool:
        return self.node.op == "constant" and self.node.detail == number

    __add__, __radd__ = _binary("+"), _binary("+", swap=True)
    __sub__, __rsub__ = _binary("-"), _binary("-", swap=True)
    __mul__, __rmul__ = _binary("*"), _binary("*", swap=True)
    __truediv__, __rtruediv__ = _binary("/"), _binary("/", swap=True)
    __lt__, __gt__ = _binary("<"), _binary("<", swap=True)
    __le__, __ge__ = _binary("<="), _binary("<=", swap=True)
    __and__, __or__ = _binary("and"), _binary("or")

    def __eq__(self, other: object) -> Value:  # type: ignore[override]
        return apply("==", self, other)

    def __ne__(self, other: object) -> Value:  # type: ignore[override]
        return apply("!=", self, other)

    def __neg__(self) -> Value:
        return apply("negate", self)

    def __abs__(self) -> Value:
        return apply("abs", self)

    def __invert__(self) -> Value:
        return apply("not", self)

    def __pow__(self, exponent: Any) -> Value:
        """A small whole power is a product. Any other is the library's `pow`."""
        if isinstance(exponent, int) and 1 <= exponent <= 8:
            return whole_power(self, exponent)
        return apply("pow", self, exponent)

    def __bool__(self) -> bool:
        raise TypeError("a traced value has no truth yet: use select or branch, and & | ~")


def whole_power(base: Any, exponent: int) -> Any:
    """base^exponent by squaring, for exponent >= 1 and any type that multiplies."""
    if exponent == 1:
        return base
    root = whole_power(base, exponent // 2)
    return root * root * base if exponent % 2 else root * root


def lift(operand: Any) -> Value:
    """A traced value as it is; a number as a constant, which is rounded once, when printed."""
    if isinstance(operand, Value):
        if operand.node.name is None and operand.node.op != "constant":
            _name_after_variable(operand.node)
        return operand
    return Value(Node("constant", detail=exact(operand), is_truth=isinstance(operand, bool)))


def _name_after_variable(node: Node) -> None:
    """Take the name of the outermost nearby Python variable that holds this value."""
    frame: FrameType | None = sys._getframe(1)
    for _ in range(_NAMING_DEPTH):
        if frame is None or frame.f_code.co_name == "_trace_function":
            return
        is_plumbing = frame.f_globals.get("NAMES_NO_VALUES") or frame.f_code.co_name[:2] == "__"
        if not is_plumbing:
            node.name = _variable_holding(node, frame.f_locals) or node.name
        frame = frame.f_back


def _variable_holding(node: Node, variables: dict[str, Any]) -> str | None:
    for name, held in variables.items():
        if type(held) is Value and held.node is node and name != "condition":  # which says nothing
            return name
        if type(held).__name__ == "Wide":
            if held.hi.node is node:
                return name
            if held.lo.node is node:
                return f"{name}_lo"
    return None


def apply(op: str, *operands: Any, detail: Any = None) -> Value:
    values = [lift(operand) for operand in operands]
    simpler = _simplified(op, values)
    if simpler is not None:
        return simpler
    is_truth = op in COMPARISONS or op in LOGIC or (op == "select" and values[1].node.is_truth)
    node = Node(op, tuple(value.node for value in values), detail, is_truth)
    return Value(scope.current().append(node))


def _simplified(op: str, values: list[Value]) -> Value | None:
    """Only rewrites that give the same float."""
    first, last = values[0], values[-1]
    if op in ("+", "-", "or") and last.is_constant(0):
        return first
    if op in ("*", "/", "and") and last.is_constant(1):
        return first
    if (op in ("+", "or") and first.is_constant(0)) or (
        op in ("*", "and") and first.is_constant(1)
    ):
        return last
    if op in ("==", "<=", "!=") and first.node is last.node and first.node.op != "constant":
        return apply("is_nan", first) if op == "!=" else ~apply("is_nan", first)
    if op == "not" and first.node.op == "not":
        return Value(first.node.operands[0])
    if op == "not" and first.node.op in ("==", "!="):
        return apply("!=" if first.node.op == "==" else "==", *map(Value, first.node.operands))
    if op == "select" and values[1].node.is_truth and last.is_constant(False):
        return first & values[1]
    if op == "select" and first.node.op == "constant":
        return values[1] if first.node.detail else last
    if op == "select" and _is_same(values[1], last):
        return last
    if op in ("and", "or") and any(value.is_constant(op == "or") for value in values):
        return lift(op == "or")
    constants = [value.node.detail for value in values if value.node.op == "constant"]
    if op in _FOLDED and len(constants) == len(values):
        is_decimal = scope.current().is_decimal
        return lift(_FOLDED[op](*(constants if is_decimal else map(float, constants))))
    if op in ("*", "/") and last.is_constant(-1):
        return -first
    if (op == "*" and first.is_constant(-1)) or (op == "-" and first.is_constant(0)):
        return -last
    if op in ("+", "-") and last.node.op == "negate":
        return apply("-" if op == "+" else "+", first, Value(last.node.operands[0]))
    if op in ("+", "-") and last.node.op == "constant" and last.node.detail < 0:
        return apply("-" if op == "+" else "+", first, -last.node.detail)
    if op in ("+", "-", "*", "/") and first.node.op == "negate":
        inner = Value(first.node.operands[0])
        return last - inner if op == "+" else -apply("+" if op == "-" else op, inner, last)
    if op in ("*", "/") and last.node.op == "negate":
        return -apply(op, first, Value(last.node.operands[0]))
    if op in ("negate", "abs") and first.node.op == "negate":
        inner = Value(first.node.operands[0])
        return inner if op == "negate" else abs(inner)
    if op == "/" and is_power_of_two(last):
        return first * (1 / last.node.detail)
    return None


def _is_same(a: Value, b: Value) -> bool:
    return a.node is b.node or (a.node.op == "constant" and b.is_constant(a.node.detail))


def is_power_of_two(value: Value) -> bool:
    if value.node.op != "constant" or not isinstance(value.node.detail, Fraction):
        return False
    size = abs(value.node.detail)
    return (size.numerator * size.denominator).bit_count() == 1 and 1e-300 < size < 1e300


def _function(op: str, meaning: str = "") -> Callable[..., Value]:
    def traced(*operands: Any) -> Value:
        return apply(op, *operands)

    traced.__name__, traced.__doc__ = op, meaning
    return traced


sqrt = _function("sqrt")
exp = _function("exp")
expm1 = _function("expm1")
log = _function("log")
log1p = _function("log1p")
rough_log2 = _function("rough_log2", "log2 of a normal float, to within 0.05, at a low cost.")
sin = _function("sin")
cos = _function("cos")
floor = _function("floor")
rint = _function("rint")
copysign = _function("copysign")
minimum = _function("minimum", "The smaller of two values. Do not rely on it to pass NaN on.")
maximum = _function("maximum", "The larger of two values. Do not rely on it to pass NaN on.")
select = _function("select", "select(condition, if_true, if_false). Both sides are computed.")
least = _function("least", "The smallest value in the block, so a branch on it gathers nothing.")
greatest = _function("greatest", "The largest value in the block.")

is_scalar = _function("is_scalar", "Whether a whole array shares this value. Arrays only.")
length = _function("length", "The block's length, or 1 if it shares this value. Arrays only.")


def clamped(x: Value, low: Any, high: Any) -> Value:
    return minimum(maximum(x, low), high)


def polynomial(x: Value, coefficients: Sequence[Any], name: str = "polynomial") -> Value:
    """Σ coefficients[k]·x^k by Horner's rule. Long constant ones are printed as a named table."""
    if len(coefficients) > 3 and not any(isinstance(c, Value) for c in coefficients):
        highest_first = tuple(exact(c) for c in reversed(coefficients))
        return apply("polynomial", x, detail=Table(name, highest_first))
    partial = [lift(coefficients[-1])]  # in a list, so that no step is named after it
    for index in reversed(range(len(coefficients) - 1)):
        partial.append(partial[-1] * x + coefficients[index])
    return partial[-1]


def lookup(entries: Sequence[Any], index: Value, name: str) -> Value:
    """entries[index], for a whole-number index that is in range."""
    return apply("lookup", apply("index", index), detail=Table(name, tuple(map(exact, entries))))


def all_of(conditions: Sequence[Value]) -> Value:
    combined = [lift(True)]
    for index in range(len(conditions)):
        combined.append(combined[-1] & conditions[index])
    return combined[-1]


def note(comment: str) -> None:
    """Put a comment above the next operation in the printed code."""
    scope.current().comment = comment
