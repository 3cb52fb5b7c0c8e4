"""An expansion as a person reads it: in named quantities, term by term, with its steps."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property

import sympy

from gammakit.formula.gamma_form import gamma, in_gammas
from gammakit.formula.names import canonical_name
from gammakit.formula.printing import to_latex, to_text
from gammakit.series.display import log_of_product
from gammakit.series.truncation import Truncation


@dataclass(frozen=True)
class Step:
    expression: sympy.Basic
    reason: str


@dataclass(frozen=True)
class Notation:
    """How one output language writes the few things that SymPy's printers do not order for us."""

    write: Callable[[sympy.Basic], str]
    bracket: str
    times: str
    raised: str
    log: str


TEXT = Notation(to_text, "({})", " * ", "{}**({})", "log({})")
LATEX = Notation(to_latex, r"\left({}\right)", r" \, ", "{}^{{{}}}", r"\log\left({}\right)")


class Presentation:
    def __init__(self, truncation: Truncation) -> None:
        self._shown = truncation.logarithm or truncation
        self._truncation = truncation
        given = (truncation.formula, truncation.leading, truncation.power, truncation.shift)
        taken = {canonical_name(s.name) for part in given for s in part.free_symbols}
        self._names = _free_names(list(truncation.abbreviations), taken)

    def named(self, expression: sympy.Expr) -> sympy.Expr:
        return expression.xreplace(self._names)

    @property
    def leading(self) -> sympy.Expr:
        leading = self._shown.named_leading
        return self.named(log_of_product(leading) if self._shown.log else leading)

    def term(self, k: int) -> sympy.Expr:
        return self.named(self._shown.terms(k, True) / self._shown.named_variable**k)

    @cached_property
    def terms(self) -> list[sympy.Expr]:
        return [term for k in range(self._shown.order + 1) if (term := self.term(k)) != 0]

    def definitions(self, *others: sympy.Expr) -> list[sympy.Eq]:
        """The named quantities that the series, or one of the other expressions, uses."""
        used = {s for part in (self.leading, *self.terms, *others) for s in part.free_symbols}
        return [
            sympy.Eq(name, self._truncation.abbreviations[symbol], evaluate=False)
            for symbol, name in self._names.items()
            if name in used
        ]

    def subject(self, notation: Notation) -> str:
        formula = notation.write(self._truncation.formula)
        return notation.log.format(formula) if self._truncation.log else formula

    def approximation(self, notation: Notation, separator: str = " ") -> str:
        """The terms stand in falling order, with `separator` between them."""
        if self._shown.log:
            terms = [self.leading, *self.terms] if self.leading != 0 else self.terms
            return _in_order(terms, notation, separator)
        series, power = _in_order(self.terms, notation, separator), self._shown.power
        if self.terms == [1]:
            return notation.write(self.leading)
        if self.leading == 1 and power == 1:
            return series
        series = notation.bracket.format(series)
        if power != 1:
            series = notation.raised.format(series, notation.write(1 / power))
        leading = notation.write(self.leading)
        leading = notation.bracket.format(leading) if self.leading.is_Add else leading
        return series if self.leading == 1 else leading + notation.times + series

    def steps(self) -> tuple[Step, ...]:
        truncation, shown = self._truncation, self._shown
        steps = []
        if (rewritten := in_gammas(truncation.formula)) != truncation.formula:
            steps.append(Step(rewritten, "Write the formula in gamma functions."))
        steps += map(_reflection, truncation.reflected)
        for group in shown.groups:
            if len(shown.groups) > 1:
                reason = f"Collect the factors that grow with {to_text(group.direction)}."
                steps.append(Step(group.formula, reason))
            name = self.named(group.named_variable)
            shifted = sympy.Eq(name, group.variable, evaluate=False) if group.shift else name
            steps.append(Step(shifted, group.reason))
        steps.append(Step(self.leading, _STIRLING))
        series = sympy.Add(*self.terms)
        return (*steps, Step(series, _ADD if shown.log else _EXPONENTIATE))


_STIRLING = (
    "Take Stirling's series for the log of each gamma factor (DLMF 5.11.8), "
    "and set apart the leading behaviour."
)
_ADD = "Add up what remains, order by order."
_EXPONENTIATE = "Exponentiate what remains, and collect it order by order."


def _reflection(argument: sympy.Expr) -> Step:
    mirrored = sympy.pi / (sympy.sin(sympy.pi * argument) * gamma(1 - argument))
    reason = f"{to_text(argument)} falls without bound, so reflect (DLMF 5.5.3)."
    return Step(sympy.Eq(gamma(argument), mirrored, evaluate=False), reason)


def _free_names(symbols: list[sympy.Dummy], taken: set[str]) -> dict[sympy.Dummy, sympy.Symbol]:
    """A letter is numbered if it serves several quantities, or if the user has it already."""
    uses, names = Counter(symbol.name for symbol in symbols), {}
    for symbol in symbols:
        numbered = (f"{symbol.name}_{n}" for n in range(1, len(symbols) + len(taken) + 2))
        choices = numbered if uses[symbol.name] > 1 else (symbol.name, *numbered)
        name = next(choice for choice in choices if choice not in taken)
        taken = taken | {name}
        names[symbol] = sympy.Symbol(name)
    return names


def _in_order(terms: Iterable[sympy.Expr], notation: Notation, separator: str) -> str:
    texts = [notation.write(term) for term in terms] or ["0"]
    signed = [f"- {text[1:].lstrip()}" if text.startswith("-") else f"+ {text}" for text in texts]
    return separator.join([texts[0], *signed[1:]])
