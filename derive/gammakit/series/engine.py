"""From a SymPy expression to its asymptotic series, one node at a time."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from functools import cached_property
from math import factorial

import sympy
from flint import fmpq, fmpz

from gammakit.exceptions import InputError, UnsupportedError
from gammakit.formula.gamma_form import gamma
from gammakit.series.arithmetic import Arithmetic, Asymptotic, constant
from gammakit.series.limits import check_degree
from gammakit.series.power_series import PowerSeries, from_rule, polynomial
from gammakit.series.scalars import HALF, ONE, ZERO, Quotient, Scalar

_exp, _log = sympy.exp, sympy.log

# Functions in terms of those that have a rule of their own.
_DEFINITIONS: dict[type, Callable[..., sympy.Expr]] = {
    sympy.sinh: lambda z: (_exp(z) - _exp(-z)) / 2,
    sympy.cosh: lambda z: (_exp(z) + _exp(-z)) / 2,
    sympy.tanh: lambda z: (_exp(2 * z) - 1) / (_exp(2 * z) + 1),
    sympy.coth: lambda z: (_exp(2 * z) + 1) / (_exp(2 * z) - 1),
    sympy.sech: lambda z: 2 / (_exp(z) + _exp(-z)),
    sympy.csch: lambda z: 2 / (_exp(z) - _exp(-z)),
    sympy.asinh: lambda z: _log(z + sympy.sqrt(z**2 + 1)),
    sympy.acosh: lambda z: _log(z + sympy.sqrt(z**2 - 1)),
    sympy.atanh: lambda z: _log((1 + z) / (1 - z)) / 2,
    sympy.cot: lambda z: sympy.cos(z) / sympy.sin(z),
    sympy.csc: lambda z: 1 / sympy.sin(z),
    sympy.sec: lambda z: 1 / sympy.cos(z),
}
_PERIODIC = (sympy.sin, sympy.cos, sympy.tan)
_SMOOTH = (*_PERIODIC, sympy.asin, sympy.acos, sympy.atan)


def linear(slope: Scalar, offset: Scalar) -> Asymptotic:
    """slope · w + offset."""
    return Asymptotic(polynomial([slope, offset]), ONE)


class Engine:
    """`large` gives each large variable in terms of w. Every other symbol is a parameter.

    Factorials and their relatives must have been written in gamma functions.
    """

    def __init__(self, arithmetic: Arithmetic, large: Mapping[sympy.Symbol, Asymptotic]) -> None:
        self.arithmetic = arithmetic
        self.field = arithmetic.field
        self.reflected: list[sympy.Expr] = []
        self._large = frozenset(large)
        self._found: dict[sympy.Expr, Asymptotic] = dict(large)

    def expand(self, expression: sympy.Expr) -> Asymptotic:
        if expression not in self._found:
            self._found[expression] = self._expand(expression)
        return self._found[expression]

    def _expand(self, node: sympy.Expr) -> Asymptotic:
        if node.func in _DEFINITIONS and self.varies(node):
            return self.expand(_DEFINITIONS[node.func](*node.args))
        if not self.varies(node):
            return self._constant(node)
        if node.is_Add:
            return self.arithmetic.add([self.expand(term) for term in node.args])
        if node.is_Mul:
            # Gamma factors go first, so that their arguments settle which signs are assumed.
            factors = sorted(node.args, key=lambda f: f.as_base_exp()[0].func is not sympy.gamma)
            return _product([self.expand(factor) for factor in factors])
        if node.is_Pow:
            return self._power(*node.args)
        return self._function(node)

    def varies(self, node: sympy.Expr) -> bool:
        return not self._large.isdisjoint(node.free_symbols)

    def _constant(self, node: sympy.Expr) -> Asymptotic:
        if node.is_Rational or node.is_Symbol or (node.is_Add and node.is_polynomial()):
            return constant(self.field.of(node))
        if node.has(sympy.zoo, sympy.nan, sympy.oo, -sympy.oo):
            raise InputError("The formula is infinite or undefined.")
        return Asymptotic(factor=node)

    def _power(self, base: sympy.Expr, exponent: sympy.Expr) -> Asymptotic:
        value = self.expand(base)
        if exponent.is_Integer:
            return self.arithmetic.integer_power(value, int(exponent))
        if not self.varies(base) and (wave := self._oscillating_terms(exponent)):
            steady = sympy.expand_mul(exponent) - wave
            return self.expand(base**steady) * Asymptotic(oscillation=base**wave)
        sign, size = self.arithmetic.signed_log(value)
        power = self.arithmetic.exp(self.expand(exponent) * size)
        if sign > 0:
            return power
        if exponent.is_number:
            raise UnsupportedError(f"{base**exponent} is not real for large values.")
        turn = sympy.S.NegativeOne**exponent
        return power * (Asymptotic(oscillation=turn) if self.varies(turn) else self.expand(turn))

    def _oscillating_terms(self, exponent: sympy.Expr) -> sympy.Expr:
        """A double factorial of unknown parity has cos(πn) in its exponents."""
        if not exponent.has(*_PERIODIC):
            return sympy.S.Zero
        terms = sympy.Add.make_args(sympy.expand_mul(exponent))
        return sympy.Add(*(term for term in terms if self.expand(term).oscillation != 1))

    def _function(self, node: sympy.Expr) -> Asymptotic:
        if node.func is _exp:
            return self.arithmetic.exp(self.expand(node.args[0]))
        if node.func is _log:
            return self.arithmetic.log(self.expand(node.args[0]))
        if node.func is sympy.gamma:
            return self._gamma(node.args[0])
        if node.func is sympy.loggamma:
            return self.arithmetic.log(self._gamma(node.args[0]))
        if node.func is sympy.Abs:
            return self._absolute(self.expand(node.args[0]))
        if node.func in _SMOOTH:
            return self._smooth(node)
        raise UnsupportedError(f"No series is known for {node}.")

    def _absolute(self, value: Asymptotic) -> Asymptotic:
        size = self.arithmetic.signed_log(replace(value, oscillation=sympy.S.One))[1]
        return self.arithmetic.exp(size) * Asymptotic(oscillation=abs(value.oscillation))

    def _smooth(self, node: sympy.Expr) -> Asymptotic:
        (argument,) = node.args
        growing, limit, small = self.arithmetic.split(self.expand(argument))
        if growing or self.field.varies(limit):
            return self._far_out(node, growing[max(growing)] if growing else limit)
        if node.func is sympy.tan:
            return self.expand(sympy.sin(argument)) * self.expand(1 / sympy.cos(argument))
        point = self.field.express(limit)
        if node.func in _PERIODIC:
            at_zero = [self.field.of(function(point)) for function in (sympy.sin, sympy.cos)]
            sine, cosine = small.sine_and_cosine(*at_zero)
            return Asymptotic(sine if node.func is sympy.sin else cosine)
        steep, slope, change = self.arithmetic.split(self.expand(node.fdiff()))
        if steep:
            raise UnsupportedError(f"{node.func.__name__} has no power series at {point}.")
        rate = polynomial([slope]) + change
        return Asymptotic(small.integral(self.field.of(node.func(point)), rate))

    def _far_out(self, node: sympy.Expr, lead: Scalar) -> Asymptotic:
        """A trigonometric function of an argument that has no limit."""
        if node.func in _PERIODIC:
            return Asymptotic(oscillation=node)
        (argument,) = node.args
        if node.func is sympy.atan and not self.field.varies(lead):
            return self.expand(
                self.field.signs.choose(lead) * sympy.pi / 2 - sympy.atan(1 / argument)
            )
        raise UnsupportedError(f"No series is known for {node}.")

    def _gamma(self, argument: sympy.Expr) -> Asymptotic:
        growing, limit, small = self.arithmetic.split(self.expand(argument))
        if not growing:
            return self._gamma_near(argument, limit, small)
        if self.field.signs.choose(growing[max(growing)]) < 0:
            self.reflected.append(argument)
            sine = sympy.sin(sympy.expand(sympy.pi * argument))
            return self.expand(sympy.pi / gamma(1 - argument)) * Asymptotic(oscillation=1 / sine)
        if growing.keys() == {ONE} and small.length == 0:
            return self._gamma_of_linear(growing[ONE], limit)
        return self._gamma_of_series(self.expand(argument))

    @cached_property
    def _log_root_two_pi(self) -> Scalar:
        return self.field.log(2 * self.field.of(sympy.pi)) / 2

    def _gamma_of_linear(self, slope: Scalar, offset: Scalar) -> Asymptotic:
        """DLMF 5.11.8, at z = slope · w."""
        log_slope = self.field.log(slope)
        return Asymptotic(
            degree=offset - HALF,
            tail=stirling_tail(slope, offset),
            growth={ONE: slope * (self.field.log_variable + log_slope - 1)},
            level=self._log_root_two_pi + (offset - HALF) * log_slope,
        )

    def _gamma_of_series(self, z: Asymptotic) -> Asymptotic:
        arithmetic = self.arithmetic
        inverse = arithmetic.split(arithmetic.integer_power(z, -1))[2]
        main = arithmetic.add([z, constant(-HALF)]) * arithmetic.log(z)
        correction = Asymptotic(inverse.inside(stirling_tail(ONE, ZERO).__getitem__))
        logarithm = arithmetic.add([main, z * constant(-ONE), correction])
        return arithmetic.exp(logarithm) * Asymptotic(level=self._log_root_two_pi)

    def _gamma_near(self, argument: sympy.Expr, limit: Scalar, small: PowerSeries) -> Asymptotic:
        if self.field.varies(limit):
            raise UnsupportedError(f"The argument of {gamma(argument)} grows too slowly.")
        if not isinstance(limit, Quotient) and limit.q == 1 and limit <= 0:
            check_degree(steps := 1 - int(limit))
            rising = sympy.Mul(*(argument + k for k in range(steps)))
            return self.expand(gamma(argument + steps) / rising)
        point = self.field.express(limit)
        tail = small.inside(lambda n: self.field.of(sympy.polygamma(n - 1, point)) / factorial(n))
        return Asymptotic(tail=tail, factor=gamma(point))


def _product(factors: list[Asymptotic]) -> Asymptotic:
    """By halves, because a chain of a thousand lazy series would overflow the stack."""
    half = len(factors) // 2
    return _product(factors[:half]) * _product(factors[half:]) if half else factors[0]


def stirling_tail(slope: Scalar, offset: Scalar) -> PowerSeries:
    """The terms of log Γ(slope · w + offset) that vanish as w grows (DLMF 5.11.8)."""
    # B_n(h)/n! comes from t e^(ht)/(e^t - 1): one product of series gives every n at once.
    numbers = from_rule(lambda n: fmpq.bernoulli(n) / fmpz.fac_ui(n))
    values = numbers * polynomial([ZERO, offset]).exp()

    def extend(known: list[Scalar], count: int) -> Iterator[Scalar]:
        for k, value in enumerate(values.take(count + 1)[len(known) + 1 :], len(known)):
            yield -value * fmpz.fac_ui(k - 1) / (-slope) ** k if k else ZERO

    return PowerSeries(extend)
