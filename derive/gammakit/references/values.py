"""The value of a formula at a point, right to the digits asked for."""

import math
import numbers
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any

import flint
import mpmath
import sympy
from flint import arb, fmpq
from mpmath import libmp

from gammakit.exceptions import InputError, LimitError, UnsupportedError
from gammakit.formula.gamma_form import in_gammas
from gammakit.formula.names import canonical_name
from gammakit.formula.points import bind_point
from gammakit.formula.product import exponentiate, is_log_sum
from gammakit.formula.reader import read
from gammakit.references.balls import (
    NoValue,
    Pole,
    Product,
    Scope,
    compile_node,
)

MAX_DIGITS = 10_000
_MOST_CANCELLED_BITS = 2**16
_GUARD_BITS = 16
_SWEEP_BITS = 110
_BELOW_FLOATS = arb(2) ** -1200


def reference(
    formula: Any, point: Mapping[Any, Any], *, digits: int = 50, log: bool = False
) -> mpmath.mpf:
    """The formula's value, or log|formula|, with `digits` correct digits.

    A float in `point` stands for its exact binary value, and text such as "0.1" for its decimal
    one. A pole, or a value that is not real, is refused.
    """
    expression = read(formula)
    bits = _bits_for(digits)
    values = bind_point(expression.free_symbols, point)
    inputs = {symbol: compile_node(in_gammas(value)) for symbol, value in values.items()}
    target = _Target(expression, log)
    zero_bits = _bits_to_trust_a_zero(expression, values, bits)
    for precision in _precisions(bits, bits + 64):
        try:
            with flint.ctx.workprec(precision):
                exact = {symbol: node(Scope({})) for symbol, node in inputs.items()}
                scope = Scope(exact, faintest=0)
                ball = target(scope)
        except NoValue as cause:
            raise InputError(f"The formula has no value at this point: {cause}.") from None
        if ball is None:
            return mpmath.ninf
        if _is_accurate(ball, bits):
            return _rounded(ball, bits)
        is_past_doubt = precision >= zero_bits + 2 * (scope.faintest or 0)
        if is_past_doubt and ball.is_finite() and ball.contains(0):
            return mpmath.mpf(0)
    if log and reference(expression, point, digits=digits) == 0:
        return mpmath.ninf
    raise LimitError(
        f"The value here needs more than {libmp.prec_to_dps(precision):,} digits of work."
    )


def compile_reference(
    formula: Any, arguments: Sequence[str | sympy.Symbol], *, log: bool = False
) -> Callable[..., mpmath.mpf]:
    """A quick function of floats, for judging float64 results.

    It is right to 30 digits, or to within 2^-1200. It gives inf at a pole, and nan where there
    is no real value or an input is not finite.
    """
    expression = read(formula)
    names = [canonical_name(str(argument)) for argument in arguments]
    bind_point(expression.free_symbols, dict.fromkeys(names, 0))  # refuses a missing name
    places = {s: names.index(canonical_name(s.name)) for s in expression.free_symbols}
    target = _Target(expression, log)

    def value(*floats: float) -> mpmath.mpf:
        if not all(map(math.isfinite, floats)):
            return mpmath.nan
        scope = Scope({s: fmpq(*float(floats[n]).as_integer_ratio()) for s, n in places.items()})
        # log Γ(x) has as many bits before its point as x has, and they may all cancel.
        size = max(math.frexp(x)[1] for x in (1.0, *floats))
        try:
            return _for_floats(target, scope, _SWEEP_BITS + size + 48)
        except NoValue as cause:
            return mpmath.inf if target.is_infinite(cause) else mpmath.nan

    return value


class _Target:
    """A formula or its logarithm. A call gives a ball, or None for minus infinity."""

    def __init__(self, expression: sympy.Expr, log: bool) -> None:
        self._log = log
        self._root = Product(in_gammas(expression))
        self._antilog = None if log else _antilog(expression)

    def __call__(self, scope: Scope) -> arb | None:
        try:
            value = self._root.log_size(scope) if self._log else self._root(scope)
        except Pole:
            if self._antilog is None:
                raise
            value = self._antilog.log_size(scope)
        return None if value is None else arb(value)

    def is_infinite(self, cause: NoValue) -> bool:
        """A pole inside a sum or a call need not make the whole infinite."""
        origin = cause.origin if isinstance(cause, Pole) else None
        return origin is not None and origin in (self._root, self._antilog)


def _antilog(expression: sympy.Expr) -> Product | None:
    """In a sum of logarithms, poles cancel and 0·log 0 is 0, just as in the product."""
    if not is_log_sum(expression):
        return None
    try:
        return Product(exponentiate(expression).as_expr())
    except UnsupportedError:
        return None


def _for_floats(target: _Target, scope: Scope, start: int) -> mpmath.mpf:
    for precision in _precisions(_SWEEP_BITS, start):
        with flint.ctx.workprec(precision):
            ball = target(scope)
            if ball is None:
                return mpmath.ninf
            if _is_accurate(ball, _SWEEP_BITS):
                return _rounded(ball, _SWEEP_BITS)
            if ball.rad() < _BELOW_FLOATS:
                return mpmath.mpf(0) if ball.contains(0) else _rounded(ball, _SWEEP_BITS)
    return mpmath.nan


def _bits_for(digits: Any) -> int:
    if not isinstance(digits, numbers.Integral) or int(digits) < 1:
        raise InputError(f"digits must be a positive whole number, not {digits!r}.")
    if int(digits) > MAX_DIGITS:
        raise LimitError(f"A value may have at most {MAX_DIGITS:,} digits.")
    return int(libmp.dps_to_prec(int(digits))) + 8


def _precisions(bits: int, start: int) -> Iterator[int]:
    last = bits + _MOST_CANCELLED_BITS
    while start < last:
        yield start
        start *= 2
    yield last


def _bits_to_trust_a_zero(
    expression: sympy.Expr, values: Mapping[sympy.Symbol, sympy.Expr], bits: int
) -> int:
    """No ball proves a zero. Each term of a sum can cancel one more order of a small input."""
    numbers_used = expression.atoms(sympy.Rational).union(
        *(value.atoms(sympy.Rational) for value in values.values())
    )
    input_bits = max(
        (int(n.p).bit_length() + int(n.q).bit_length() for n in numbers_used), default=0
    )
    terms = max((len(part.args) for part in expression.atoms(sympy.Add, sympy.Mul)), default=0)
    return 4096 + bits + (terms + 4) * input_bits


def _is_accurate(ball: arb, bits: int) -> bool:
    return bool(ball.is_finite() and ball.rel_accuracy_bits() >= bits + _GUARD_BITS)


def _rounded(ball: arb, bits: int) -> mpmath.mpf:
    """The result keeps its digits whatever mpmath's own precision is."""
    mantissa, exponent = ball.mid().man_exp()
    return mpmath.mp.make_mpf(libmp.from_man_exp(int(mantissa), int(exponent), bits, "n"))
