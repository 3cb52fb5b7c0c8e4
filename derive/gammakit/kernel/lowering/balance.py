"""Rearranges log F, symbolically, so that its large terms cancel before any is computed.

Each log Γ(c) is c log c - c, half a logarithm, and a small remainder. All the logarithms are then
collected by a basis of their weights:

    log F = Σ weight · log(ratio) + ½ log(halves) + Σ remainders + rest

A ratio near 1 has its excess, ratio - 1, factored exactly.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from fractions import Fraction
from itertools import product as pairs_from

import sympy

from gammakit.formula.domain import Condition
from gammakit.formula.product import GammaFactor, GammaProduct, PowerFactor
from gammakit.kernel.lowering.cone import Cone
from gammakit.kernel.lowering.evaluation import degree
from gammakit.kernel.lowering.factoring import Factors, factored, is_constant, multiplied
from gammakit.kernel.lowering.linear import Space, ordered, primitive, vector, without_constant

_LONGEST_RECURRENCE = 4
_HIGHEST_DEGREE = 12  # of one ratio, which must not overflow for inputs up to about 1e24


@dataclass(frozen=True)
class Remainder:
    """power · U(argument) for a factorial, and otherwise power · S(argument)."""

    argument: sympy.Expr
    power: sympy.Expr
    is_factorial: bool


@dataclass(frozen=True)
class LogTerm:
    """weight · log(ratio)."""

    weight: sympy.Expr
    ratio: Factors


@dataclass(frozen=True)
class Balance:
    """log|F|, wherever the cone's conditions hold. F has the sign of the product of `signs`."""

    cone: Cone
    logs: tuple[LogTerm, ...]
    remainders: tuple[Remainder, ...]
    rest: sympy.Expr
    signs: tuple[PowerFactor, ...]


class Form(Enum):
    """How each gamma factor is written."""

    NATURAL = auto()  # Γ(c + 1) as c!, since the constant would spoil the balance
    UNSHIFTED = auto()  # as Γ(z) wherever c may be negative: the rest of the domain
    BOUNDED = auto()  # always as a factorial, whose remainder U is bounded, unlike S


def balance(
    product: GammaProduct, conditions: Sequence[Condition], form: Form = Form.NATURAL
) -> Balance | None:
    """None if the gamma arguments and the bases cannot all be positive at once."""
    gammas = [factor for factor in product.gammas if not factor.argument.is_number]
    positive = Cone([*conditions, *(Condition(f.argument, strict=True) for f in gammas)])
    remainders = [_remainder(factor, positive, form) for factor in gammas]
    conditions = [
        *conditions,
        *(Condition(factor.argument, strict=True) for factor in gammas),
        *(Condition(remainder.argument, strict=False) for remainder in remainders),
    ]
    constants = [
        PowerFactor(sympy.gamma(factor.argument), factor.power)
        for factor in product.gammas
        if factor.argument.is_number
    ]
    exponent, exponentials = _exponentials_as_powers(product)
    powers, signs = _without_signs([*product.powers, *constants, *exponentials], Cone(conditions))
    cone = _assuming_positive([power.base for power in powers], conditions)
    for factor, remainder in zip(gammas, remainders, strict=True):
        powers += _stirling_powers(factor, remainder)
    if any(-1 in factored(power.base, cone) for power in powers):
        return None
    logs = _collected(powers, remainders, cone)
    entropy = sympy.expand_mul(sum(r.power * r.argument for r in remainders))
    rest = exponent - entropy
    rest += sum(t.weight * _log_of_constant(t.ratio) for t in logs if is_constant(t.ratio))
    logs = [term for term in logs if not is_constant(term.ratio)]
    return Balance(cone, tuple(logs), tuple(remainders), rest, tuple(signs))


def with_bounded_remainders(form: Balance) -> Balance | None:
    """Each S(z) as U(z) - ½ log min(z, 1), so that those of tiny arguments cancel in one ratio."""
    chosen = [r for r in form.remainders if not r.is_factorial and r.power.is_Integer]
    size = sum(abs(r.power) * degree(r.argument) for r in chosen)
    if len({r.power > 0 for r in chosen}) < 2 or not 3 < size <= _HIGHEST_DEGREE:
        return None
    parts = [({r.argument: 1, _at_least_one(r.argument): -1}, r.power) for r in chosen]
    return replace(
        form,
        logs=(*form.logs, LogTerm(-sympy.S.Half, multiplied(*parts))),
        remainders=tuple(
            replace(r, is_factorial=True) if r in chosen else r for r in form.remainders
        ),
    )


