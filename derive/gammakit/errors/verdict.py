"""Judge an approximation: exact, asymptotic or wrong."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Literal

import sympy

from gammakit.errors.identity import find_proof, prove_equal
from gammakit.errors.measurement import Comparison, Measurement
from gammakit.errors.substitution import substituted
from gammakit.errors.wrong_term import WrongTerm, first_wrong_term
from gammakit.exceptions import InputError, UndecidedError, UnsupportedError
from gammakit.formula.gamma_form import in_gammas
from gammakit.formula.points import bind_point
from gammakit.formula.printing import to_latex, to_text
from gammakit.formula.product import is_log_sum
from gammakit.formula.reader import find_symbol, read, read_in, read_large
from gammakit.series.asymptotic import Term, leading_term

_SPARE_ORDERS = 16
_NO_ERROR = Term(sympy.S.Zero, None, ())


@dataclass(frozen=True, repr=False)
class Verdict:
    """`ratio` is the leading behaviour of approximation/exact, and is 1 unless it is wrong.

    `proof` names the rules that prove an exact verdict. `measurements` hold the ratio if the
    verdict is wrong, and otherwise the error.
    """

    verdict: Literal["exact", "asymptotic", "wrong"]
    comparison: Comparison
    measurements: tuple[Measurement, ...]
    ratio: sympy.Expr = sympy.S.One
    proof: tuple[str, ...] = ()
    assumptions: tuple[sympy.Rel, ...] = ()
    _error: Term = field(default=_NO_ERROR)

    @property
    def error_term(self) -> sympy.Expr:
        """The first term of approximation/exact - 1; of approximation - exact for a log form."""
        return self._error.expression

    @property
    def order(self) -> sympy.Expr:
        """The k in an error of size x^-k, logarithms aside. Infinite if it beats every power."""
        if self._error.degree is None:
            return -sympy.oo if self.verdict == "wrong" else sympy.oo
        return -self._error.degree

    @cached_property
    def wrong_term(self) -> WrongTerm | None:
        """The first term of a series in the approximation that has the wrong coefficient."""
        if self.verdict != "asymptotic":
            return None
        return first_wrong_term(self.comparison, self._error)

    def __repr__(self) -> str:
        words, expression = self._summary()
        return words if expression is None else f"{words} {to_text(expression)}"

    def _repr_latex_(self) -> str:
        words, expression = self._summary()
        return words if expression is None else rf"{words} $\displaystyle {to_latex(expression)}$"

    def _summary(self) -> tuple[str, sympy.Expr | None]:
        if self.verdict == "exact":
            return f"exact, by {', '.join(self.proof)}", None
        if self.verdict == "wrong":
            return "wrong, by the factor", self.ratio
        return "asymptotic, with leading error", self.error_term


def check(
    exact: Any, approximation: Any, large: Any, *, at: Mapping[Any, Any] | None = None
) -> Verdict:
    """Compare two formulas as the `large` variables grow. `at` fixes some of the parameters.

    "Exact" is given only with a proof, and mpmath confirms each verdict. A case that cannot be
    decided raises `UndecidedError`.
    """
    comparison = _read_comparison(exact, approximation, large, at or {})
    proof_tried = comparison.may_be_equal()
    if proof_tried and (verdict := _exact_verdict(comparison)):
        return verdict
    if verdict := _series_verdict(comparison):
        return verdict
    if not proof_tried and (verdict := _exact_verdict(comparison)):
        return verdict
    raise UndecidedError(
        "Undecided: the error's series vanishes as far as it was taken, which is no proof, and "
        "no proof that the formulas are equal was found."
    )


def _read_comparison(exact: Any, approximation: Any, large: Any, at: Any) -> Comparison:
    exact = read(exact)
    approximation = read_in(approximation, exact.free_symbols)
    both = sympy.Tuple(exact, approximation)
    variables = read_large(both, large)
    values = bind_point([find_symbol(both.free_symbols, name) for name in at], at)
    if fixed := [x.name for x in variables if x in values]:
        raise InputError(f"{fixed[0]} is a large variable, so it cannot be given a value.")
    sides = [substituted(side, values) for side in both]
    if sides[0] == 0 and sides[1] != 0:
        raise InputError("The exact formula is 0, so there is no relative error.")
    return Comparison(sides[0], sides[1], variables, is_log_sum(sides[0]))


def _exact_verdict(comparison: Comparison) -> Verdict | None:
    proof = find_proof(comparison.approximation, comparison.exact, comparison.large)
    if not proof:
        return None
    return Verdict("exact", comparison, comparison.measure(sympy.S.Zero), proof=proof)


def _series_verdict(comparison: Comparison) -> Verdict | None:
    """None if every term that was looked at vanishes."""
    large = comparison.large
    exact, approximation = in_gammas(comparison.exact), in_gammas(comparison.approximation)
    # Only a guide to how deep the exact search must go.
    depth = comparison.likely_order() + _SPARE_ORDERS
    ratio = leading_term(approximation / exact, large, depth) if approximation != 0 else _NO_ERROR
    if ratio is None:
        return None
    limit = _without_lesser_logs(ratio.expression, large)
    if not _is_one(limit, large):
        rows = comparison.measure(ratio.expression, ratio.assumptions, ratio=True)
        gap = _error_of_wrong(comparison, ratio)
        return Verdict("wrong", comparison, rows, limit, (), ratio.assumptions, gap)
    # The engine may not know that its constant is 1, as with Γ(1/3) Γ(2/3) √3 / 2π.
    scaled = replace(comparison, exact=exact, approximation=approximation / limit)
    if (error := leading_term(scaled.error, large, depth)) is None:
        return None
    assumptions = tuple(dict.fromkeys(ratio.assumptions + error.assumptions))
    rows = comparison.measure(error.expression, assumptions)
    return Verdict("asymptotic", comparison, rows, assumptions=assumptions, _error=error)


def _without_lesser_logs(term: sympy.Expr, large: tuple[sympy.Symbol, ...]) -> sympy.Expr:
    """The engine ranks by powers of x alone, so to it log x / (log x - 1) is one term."""
    logs = [part for part in term.atoms(sympy.log) if part.has(*large)]
    if not logs:
        return term
    size = sympy.Dummy("size", positive=True)
    steady, growing = term.xreplace({part: size + part for part in logs}).as_independent(
        size, as_Add=False
    )
    first = leading_term(growing, [size]) if growing.is_rational_function(size) else None
    if first is None:
        return term
    return steady * first.expression.xreplace({size: sympy.log(large[0])})


def _is_one(ratio: sympy.Expr, large: tuple[sympy.Symbol, ...]) -> bool:
    one = sympy.S.One
    if not Comparison(one, ratio, large, log=False).may_be_equal():
        return False
    if not prove_equal(ratio, one, large):
        raise UndecidedError(
            f"Undecided: the ratio tends to {to_text(ratio)}, which is 1 to many digits, but no "
            "proof of that was found."
        )
    return True


def _error_of_wrong(comparison: Comparison, ratio: Term) -> Term:
    """The leading term of the error, or the ratio less 1 where the two cannot be ranked."""
    scale = comparison.exact if comparison.log else 1
    less_one = (ratio.expression - 1) * scale
    try:
        first = leading_term(less_one, comparison.large)
    except (UndecidedError, UnsupportedError):
        first = None
    if first is None or not set(first.assumptions) <= set(ratio.assumptions):
        return replace(ratio, expression=less_one)
    return first
