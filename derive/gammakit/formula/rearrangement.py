"""Regrouping a gamma product into ratios whose two arguments grow together."""

import math
from dataclasses import dataclass
from functools import cache
from typing import Any

import sympy

from gammakit.exceptions import UndecidedError
from gammakit.formula.gamma_form import gamma, in_gammas
from gammakit.formula.printing import Typeset, to_latex, to_text
from gammakit.formula.product import GammaFactor, GammaProduct, PowerFactor, as_product
from gammakit.formula.reader import read, read_large

# Past this many factors, the multiplication formula makes a formula harder to read.
_LARGEST_MULTIPLE = 6
_LARGEST_RATE_POWER = 12
_REWRITTEN_BY_SYMPY = (sympy.factorial, sympy.binomial, sympy.beta, sympy.rf, sympy.ff)


@dataclass(frozen=True)
class Step(Typeset):
    """One form of the formula. SymPy flattens products, so `groups` keeps the grouping."""

    groups: tuple[sympy.Expr, ...]
    reason: str

    @property
    def expression(self) -> sympy.Expr:
        return sympy.Mul(*self.groups)

    def as_expr(self) -> sympy.Expr:
        return self.expression

    def __str__(self) -> str:
        return " * ".join(
            f"({to_text(g)})" if self._is_bracketed(g) else to_text(g) for g in self.groups
        )

    def as_latex(self) -> str:
        return r" \cdot ".join(
            rf"\left({to_latex(g)}\right)" if self._is_bracketed(g) else to_latex(g)
            for g in self.groups
        )

    def _is_bracketed(self, group: sympy.Expr) -> bool:
        return bool(group.is_Add and len(self.groups) > 1)


@dataclass(frozen=True)
class Rearrangement(Typeset):
    """The formula is `rest` times the `ratios`, each Γ(z + a)/Γ(z + b) or a power of it."""

    large: tuple[sympy.Symbol, ...]
    ratios: tuple[sympy.Expr, ...]
    rest: sympy.Expr
    steps: tuple[Step, ...]

    def as_expr(self) -> sympy.Expr:
        return sympy.Mul(self.rest, *self.ratios)

    def __str__(self) -> str:
        return "\n".join(f"{n}. {step.reason}\n   {step}" for n, step in enumerate(self.steps, 1))

    def as_latex(self) -> str:
        lines = r" \\ &= ".join(step.as_latex() for step in self.steps)
        return rf"\begin{{aligned}} & {lines} \end{{aligned}}"


def rearrange(formula: Any, large: Any) -> Rearrangement:
    """Pair the gamma functions whose arguments differ by a fixed amount as `large` grows.

    Each step is checked symbolically against the one before it.
    """
    expression = read(formula)
    variables = read_large(expression, large)
    fixed, growing = expression.as_independent(*variables, as_Add=False)
    product = as_product(growing)
    steps = [Step((expression,), "The formula.")]
    if in_gammas(growing) != growing:
        steps.append(_step((fixed, product.as_expr()), "Write it in gamma functions."))
        _require_equal(_sympy_gammas(growing), product.as_expr())
    if (matched := _with_equal_slopes(product, variables)) != product:
        product = matched
        reason = "Make the slopes equal, by Gauss's multiplication formula."
        steps.append(_step((fixed, product.as_expr()), reason))
    ratios, unpaired = _paired(product.gammas, variables)
    others = GammaProduct(unpaired, product.powers, product.exponent).as_expr()
    _require_equal(product.as_expr(), sympy.Mul(others, *ratios))
    if ratios:
        reason = "Pair the gamma functions whose arguments differ by a fixed amount."
        steps.append(_step((fixed * others, *ratios), reason))
    return Rearrangement(variables, ratios, fixed * others, tuple(steps))


def _step(groups: tuple[sympy.Expr, ...], reason: str) -> Step:
    return Step(tuple(group for group in groups if group != 1) or (sympy.S.One,), reason)


def _sympy_gammas(expression: sympy.Expr) -> sympy.Expr:
    """SymPy's own definitions, so that the check does not rest on ours."""
    return expression.replace(
        lambda part: part.func in _REWRITTEN_BY_SYMPY and not part.args[0].is_Integer,
        lambda part: part.rewrite(sympy.gamma, piecewise=False),
    )


def _require_equal(before: sympy.Expr, after: sympy.Expr) -> None:
    quotient = as_product(before) * as_product(1 / after)
    if before != after and sympy.powsimp(sympy.expand_power_exp(quotient.as_expr())) != 1:
        raise UndecidedError(f"Could not prove that {to_text(before)} is {to_text(after)}.")


def _growing_part(factor: GammaFactor, variables: tuple[sympy.Symbol, ...]) -> sympy.Expr:
    return factor.argument.as_independent(*variables, as_Add=True)[1]


