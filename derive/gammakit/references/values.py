"""The value of a formula at a point, right to the digits asked for.

Ball arithmetic finds the precision. mpmath supplies the value, and the ball certifies it.
"""

import math
import numbers
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

import flint
import mpmath
import sympy
from flint import arb, fmpq, fmpz
from mpmath import libmp

from gammakit.exceptions import InputError, LimitError, UnsupportedError, VerificationError
from gammakit.formula.gamma_form import in_gammas
from gammakit.formula.names import canonical_name
from gammakit.formula.points import bind_point
from gammakit.formula.product import exponentiate, is_log_sum
from gammakit.formula.reader import read
from gammakit.references.rounded import OutOfReach, Rounded
from gammakit.references.steps import NoValue, Number, Pole, Real
from gammakit.references.walk import Product, Scope, compile_node

MAX_DIGITS = 10_000
_MOST_CANCELLED_BITS = 2**16
_GUARD_BITS = 16
_SWEEP_BITS = 110
_BELOW_FLOATS = arb(2) ** -1200
# Past this, one gamma function takes mpmath from several seconds to minutes.
_MOST_MPMATH_BITS = 12_000

_Supplier = Callable[[Callable[[], Any], arb, int], mpmath.mpf]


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
    target = _Target(expression, log)
    zero_bits = _bits_to_trust_a_zero(expression, values, bits)
    for precision in _precisions(bits, bits + 64):
        try:
            with flint.ctx.workprec(precision):
                scope = replace(_scope(values, arb), faintest=0)
                ball = target(scope)
                if ball is not None and _is_accurate(ball, bits):
                    return _from_mpmath(lambda: target(_scope(values, Rounded)), ball, bits)
        except NoValue as cause:
            raise InputError(f"The formula has no value at this point: {cause}.") from None
        if ball is None:
            return mpmath.ninf
        is_past_doubt = precision >= zero_bits + 2 * (scope.faintest or 0)
        if is_past_doubt and ball.is_finite() and ball.contains(0):
            return mpmath.mpf(0)
    if log and reference(expression, point, digits=digits) == 0:
        return mpmath.ninf
    raise LimitError(
        f"The value here needs more than {libmp.prec_to_dps(precision):,} digits of work."
    )


def mpmath_value(expression: sympy.Expr, point: Mapping[sympy.Symbol, sympy.Expr]) -> mpmath.mpf:
    """One pass at mpmath's working precision, not certified. It is nan where there is no value."""
    try:
        return Rounded(compile_node(in_gammas(expression))(_scope(point, Rounded))).value
    except (NoValue, OutOfReach):
        return mpmath.nan


def compile_reference(
    formula: Any,
    arguments: Sequence[str | sympy.Symbol],
    *,
    log: bool = False,
    in_mpmath: bool = False,
) -> Callable[..., mpmath.mpf]:
    """A function of floats, for judging float64 results in a sweep.

    It is right to 30 digits, or to within 2^-1200. It gives inf at a pole, and nan where there
    is no real value or an input is not finite. It works in balls alone, unless `in_mpmath` asks
    for mpmath's values, which take some ten times as long.
    """
    supply = _from_mpmath if in_mpmath else _from_ball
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
            return _for_floats(target, scope, _SWEEP_BITS + size + 48, supply)
        except NoValue as cause:
            return mpmath.inf if target.is_infinite(cause) else mpmath.nan

    return value


def _scope(point: Mapping[sympy.Symbol, sympy.Expr], real: Real) -> Scope:
    constants = Scope({}, real)
    return Scope({s: compile_node(in_gammas(value))(constants) for s, value in point.items()}, real)


class _Target:
    """A formula or its logarithm. A call gives its value, or None for minus infinity."""

    def __init__(self, expression: sympy.Expr, log: bool) -> None:
        self._log = log
        self._root = Product(in_gammas(expression))
        self._antilog = None if log else _antilog(expression)

    def __call__(self, scope: Scope) -> Number | None:
        try:
            value = self._root.log_size(scope) if self._log else self._root(scope)
        except Pole:
            if self._antilog is None:
                raise
            value = self._antilog.log_size(scope)
        return None if value is None else scope.real(value)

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


def _for_floats(target: _Target, scope: Scope, start: int, supply: _Supplier) -> mpmath.mpf:
    for precision in _precisions(_SWEEP_BITS, start):
        with flint.ctx.workprec(precision):
            ball = target(scope)
            if ball is None:
                return mpmath.ninf
            is_tiny = ball.rad() < _BELOW_FLOATS
            if is_tiny and ball.contains(0):
                return mpmath.mpf(0)
            if is_tiny or _is_accurate(ball, _SWEEP_BITS):
                return supply(lambda: target(replace(scope, real=Rounded)), ball, _SWEEP_BITS)
    return mpmath.nan


def _from_mpmath(evaluate: Callable[[], Any], ball: arb, bits: int) -> mpmath.mpf:
    """mpmath's value at the precision that made the ball narrow. The ball proves its digits."""
    if ball.is_zero() or flint.ctx.prec > _MOST_MPMATH_BITS:
        return _from_ball(evaluate, ball, bits)
    allowed = ball.rad() + abs(ball) / 2 ** (bits + _GUARD_BITS)
    # FLINT's functions sometimes lose fewer bits than mpmath's, as log Γ does near 1.
    for precision in (flint.ctx.prec + _GUARD_BITS, 4 * flint.ctx.prec):
        try:
            with mpmath.workprec(precision):
                mantissa, exponent = evaluate().man_exp()
        except OutOfReach:
            return _from_ball(evaluate, ball, bits)
        if abs(arb((mantissa, exponent)) - ball.mid()) <= allowed:
            return _rounded(mantissa, exponent, bits)
    raise VerificationError("mpmath and ball arithmetic disagree on the value at this point.")


def _from_ball(_: Callable[[], Any], ball: arb, bits: int) -> mpmath.mpf:
    mantissa, exponent = ball.mid().man_exp()
    return _rounded(mantissa, exponent, bits)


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


def _rounded(mantissa: fmpz, exponent: fmpz | int, bits: int) -> mpmath.mpf:
    """The result keeps its digits whatever mpmath's own precision is."""
    return mpmath.mp.make_mpf(libmp.from_man_exp(int(mantissa), int(exponent), bits, "n"))