def _at_least_one(argument: sympy.Expr) -> sympy.Expr:
    return sympy.Max(argument, 1, evaluate=False)


def _exponentials_as_powers(product: GammaProduct) -> tuple[sympy.Expr, list[PowerFactor]]:
    """Where exp(t) stands in the formula, exp(k·t) is its k-th power, and may cancel with it."""
    parts = [product.exponent, *(power.base for power in product.powers)]
    exponent, powers = product.exponent, []
    for atom in ordered([atom for part in parts for atom in part.atoms(sympy.exp)]):
        for term in sympy.Add.make_args(exponent):
            weight = term / atom.args[0]
            if term != 0 and not weight.free_symbols & atom.free_symbols:
                exponent -= term
                powers.append(PowerFactor(atom, weight))
    return exponent, powers


def _log_of_constant(ratio: Factors) -> sympy.Expr:
    whole = sympy.Mul(*(sympy.Pow(f, e, evaluate=False) for f, e in ratio.items()), evaluate=False)
    return sympy.log(whole, evaluate=False) if ratio else sympy.S.Zero


def _is_moderate(constant: Factors) -> bool:
    return bool(sum(abs(e * sympy.log(f).evalf()) for f, e in constant.items()) < 30)


def _remainder(factor: GammaFactor, positive: Cone, form: Form) -> Remainder:
    steps = int(sympy.floor(vector(factor.argument).get(1, 0)))
    count = factor.argument - (steps if steps <= _LONGEST_RECURRENCE else 1)
    if steps >= 1 and positive.sign(count) >= (1 if form is Form.UNSHIFTED else 0):
        return Remainder(count, factor.power, is_factorial=True)
    return Remainder(factor.argument, factor.power, is_factorial=form is Form.BOUNDED)


def _stirling_powers(factor: GammaFactor, remainder: Remainder) -> list[PowerFactor]:
    """Γ^power, apart from its remainder and from e^(-c·power)."""
    c, power = remainder.argument, factor.power
    powers = [PowerFactor(c, power * c), PowerFactor(2 * sympy.pi, power / 2)]
    if not remainder.is_factorial:
        return [*powers, PowerFactor(c, -power / 2)]
    steps = int(factor.argument - c)
    recurrence = [PowerFactor(c + k, power) for k in range(1, steps)]
    root = PowerFactor(_at_least_one(c), power / 2)
    return [*powers, root, *(recurrence if steps else [PowerFactor(c, -power)])]


def _without_signs(
    powers: list[PowerFactor], cone: Cone
) -> tuple[list[PowerFactor], list[PowerFactor]]:
    """Powers whose bases may be taken as positive, and those that carry a sign."""
    sizes, signs = [], []
    for power in powers:
        sign = cone.sign(power.base)
        if sign > 0 or (not sign and not power.exponent.is_Integer):
            sizes.append(power)
            continue
        size = -power.base if sign else sympy.Abs(power.base, evaluate=False)
        sizes.append(PowerFactor(size, power.exponent))
        if not power.exponent.is_even:
            signs.append(power)
    return sizes, signs


def _assuming_positive(bases: list[sympy.Expr], conditions: list[Condition]) -> Cone:
    """The cone in which each factor of each base is positive too."""
    cone = Cone(conditions)
    margins: list[sympy.Expr] = []
    for base in bases:
        factors = factored(base, cone)
        unsigned = [f for f, count in factors.items() if not cone.sign(f) and count.is_odd]
        flipped = unsigned[0] if -1 in factors and unsigned else None
        margins += [-f if f == flipped else f for f in factors if not f.is_number]
    return Cone([*conditions, *(Condition(margin, strict=True) for margin in margins)])


def _collected(powers: list[PowerFactor], remainders: list[Remainder], cone: Cone) -> list[LogTerm]:
    weights = [_multiplied_out(power.exponent) for power in powers]
    bases = [factored(power.base, cone) for power in powers]
    space = Space(weights)
    basis = _weight_basis(space, weights, remainders, cone)
    rows = space.coordinates(weights, basis)
    terms = [
        term
        for place, weight in enumerate(basis)
        for term in _in_range(
            weight, multiplied(*zip(bases, (r[place] for r in rows), strict=True))
        )
    ]
    constants = (vector(weight).get(1, 0) for weight in weights)
    return terms + _constant_weights(multiplied(*zip(bases, constants, strict=True)))


