"""The quantile of a beta distribution as a formula, to any order."""

from dataclasses import dataclass
from numbers import Integral

import sympy
from flint import fmpq, fmpq_mpoly, fmpq_poly

from gammakit.exceptions import InputError, LimitError
from gammakit.series.beta_quantile_terms import (
    fixed_shape_terms,
    gamma_median_terms,
    median_terms,
    quantile_terms,
)

MAX_ORDER = 20

a, b, z, gamma_quantile = sympy.symbols("a b z gamma_quantile")
N, r, T = sympy.symbols("N r T")
_DEFINITIONS = {N: a + b, r: a / (a + b), T: b + (a - 1) / 2}


@dataclass(frozen=True, repr=False)
class QuantileExpansion:
    """`subject` ~ the sum of `terms`, written in the quantities that `definitions` names.

    `named_error_term` is the first term of approximation/exact - 1, for the quantile itself.
    """

    order: int
    large: str
    median: bool
    subject: sympy.Expr
    terms: tuple[sympy.Expr, ...]
    named_error_term: sympy.Expr

    @property
    def definitions(self) -> dict[sympy.Symbol, sympy.Expr]:
        """The named quantities, in a and b."""
        names = (N, r) if self.large == "both" else (T,)
        return {name: _DEFINITIONS[name] for name in names}

    @property
    def error_term(self) -> sympy.Expr:
        """The first term of approximation/exact - 1, in the symbols of `as_expr`."""
        return self.named_error_term.xreplace(_DEFINITIONS)

    @property
    def series(self) -> sympy.Expr:
        """The approximation to `subject`, in the symbols of `as_expr`."""
        return sympy.Add(*self.terms).xreplace(_DEFINITIONS)

    def as_expr(self) -> sympy.Expr:
        """The approximation to the quantile, in a, b and z or gamma_quantile."""
        return self.series if self.large == "both" else 1 - sympy.exp(-self.series)

    def __repr__(self) -> str:
        lines = [f"{self.subject} ~ {self.terms[0]}", *(f"  + {term}" for term in self.terms[1:])]
        lines += [f"{name} = {value}" for name, value in self.definitions.items()]
        return "\n".join([*lines, f"relative error ~ {self.named_error_term}"])

    def _repr_latex_(self) -> str:
        series = " + ".join(map(sympy.latex, self.terms)).replace("+ -", "-")
        names = [sympy.latex(sympy.Eq(*definition)) for definition in self.definitions.items()]
        return "$" + r",\quad ".join([rf"{sympy.latex(self.subject)} \sim {series}", *names]) + "$"


def expand_beta_quantile(
    order: int, *, large: str = "both", median: bool = True
) -> QuantileExpansion:
    """Expand the median of Beta(a, b), or with `median=False` any quantile.

    With `large="both"` the shapes grow at a fixed proportion, z is the same quantile of the
    standard normal, and the error is of order 1/(a + b)^(order + 1). With `large="b"` the first
    shape is fixed, `gamma_quantile` is the same quantile of Gamma(a), and the terms run through
    the relative size 1/T^order, where T = b + (a - 1)/2. Only even powers occur there.
    """
    order = _checked(order)
    if large == "b":
        *terms, following = _fixed_shape_series(order // 2 + 1)
        subject, size = -sympy.log(1 - sympy.Symbol("x")), terms[0]
    elif large == "both":
        *terms, following = _median_series(order) if median else _quantile_series(order)
        subject, size = sympy.Symbol("x"), r
    else:
        raise InputError(f'large is "both" or "b", not {large!r}. For a large a, swap the shapes.')
    return QuantileExpansion(order, large, bool(median), subject, tuple(terms), -following / size)


def gamma_median(order: int) -> sympy.Expr:
    """The median of Gamma(a) for large a, through 1/a^order: Choi's series."""
    terms = gamma_median_terms(_checked(order) + 1)
    return a + sympy.Add(*(_rational(c) / a**k for k, c in enumerate(terms)))


def _checked(order: int) -> int:
    if not isinstance(order, Integral) or order < 0:
        raise InputError(f"The order is a whole number from 0 up, not {order!r}.")
    if order > MAX_ORDER:
        raise LimitError(f"The order of a quantile series is at most {MAX_ORDER}.")
    return int(order)


def _median_series(order: int) -> list[sympy.Expr]:
    """The terms through 1/N^order and the next. From order 1 the first is Kerman's fraction."""
    terms = median_terms(order + 1)
    if order == 0:
        return [r, _in_shapes(terms[0], 1)]
    # (a + c)/(N + 2c) takes up the whole term in 1/N, and its own later terms come off the rest.
    _, skew, tau = terms[0].context().gens()
    offset = terms[0].coeffs()[0]
    rest = (
        _in_shapes(term - offset * skew * (-2 * offset * tau) ** k, 2 * k + 1)
        for k, term in enumerate(terms[1:], start=1)
    )
    return [(a + _rational(offset)) / (N + 2 * _rational(offset)), *rest]


def _quantile_series(order: int) -> list[sympy.Expr]:
    """The terms through 1/N^(order + 1/2) and the next."""
    return [r, *(_in_shapes(term, n) for n, term in enumerate(quantile_terms(2 * order + 1)))]


def _in_shapes(term: fmpq_mpoly, weight: int) -> sympy.Expr:
    """√(r(1-r)/N) times a term of ω, with skew² = (1 - 4ρ)/(Nρ) and ρ = r(1-r)."""
    rho = fmpq_poly([0, 1])
    by_power: dict[int, fmpq_poly] = {}
    for (z_power, skew_power, tau_power), c in term.terms():
        part = c * (1 - 4 * rho) ** (skew_power // 2) * rho**tau_power
        by_power[z_power] = by_power.get(z_power, 0) + part
    variance = r * (1 - r)
    monomials = {
        z ** int(z_power) * variance**k: c
        for z_power, part in by_power.items()
        for k, c in enumerate(part.coeffs())
    }
    scale = variance ** sympy.Rational(1 - weight, 2) / N ** sympy.Rational(weight + 1, 2)
    return sympy.Mul(*_content_and_sum(monomials), (1 - 2 * r) ** (weight % 2), scale)


def _fixed_shape_series(count: int) -> list[sympy.Expr]:
    """The terms of -log(1 - x) through the relative size 1/T^(2 count)."""
    terms = [gamma_quantile / T]
    for k, term in enumerate(fixed_shape_terms(count)[1:], start=1):
        # Beta(1, b) is exponential in -log(1 - x), so a - 1 divides every correction.
        rest = term / (term.context().gen(1) - 1)
        monomials = {gamma_quantile ** int(i) * a ** int(j): c for (i, j), c in rest.terms()}
        terms.append(sympy.Mul(*_content_and_sum(monomials), a - 1, terms[0] / T ** (2 * k)))
    return terms


def _content_and_sum(monomials: dict[sympy.Expr, fmpq]) -> tuple[sympy.Expr, sympy.Expr]:
    """A rational number and a sum with integer coefficients, whose product is the polynomial."""
    return sympy.Add(*(_rational(c) * monomial for monomial, c in monomials.items())).primitive()


def _rational(number: fmpq) -> sympy.Rational:
    return sympy.Rational(int(number.p), int(number.q))
