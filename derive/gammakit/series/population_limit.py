"""The beta-binomial CDF in a large population: a beta CDF at a shifted fraction, plus corrections.

With w = n + (α+β)/2, Fields' series for its three gamma ratios make the mass at s a beta density
at (s + α/2)/w, times 1/w, times a series in 1/w². The CDF is the function of x = (k + (α+1)/2)/w
whose central difference, with step 1/w, is that mass. That is solved one power of 1/w² at a time.
"""

from dataclasses import dataclass
from functools import cache
from math import comb, factorial

import sympy
from flint import fmpq, fmpq_mpoly, fmpq_mpoly_ctx, fmpq_poly

from gammakit.exceptions import InputError, LimitError
from gammakit.series.stirling import as_fraction, fields_coefficients

MAX_ORDER = 24

k, n, alpha, beta, x = sympy.symbols("k n alpha beta x")

_RING = fmpq_mpoly_ctx.get(("alpha", "beta", "x"))
_A, _B, _X = _RING.gens()
_ZERO = _RING.constant(0)
_SPREAD = _X * (1 - _X)


@dataclass(frozen=True)
class PopulationLimit:
    """P(K <= k) ~ I_x(α, β) + density(x) Σ coefficient(j) / w^j, for j = 1..order.

    The series is asymptotic as n grows with k/n fixed inside (0, 1). Odd powers of 1/w vanish.
    """

    order: int

    @property
    def variable(self) -> sympy.Expr:
        """w, the shifted size of the population."""
        return n + (alpha + beta) / 2

    @property
    def fraction(self) -> sympy.Expr:
        """x, the shifted fraction."""
        return (k + (alpha + 1) / 2) / self.variable

    def coefficient(self, power: int) -> sympy.Expr:
        """The coefficient of density(x) / w^power, in x, alpha and beta."""
        if power % 2 or power == 0:
            return sympy.S.Zero
        half = _half_correction(power // 2)
        # Swapping successes and failures turns the CDF into 1 minus itself.
        return half - half.xreplace({alpha: beta, beta: alpha, x: 1 - x})

    def as_expr(self) -> sympy.Expr:
        """The truncated series, in k, n, alpha and beta."""
        limit = sympy.betainc_regularized(alpha, beta, 0, self.fraction)
        return limit + self._terms(range(2, self.order + 1, 2))

    @property
    def error_term(self) -> sympy.Expr:
        """The first term of approximation - exact."""
        power = self.order + 2 - self.order % 2
        return -self._terms(range(power, power + 1))

    def __str__(self) -> str:
        powers = range(2, self.order + 1, 2)
        series = " + ".join(f"c{power}/w^{power}" for power in powers)
        lines = [
            "P(K <= k) ~ I_x(alpha, beta)" + (f" + density(x) * ({series})" if series else ""),
            f"  w = {self.variable}",
            "  x = (k + (alpha + 1)/2) / w",
        ]
        if series:
            lines.append("  cj = hj(alpha, beta, x) - hj(beta, alpha, 1 - x)")
        lines += [f"  h{power} = {_half_correction(power // 2)}" for power in powers]
        return "\n".join(lines)

    def _terms(self, powers: range) -> sympy.Expr:
        density = x ** (alpha - 1) * (1 - x) ** (beta - 1) / sympy.beta(alpha, beta)
        series = sympy.Add(*(self.coefficient(power) / self.variable**power for power in powers))
        return (density * series).xreplace({x: self.fraction})


def expand_population_limit(order: int) -> PopulationLimit:
    """The beta-binomial CDF for large n, through the term in 1/w^order."""
    if not isinstance(order, int) or order < 0:
        raise InputError(f"The order must be a whole number, 0 or more, not {order!r}.")
    if order > MAX_ORDER:
        raise LimitError(f"The large-population limit goes to order {MAX_ORDER}, not {order}.")
    return PopulationLimit(order)


# Below, a polynomial P "at depth m" stands for density(x) * P / (x (1-x))^m.


def _derivative(numerator: fmpq_mpoly, depth: int) -> fmpq_mpoly:
    """From depth m to depth m + 1."""
    log_slope = (_A - 1 - depth) * (1 - _X) - (_B - 1 - depth) * _X
    return _SPREAD * numerator.derivative("x") + log_slope * numerator


def _antiderivative(slope: fmpq_mpoly, depth: int) -> fmpq_mpoly:
    """The polynomial at `depth` whose derivative is `slope`, from its lowest power of x up."""
    found, below = _ZERO, _ZERO
    for power, wanted in enumerate(_by_power_of_x(slope)):
        # FLINT raises unless this division is exact.
        below = (wanted + (_A + _B + power - 3 - 2 * depth) * below) / (_A + power - 1 - depth)
        found += below * _X**power
    return found


def _by_power_of_x(polynomial: fmpq_mpoly) -> list[fmpq_mpoly]:
    terms: list[dict[tuple[int, int, int], fmpq]] = [{} for _ in range(polynomial.degrees()[2] + 1)]
    for (of_alpha, of_beta, of_x), coefficient in polynomial.terms():
        terms[of_x][of_alpha, of_beta, 0] = coefficient
    return [_RING.from_dict(each) for each in terms]


def _mass_term(index: int) -> fmpq_mpoly:
    """The coefficient of 1/w^(2 index) in w * mass, at depth 2 index."""
    fields = fields_coefficients(index + 1)
    successes, failures, total = (
        [_substitute(each, offset) for each in fields] for offset in (_A - 1, _B - 1, 1 - _A - _B)
    )
    term = _ZERO
    for i in range(index + 1):
        others = (
            failures[j] * total[index - i - j] * (1 - _X) ** (2 * (index - j))
            for j in range(index - i + 1)
        )
        term += successes[i] * _X ** (2 * (index - i)) * sum(others, _ZERO)
    return term


def _substitute(polynomial: fmpq_poly, value: fmpq_mpoly) -> fmpq_mpoly:
    return sum((each * value**power for power, each in enumerate(polynomial.coeffs())), _ZERO)


@cache
def _slope_term(index: int, derivatives: int = 0) -> fmpq_mpoly:
    """The coefficient of 1/w^(2 index) in the CDF's slope, differentiated `derivatives` times."""
    if derivatives:
        return _derivative(_slope_term(index, derivatives - 1), 2 * index + derivatives - 1)
    # A central difference over its step h is the sum of the odd derivatives times (h/2)^2j/(2j+1)!.
    higher = (
        _slope_term(index - j, 2 * j) / (4**j * factorial(2 * j + 1)) for j in range(1, index + 1)
    )
    return _mass_term(index) - sum(higher, _ZERO)


@cache
def _half_correction(index: int) -> sympy.Expr:
    """The partial fractions of one correction that belong to x = 0. The rest mirrors them."""
    depth = 2 * index - 1
    numerator = _by_power_of_x(_antiderivative(_slope_term(index), depth))
    # The two highest powers give the linear part, L(x) = L(0) (1-x) + L(1) x. The depth is odd.
    at_zero = -(numerator[2 * depth] + depth * numerator[2 * depth + 1])
    terms = [_factored(at_zero) * (1 - x)]
    for power in range(depth):
        pole = sum((comb(depth - 1 + j, j) * numerator[power - j] for j in range(power + 1)), _ZERO)
        terms.append(_factored(pole) / x ** (depth - power))
    return sympy.Add(*terms)


def _factored(polynomial: fmpq_mpoly) -> sympy.Expr:
    content, factors = polynomial.factor()
    return sympy.Mul(
        sympy.Rational(as_fraction(content)),
        *(_as_expr(base) ** int(power) for base, power in factors),
    )


def _as_expr(polynomial: fmpq_mpoly) -> sympy.Expr:
    terms = polynomial.terms()
    return sympy.Add(
        *(
            sympy.Rational(as_fraction(c)) * alpha ** int(i) * beta ** int(j)
            for (i, j, _), c in terms
        )
    )