def _paired(
    factors: tuple[GammaFactor, ...], variables: tuple[sympy.Symbol, ...]
) -> tuple[tuple[sympy.Expr, ...], tuple[GammaFactor, ...]]:
    """The ratios, nearest arguments first, and the factors that are left."""
    growth = {factor.argument: _growing_part(factor, variables) for factor in factors}
    left = {factor.argument: factor.power for factor in factors}
    candidates = [(a, b) for a in left for b in left if a != b and growth[a] == growth[b] != 0]
    pairs = []
    for upper, lower in sorted(candidates, key=lambda pair: _distance(*pair)):
        if shared := _shared_power(left[upper], -left[lower]):
            left[upper] -= shared
            left[lower] += shared
            pairs.append((upper, lower, shared))
    pairs.sort(key=lambda pair: _place(growth[pair[0]], variables))
    ratios = tuple(gamma(upper) ** power / gamma(lower) ** power for upper, lower, power in pairs)
    return ratios, tuple(GammaFactor(*pair) for pair in left.items() if pair[1] != 0)


def _distance(upper: sympy.Expr, lower: sympy.Expr) -> tuple[int, sympy.Expr]:
    """A small offset gives a series with small coefficients."""
    offset = upper - lower
    return len(offset.free_symbols), abs(offset.as_coeff_Add()[0])


def _shared_power(upper: sympy.Expr, lower: sympy.Expr) -> sympy.Expr:
    """How much of a power above the line one below it can match."""
    if upper == 0 or upper.could_extract_minus_sign():
        return sympy.S.Zero
    share = sympy.cancel(lower / upper)
    return upper * min(share, 1) if share.is_Rational and share > 0 else sympy.S.Zero


def _place(growth: sympy.Expr, variables: tuple[sympy.Symbol, ...]) -> tuple[int, list[int]]:
    places = [n for n, variable in enumerate(variables) if growth.has(variable)]
    return len(places), places


def _with_equal_slopes(product: GammaProduct, variables: tuple[sympy.Symbol, ...]) -> GammaProduct:
    """Split Γ(2n) into two factors of slope 1, where that gives Γ(n) a partner."""
    parallel: dict[sympy.Expr, dict[GammaFactor, sympy.Rational]] = {}
    for factor in _paired(product.gammas, variables)[1]:
        slope, direction = _growing_part(factor, variables).as_content_primitive()
        if direction != 0:
            parallel.setdefault(direction, {})[factor] = slope
    ones = []
    for slopes in parallel.values():
        unit = sympy.gcd_list(list(slopes.values()))
        has_both_sides = len({factor.power.could_extract_minus_sign() for factor in slopes}) == 2
        if has_both_sides and max(slopes.values()) <= _LARGEST_MULTIPLE * unit:
            for factor, slope in slopes.items():
                ones.append(_split(factor, int(slope / unit)))
    return _with_one_rate(math.prod(ones, start=product)) if ones else product


def _with_one_rate(product: GammaProduct) -> GammaProduct:
    """2^(2n+1)/2 becomes 4^n."""
    rates: dict[sympy.Expr, sympy.Expr] = {}
    others = []
    for factor in product.powers:
        if not (factor.base.is_Rational and factor.base > 0):
            others.append(factor)
            continue
        for term, weight in sympy.expand_mul(factor.exponent).as_coefficients_dict().items():
            if abs(weight) > _LARGEST_RATE_POWER:
                term, weight = term * weight, 1
            rates[term] = rates.get(term, 1) * factor.base**weight
    rest = GammaProduct(product.gammas, tuple(others), product.exponent)
    return rest * GammaProduct(
        powers=tuple(PowerFactor(rate, term) for term, rate in rates.items())
    )


def _split(factor: GammaFactor, multiple: int) -> GammaProduct:
    """The factor in `multiple` parts, over the factor itself. Its value is 1."""
    if multiple == 1:
        return GammaProduct()
    z, parts = _multiplication_formula(multiple)
    one = parts.xreplace({z: factor.argument / multiple}) / gamma(factor.argument)
    return as_product(one**factor.power)


@cache
def _multiplication_formula(m: int) -> tuple[sympy.Dummy, sympy.Expr]:
    """Γ(mz) by DLMF 5.5.6, confirmed by SymPy's own rules."""
    z = sympy.Dummy("z")
    scale = (2 * sympy.pi) ** sympy.Rational(1 - m, 2) * m ** (m * z - sympy.S.Half)
    parts = sympy.Mul(*(sympy.gamma(z + sympy.Rational(j, m)) for j in range(m)))
    _require_equal(scale * sympy.gammasimp(parts), sympy.gamma(m * z))
    return z, scale * parts