def _multiplied_out(weight: sympy.Expr) -> sympy.Expr:
    """c·(x - y)² stays as it is written, but for its constant factor."""
    return sympy.expand_mul(weight, deep=False)


def _weight_basis(
    space: Space, weights: list[sympy.Expr], remainders: list[Remainder], cone: Cone
) -> list[sympy.Expr]:
    """First, few weights whose ratio grows with the inputs; then, few coordinates below zero."""
    forms = ordered([without_constant(w) for w in weights if without_constant(w)])
    entropies = [without_constant(_multiplied_out(r.power * r.argument)) for r in remainders]
    sides = [[e for e in entropies if cone.sign(e) == sign] for sign in (1, -1)]
    differences = [primitive(a) - primitive(-b) for a, b in pairs_from(*sides)]
    differences += [a + b for a, b in pairs_from(*sides)]
    candidates = [_upright(form, cone) for form in (*forms, *differences) if form]
    growth = sympy.Add(*entropies)
    upright = [_upright(form, cone) for form in forms]

    def score(basis: list[sympy.Expr]) -> tuple[int, int]:
        *rows, unbalanced = space.coordinates([*upright, growth], basis)
        return unbalanced.count(Fraction(0)), sum(min(row) >= 0 for row in rows)

    edges = [_upright(without_constant(edge), cone) for edge in cone.edges]
    start = [edge for edge in edges if edge in candidates]
    return space.best_basis([*start, *ordered(candidates)], score) if forms else []


def _upright(form: sympy.Expr, cone: Cone) -> sympy.Expr:
    sign = cone.sign(form) or (-1 if form.could_extract_minus_sign() else 1)
    return primitive(sign * form)


def _in_range(weight: sympy.Expr, ratio: Factors) -> list[LogTerm]:
    """One term, with coprime whole exponents, or one for each factor if that is too large."""
    varying = {factor: exponent for factor, exponent in ratio.items() if not factor.is_number}
    if not varying:
        return [LogTerm(weight, ratio)]
    unit = sympy.gcd_list(list(map(abs, varying.values())))
    scaled = multiplied((ratio, 1 / unit))
    constant = {factor: exponent for factor, exponent in ratio.items() if factor.is_number}
    size = sum(abs(exponent) * degree(factor) for factor, exponent in scaled.items())
    if size <= _HIGHEST_DEGREE and _is_moderate(multiplied((constant, 1 / unit))):
        return [LogTerm(weight * unit, scaled)]
    (first, _), *others = varying.items()
    # Each factor is set against the first, so that a balanced ratio still has no large logs.
    against = [
        LogTerm(weight * e, multiplied(({f: 1}, 1), ({first: 1}, -1)))
        for f, e in others
        if degree(f) == degree(first)
    ]
    alone = [LogTerm(weight * e, {f: sympy.S.One}) for f, e in others if degree(f) != degree(first)]
    total = sum(e for f, e in varying.items() if degree(f) == degree(first))
    leftover = [LogTerm(weight * total, {first: sympy.S.One})] if total else []
    return [LogTerm(weight, constant), *against, *alone, *leftover]


def _constant_weights(factors: Factors) -> list[LogTerm]:
    """Small half-integer powers share one logarithm, as far as its argument stays in range."""
    shared: list[Factors] = [{}]
    terms = []
    for factor, exponent in factors.items():
        if factor.is_number:
            continue
        if (2 * exponent).is_Integer and abs(2 * exponent) * degree(factor) <= 6:
            used = sum(abs(e) * degree(f) for f, e in shared[-1].items())
            if used + abs(2 * exponent) * degree(factor) > _HIGHEST_DEGREE:
                shared.append({})
            shared[-1][factor] = 2 * exponent
        else:
            terms.append(LogTerm(exponent, {factor: sympy.S.One}))
    constant = {factor: exponent for factor, exponent in factors.items() if factor.is_number}
    if shared[0] and _is_moderate(constant):
        shared[0] = multiplied((shared[0], 1), (constant, 2))
    else:
        terms.append(LogTerm(sympy.S.One, constant))
    for ratio in filter(None, shared):
        is_square = all(e.is_even for f, e in ratio.items() if not f.is_number)
        unit = sympy.S.One if is_square else sympy.S.Half
        terms.append(LogTerm(unit, multiplied((ratio, sympy.S.Half / unit))))
    return terms
