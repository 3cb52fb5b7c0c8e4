"""Prove that two formulas are equal, from the gamma function's functional equations and algebra.

Every step replaces an expression by an equal one, and the last finds a numerator of exactly 0. A
failure proves nothing.
"""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import product

import sympy
from sympy.functions.elementary.hyperbolic import HyperbolicFunction
from sympy.functions.elementary.trigonometric import TrigonometricFunction

from gammakit.errors import algebraic
from gammakit.errors.elementary import NormalForm
from gammakit.errors.gamma_basis import in_gamma_basis
from gammakit.formula.gamma_form import in_gammas

ALGEBRA = "algebra"
_MOST_CASES = 64


def prove_equal(left: sympy.Expr, right: sympy.Expr, large: Sequence[sympy.Symbol] = ()) -> bool:
    """True only if `find_proof` finds one."""
    return bool(find_proof(left, right, large))


def find_proof(
    left: sympy.Expr, right: sympy.Expr, large: Sequence[sympy.Symbol] = ()
) -> tuple[str, ...]:
    """The rules that prove left = right; none if no proof is found.

    The proof holds where both sides are finite and real, the symbols positive and the `large`
    ones large enough. A symbol in the exponent of a negative number is taken as an integer.
    """
    if left == right:
        return (ALGEBRA,)
    symbols = left.free_symbols | right.free_symbols
    integers = integer_symbols(left) | integer_symbols(right)
    positive = {symbol: sympy.Dummy(positive=True) for symbol in sympy.ordered(symbols)}
    signed = {symbol: -dummy if symbol.is_negative else dummy for symbol, dummy in positive.items()}
    left, right = (_in_few_functions(side).xreplace(signed) for side in (left, right))
    # In a quotient, common factors cancel before anything is multiplied out.
    gap = left - right if left.is_Add or right.is_Add or 0 in (left, right) else left / right - 1
    used: set[str] = set()
    normal_form = NormalForm([positive[symbol] for symbol in large if symbol in symbols])
    gap = normal_form(in_gamma_basis(gap, used))
    cases = _without_waves(gap, {positive[symbol] for symbol in integers})
    return (*sorted(used), ALGEBRA) if all(map(_vanishes, cases)) else ()


def integer_symbols(expression: sympy.Expr) -> set[sympy.Symbol]:
    """The symbols that are declared integers, or that must be for (-1)^n to be real."""
    exponents = [power.exp for power in expression.atoms(sympy.Pow) if power.base.is_negative]
    declared = {symbol for symbol in expression.free_symbols if symbol.is_integer}
    return declared.union(*(exponent.free_symbols for exponent in exponents))


def _in_few_functions(expression: sympy.Expr) -> sympy.Expr:
    """The expression with no functions but gamma, exp, log, sin and cos, where it can be."""
    expression = in_gammas(expression).replace(sympy.loggamma, lambda z: sympy.log(sympy.gamma(z)))
    expression = expression.replace(
        lambda part: isinstance(part, HyperbolicFunction), lambda part: part.rewrite(sympy.exp)
    )
    quotients = {
        sympy.tan: lambda angle: sympy.sin(angle) / sympy.cos(angle),
        sympy.cot: lambda angle: sympy.cos(angle) / sympy.sin(angle),
        sympy.sec: lambda angle: 1 / sympy.cos(angle),
        sympy.csc: lambda angle: 1 / sympy.sin(angle),
    }
    return expression.replace(
        lambda part: part.func in quotients, lambda part: quotients[part.func](*part.args)
    )


def _without_waves(expression: sympy.Expr, integers: set[sympy.Symbol]) -> Iterator[sympy.Expr]:
    """Write sines and cosines with one unknown exp(i·monomial/N) for each monomial of an angle.

    For the monomial π·n with an integer n that is a root of unity, and each is one case.
    """
    angles = {
        wave: sympy.expand(wave.args[0]).as_coefficients_dict()
        for wave in expression.atoms(TrigonometricFunction)
        if not (wave.args[0] / sympy.pi).is_Rational
    }
    denominators: dict[sympy.Expr, int] = defaultdict(lambda: 1)
    for angle in angles.values():
        for monomial, multiple in angle.items():
            denominators[monomial] = math.lcm(denominators[monomial], int(multiple.q))
    # Each choice is an angle that is a rational multiple of π, or an unknown exponential.
    choices = {
        monomial: [sympy.pi * j / denominator for j in range(2 * denominator)]
        if monomial / sympy.pi in integers and 2 * denominator <= _MOST_CASES
        else [sympy.pi / denominator if monomial == sympy.pi else sympy.Dummy()]
        for monomial, denominator in denominators.items()
    }
    for case in product(*choices.values()):
        units = dict(zip(choices, case, strict=True))
        yield expression.xreplace(
            {
                wave: _wave(wave.func, [(units[m], c * denominators[m]) for m, c in angle.items()])
                for wave, angle in angles.items()
            }
        )


def _wave(function: type, multiples: list[tuple[sympy.Expr, sympy.Integer]]) -> sympy.Expr:
    phase = sympy.Add(*(count * unit for unit, count in multiples if not unit.is_Dummy))
    turn = sympy.Mul(*(unit**count for unit, count in multiples if unit.is_Dummy))
    cosine, sine = (turn + 1 / turn) / 2, (turn - 1 / turn) / (2 * sympy.I)
    if function is sympy.sin:
        return sine * sympy.cos(phase) + cosine * sympy.sin(phase)
    return cosine * sympy.cos(phase) - sine * sympy.sin(phase)


def _vanishes(expression: sympy.Expr) -> bool:
    if expression.has(sympy.nan, sympy.zoo):
        return False
    numerator, denominator = expression.as_numer_denom()
    divisors = [factor.as_base_exp()[0] for factor in sympy.Mul.make_args(denominator)]
    return _is_zero_polynomial(numerator) and not any(map(_is_zero_polynomial, divisors))


def _is_zero_polynomial(polynomial: sympy.Expr) -> bool:
    """Whether each monomial in the symbols and the transcendental constants has coefficient 0."""
    coefficients: dict[sympy.Expr, list[sympy.Expr]] = defaultdict(list)
    # Squaring a root can bring out a sum or a new denominator.
    for term in sympy.Add.make_args(sympy.expand(polynomial).as_numer_denom()[0].expand()):
        numbers, others = sympy.sift(sympy.Mul.make_args(term), _is_real_algebraic, binary=True)
        coefficients[sympy.Mul(*others)].append(sympy.Mul(*numbers))
    return all(algebraic.is_zero(sympy.Add(*terms)) for terms in coefficients.values())


def _is_real_algebraic(factor: sympy.Expr) -> bool:
    if isinstance(factor, sympy.sin | sympy.cos):
        return bool((factor.args[0] / sympy.pi).is_Rational)
    if factor.is_Add or factor.is_Mul or (factor.is_Pow and factor.exp.is_Rational):
        return all(map(_is_real_algebraic, factor.args))
    return bool(factor.is_Rational)
