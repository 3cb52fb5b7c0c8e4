"""An expansion as a person reads it: in named quantities, term by term, with its steps."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property, partial

import sympy

from gammakit.formula.gamma_form import gamma, has_gamma, in_gammas
from gammakit.formula.names import canonical_name
from gammakit.formula.printing import Typeset, to_latex, to_text
from gammakit.formula.rearrangement import Step
from gammakit.series.display import log_of_product, with_pi_gathered
from gammakit.series.truncation import Truncation

_LINE_WIDTH = 80


@dataclass(frozen=True)
class Notation:
    """How one output language writes the few things that SymPy's printers do not order for us."""

    write: Callable[[sympy.Basic], str]
    bracket: str
    times: str
    raised: str
    log: str
    new_line: str
    block: str


TEXT = Notation(to_text, "({})", " * ", "{}**({})", "log({})", "\n    ", "{}")
# \left and \right could not span the lines of a long series.
LATEX = Notation(
    to_latex,
    r"\Biggl({}\Biggr)",
    r" \, ",
    "{}^{{{}}}",
    r"\log\left({}\right)",
    " \\\\\n& \\quad ",
    "\\begin{{aligned}}\n& {}\n\\end{{aligned}}",
)


@dataclass(frozen=True)
class Written(Typeset):
    """A formula that is laid out already, and only has to be written in either notation."""

    write: Callable[[Notation], str]

    def __str__(self) -> str:
        return self.write(TEXT)

    def as_latex(self) -> str:
        return self.write(LATEX)


class Presentation:
    def __init__(self, truncation: Truncation) -> None:
        self._shown = truncation.logarithm or truncation
        self._truncation = truncation
        given = (truncation.formula, truncation.leading, truncation.power, truncation.shift)
        taken = {canonical_name(s.name) for part in given for s in part.free_symbols}
        self._names = _free_names(list(truncation.abbreviations), taken)

    def named(self, expression: sympy.Expr) -> sympy.Expr:
        return expression.xreplace(self._names)

    @cached_property
    def leading(self) -> sympy.Expr:
        leading = self._shown.named_leading
        used = {symbol for term in self.terms for symbol in term.free_symbols}
        for symbol, meaning in self._truncation.abbreviations.items():
            if self._names[symbol] in used:
                leading = _with_exponent_named(leading, meaning, symbol)
        return with_pi_gathered(self.named(log_of_product(leading) if self._shown.log else leading))

    def term(self, k: int) -> sympy.Expr:
        return self.named(self._shown.terms(k, True) / self._shown.named_variable**k)

    @cached_property
    def terms(self) -> list[sympy.Expr]:
        return [term for k in range(self._shown.order + 1) if (term := self.term(k)) != 0]

    def definitions(self, *others: sympy.Expr) -> dict[sympy.Symbol, sympy.Expr]:
        """The named quantities that the series, or one of the other expressions, uses."""
        used = {s for part in (self.leading, *self.terms, *others) for s in part.free_symbols}
        meanings = self._truncation.abbreviations
        return {name: meanings[symbol] for symbol, name in self._names.items() if name in used}

    def written_definitions(self, *others: sympy.Expr) -> list[Written]:
        return [
            Written(partial(self._definition, *pair)) for pair in self.definitions(*others).items()
        ]

    def _definition(self, name: sympy.Symbol, meaning: sympy.Expr, notation: Notation) -> str:
        """A shifted variable is written as people do: x + (a + b - 1)/2."""
        parts = [meaning]
        for group in self._shown.groups:
            if self.named(group.named_variable) == name:
                parts = [group.direction, sympy.factor(group.shift)]
        return f"{notation.write(name)} = {' '.join(_signed(parts, notation))}"

    def subject(self, notation: Notation) -> str:
        formula = notation.write(self._truncation.formula)
        return notation.log.format(formula) if self._truncation.log else formula

    def approximation(self, notation: Notation) -> str:
        """The terms stand in falling order, each on its own line if they are long."""
        terms = self.terms
        if self._shown.log and self.leading != 0:
            terms = [self.leading, *terms]
        elif terms == [1] and not self._shown.log:
            return notation.write(self.leading)
        texts = _signed(terms, notation)
        if sum(map(len, texts)) <= _LINE_WIDTH:
            return self._around(" ".join(texts), notation)
        return notation.block.format(self._around(notation.new_line.join(texts), notation))

    def _around(self, series: str, notation: Notation) -> str:
        power = self._shown.power
        if self._shown.log or (self.leading == 1 and power == 1):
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
            steps.append((rewritten, "Write the formula in gamma functions."))
        steps += map(_reflection, truncation.reflected)
        for group in shown.groups:
            name = self.named(group.named_variable)
            variable = f"{name} = {to_text(group.variable)}" if group.shift else to_text(name)
            reason = f"{group.reason} The series runs in {variable}."
            if len(shown.groups) > 1:
                reason = f"Collect the factors that grow with {to_text(group.direction)}. {reason}"
            steps.append((group.formula, reason))
        steps.append((self.leading, _STIRLING if has_gamma(truncation.formula) else _LEADING))
        steps.append((sympy.Add(*self.terms), _ADD if shown.log else _EXPONENTIATE))
        return tuple(Step((expression,), reason) for expression, reason in steps)


_LEADING = "Set apart the leading behaviour."
_STIRLING = (
    "Take Stirling's series for the log of each gamma factor (DLMF 5.11.8), "
    "and set apart the leading behaviour."
)
_ADD = "Add up what remains, order by order."
_EXPONENTIATE = "Exponentiate what remains, and collect it order by order."


def _with_exponent_named(product: sympy.Expr, meaning: sympy.Expr, name: sympy.Expr) -> sympy.Expr:
    names = {meaning: name, -meaning: -name}
    return product.xreplace(
        {p: p.base ** names[p.exp] for p in product.atoms(sympy.Pow) if p.exp in names}
    )


def _reflection(argument: sympy.Expr) -> tuple[sympy.Expr, str]:
    mirrored = sympy.pi / (sympy.sin(sympy.pi * argument) * gamma(1 - argument))
    return mirrored, f"Reflect {to_text(gamma(argument))}, whose argument falls (DLMF 5.5.3)."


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


def _signed(terms: Iterable[sympy.Expr], notation: Notation) -> list[str]:
    """The terms as written, each but the first with its sign in front."""
    first, *rest = [notation.write(term) for term in terms] or ["0"]
    return [first, *(f"- {text[1:].lstrip()}" if text[0] == "-" else f"+ {text}" for text in rest)]
