"""`expand`, and the expansion that it returns: a truncated series that knows its error."""

from collections.abc import Mapping
from dataclasses import fields
from functools import cached_property
from itertools import count
from typing import Any

import sympy

from gammakit.exceptions import UndecidedError
from gammakit.formula.printing import Typeset, to_latex, to_text
from gammakit.formula.rearrangement import Step
from gammakit.series.asymptotic import leading_term
from gammakit.series.expansion import derive
from gammakit.series.limits import SEARCH_NUMERIC, SEARCH_SYMBOLIC
from gammakit.series.presentation import LATEX, TEXT, Presentation
from gammakit.series.truncation import Truncation

# A centered series skips every other term. A longer gap suggests that the series has ended.
_USUAL_GAP = 3


class Expansion(Truncation, Typeset):
    """(formula / leading)^power ~ Σ coefficients[k] / variable^k, or the same for its log."""

    @cached_property
    def error_term(self) -> sympy.Expr:
        """The first term of approximation/exact - 1, or in log form of approximation - exact.

        It is 0 only if the series is proved to end. It estimates the error and does not bound it:
        `bound` does.
        """
        return self._error(named=False)

    def bound(self, point: Mapping[Any, Any]) -> float:
        """A number that is proved to be at least the size of the error at the point."""
        from gammakit.errors.bounds import bound

        return bound(self, point)

    def threshold(self, tolerance: float, values: Mapping[Any, Any] | None = None) -> float:
        """An x₀ such that the error is proved to be within the tolerance for every x ≥ x₀."""
        from gammakit.errors.threshold import threshold

        return threshold(self, tolerance, values)

    @cached_property
    def presentation(self) -> Presentation:
        return Presentation(self)

    @property
    def named_error_term(self) -> sympy.Expr:
        return self.presentation.named(self._error(named=True))

    @property
    def steps(self) -> tuple[Step, ...]:
        return self.presentation.steps()

    def _error(self, *, named: bool) -> sympy.Expr:
        omitted = self._first_omitted
        if omitted is None:
            return sympy.S.Zero
        variable = self.named_variable if named else self.variable
        error = -self.terms(omitted, named) / variable**omitted
        if self.log:
            return error
        start = next(k for k in count() if self.coefficient(k) != 0)
        if start == omitted:
            return sympy.S.NegativeOne
        if self.power.has(*self.large):
            return self._error_of_varying_power(omitted, start)
        return error * variable**start / (self.power * self.terms(start, named))

    def _error_of_varying_power(self, omitted: int, start: int) -> sympy.Expr:
        """Dividing by a power such as 1/x can leave an error that is not small, nor linear."""
        missing = self.coefficient(omitted) / self.coefficient(start)
        linear = -missing * self.variable ** (start - omitted) / self.power
        term = leading_term(linear, self.large)
        if term is None or term.degree is None or not term.degree.is_negative:
            term = leading_term(self.as_expr() / self.formula - 1, self.large)
        if term is None:
            raise UndecidedError("No term of the error was found.")
        return term.expression

    @cached_property
    def _first_omitted(self) -> int | None:
        """The index of the first non-zero coefficient past the order; None if there is none."""
        search = SEARCH_NUMERIC if len(self.formula.free_symbols) == 1 else SEARCH_SYMBOLIC
        for gap in range(1, search + 1):
            if self.coefficient(self.order + gap) != 0:
                return self.order + gap
            if gap == _USUAL_GAP and self._is_exact():
                return None
        raise UndecidedError(
            f"The next {search} coefficients are 0, but the approximation is not proved exact. "
            "Its error may be smaller than every power."
        )

    def _is_exact(self) -> bool:
        from gammakit.errors.identity import prove_equal

        shown = self.logarithm or self
        series = sympy.Add(*(c / shown.variable**k for k, c in enumerate(shown.coefficients)))
        approximation = shown.leading * sympy.exp(series) if shown.log else shown.as_expr()
        return prove_equal(approximation, shown.formula, self.large)

    def __repr__(self) -> str:
        shown = self.presentation
        lines = [f"{shown.subject(TEXT)} ~ {shown.approximation(TEXT)}"]
        lines += [f"  where {definition}" for definition in shown.written_definitions()]
        lines += [f"  assuming {to_text(condition)}" for condition in self.assumptions]
        return "\n".join(lines)

    __str__ = __repr__

    def as_latex(self) -> str:
        shown = self.presentation
        notes = [definition.as_latex() for definition in shown.written_definitions()]
        notes += map(to_latex, self.assumptions)
        return r",\quad ".join(
            [rf"{shown.subject(LATEX)} \sim {shown.approximation(LATEX)}", *notes]
        )


def expand(
    formula: Any,
    large: Any,
    order: int,
    *,
    shift: Any = "auto",
    log: bool = False,
    leading: Any = None,
    power: Any = 1,
) -> Expansion:
    """The asymptotic expansion of a formula, with exact coefficients.

    `large` is the variable that grows, or several that grow in fixed proportions. The series runs
    in 1/w, with w = large + `shift`, up to 1/w^`order`; "auto" picks the shift that converges
    fastest. It is the series of (formula/`leading`)^`power`, or with `log` that of
    log(formula/`leading`). Without `leading`, the formula's own leading behaviour is used.
    """
    series = derive(formula, large, order, shift=shift, log=log, leading=leading, power=power)
    return Expansion(**{field.name: getattr(series, field.name) for field in fields(series)})
