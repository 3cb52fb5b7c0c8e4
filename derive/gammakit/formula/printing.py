"""Expressions as text and as LaTeX, in spellings that the reader takes back."""

import re
from dataclasses import dataclass
from typing import Any

import flint
import mpmath
import sympy
from sympy.printing.latex import LatexPrinter
from sympy.printing.precedence import PRECEDENCE
from sympy.printing.str import StrPrinter

from gammakit.escaping import latex_text
from gammakit.exceptions import LimitError
from gammakit.formula.names import GREEK_NAMES, canonical_name

# Greek letters that look like Latin ones have no LaTeX command.
_LATEX_GREEK = GREEK_NAMES - {"omicron"}
_EXPONENT_DIGITS = 1000
_STEM_AND_INDEX = re.compile(r"([A-Za-z]+)(?:_([A-Za-z0-9]+)|([0-9]+))?")


def _digits(integer: Any) -> str:
    """Python's own str() refuses integers of more than 4300 digits."""
    return str(flint.fmpz(int(integer)))


class _TextPrinter(StrPrinter):
    def _print_Integer(self, number: sympy.Integer) -> str:
        return _digits(number.p)

    def _print_Rational(self, number: sympy.Rational) -> str:
        return f"{_digits(number.p)}/{_digits(number.q)}"

    def _print_Exp1(self, _: sympy.Expr) -> str:
        return "exp(1)"  # E would read back as a symbol


class _LatexPrinter(LatexPrinter):
    def _print_Rational(self, number: sympy.Rational) -> str:
        if number.q == 1:
            return _digits(number.p)
        sign = "- " if number.p < 0 else ""
        return rf"{sign}\frac{{{_digits(abs(number.p))}}}{{{_digits(number.q)}}}"

    def _print_Symbol(self, symbol: sympy.Symbol, style: str = "plain") -> str:
        match = _STEM_AND_INDEX.fullmatch(canonical_name(symbol.name))
        if match is None:
            return rf"\text{{{latex_text(symbol.name)}}}"
        stem, index = match[1], match[2] or match[3]
        return _latex_word(stem) + (f"_{{{_latex_word(index)}}}" if index else "")

    def _print_RisingFactorial(self, call: sympy.Expr, exp: str | None = None) -> str:
        return self._factorial_power(call, "overline", exp)

    def _print_FallingFactorial(self, call: sympy.Expr, exp: str | None = None) -> str:
        return self._factorial_power(call, "underline", exp)

    def _factorial_power(self, call: sympy.Expr, line: str, exp: str | None) -> str:
        """Knuth's notation, because (x)_n is rising to some readers and falling to others."""
        base = self.parenthesize(call.args[0], PRECEDENCE["Func"])
        return _raised(rf"{base}^{{\{line}{{{self._print(call.args[1])}}}}}", exp)

    def _print_beta(self, call: sympy.Expr, exp: str | None = None) -> str:
        return self._named("B", call, exp)  # SymPy's own prints the arguments as plain text

    def _print_catalan(self, call: sympy.Expr, exp: str | None = None) -> str:
        return self._named("Catalan", call, exp)

    def _print_loggamma(self, call: sympy.Expr, exp: str | None = None) -> str:
        return self._named(r"log\Gamma", call, exp)

    def _named(self, name: str, call: sympy.Expr, exp: str | None) -> str:
        arguments = ", ".join(map(self._print, call.args))
        return _raised(rf"\operatorname{{{name}}}\left({arguments}\right)", exp)


def _latex_word(word: str) -> str:
    if word in _LATEX_GREEK:
        return f"\\{word}"
    return word if len(word) == 1 or word.isdigit() else rf"\mathit{{{word}}}"


def _raised(latex: str, exponent: str | None) -> str:
    return latex if exponent is None else rf"\left({latex}\right)^{{{exponent}}}"


def to_text(expression: sympy.Basic) -> str:
    """Plain text, in Python's syntax."""
    return str(_TextPrinter().doprint(expression))


def to_latex(expression: sympy.Basic) -> str:
    """LaTeX for math mode. It needs only amsmath."""
    return str(_LatexPrinter().doprint(expression))


class Typeset:
    """A result that prints as its formula, and is typeset in Jupyter."""

    def as_expr(self) -> sympy.Expr:
        raise NotImplementedError

    def __str__(self) -> str:
        return to_text(self.as_expr())

    def as_latex(self) -> str:
        return to_latex(self.as_expr())

    def _repr_latex_(self) -> str:
        return rf"$\displaystyle {self.as_latex()}$"


@dataclass(frozen=True)
class Digits(Typeset):
    """An mpmath number in decimal. It stays text, since no float would hold it."""

    text: str

    @classmethod
    def of(cls, value: mpmath.mpf, count: int) -> "Digits":
        if value and mpmath.isfinite(value) and abs(mpmath.mag(value)) > 10**_EXPONENT_DIGITS:
            raise LimitError(
                "Even the exponent of this value is too long to print. Ask for its log."
            )
        return cls(mpmath.nstr(value, count))

    def __str__(self) -> str:
        return self.text

    def as_latex(self) -> str:
        return re.sub(r"e\+?(-?\d+)", r" \\cdot 10^{\1}", self.text).replace("inf", r"\infty")
