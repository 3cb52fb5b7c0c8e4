"""The grammar. Wherever people would read a formula in two ways, it refuses.

sum     = product {("+" | "-") product}
product = signed {["*" | "/"] signed}
signed  = {"+" | "-"} factor
factor  = atom {"!" | "!!" | "^" exponent}
atom    = number | name | call | bracket | \\frac | \\binom | \\sqrt | "|" sum "|"
"""

import re
from collections.abc import Callable
from dataclasses import replace

import flint
import sympy

from gammakit.exceptions import GammakitError
from gammakit.formula.cursor import Cursor
from gammakit.formula.limits import DigitBudget
from gammakit.formula.operations import FUNCTIONS, power
from gammakit.formula.tokens import Source, Token
from gammakit.formula.vocabulary import Vocabulary, names_function, takes_bare_argument

_CLOSING = {"(": ")", "[": "]", "{": "}"}
_FACTORIALS = {"!": "factorial", "!!": "factorial2"}
_FACTORIAL_POWERS = {r"\overline": "rf", r"\underline": "ff"}
_STARTS_FACTOR = {"number", "name", "√", r"\frac", r"\binom", r"\sqrt", *_CLOSING}
_NUMBER = re.compile(r"([0-9]*)\.?([0-9]*)(?:[eE]([-+]?[0-9]+))?")


def parse(text: str) -> sympy.Expr:
    return _Parser(Source.of(text)).formula()


class _Parser(Cursor):
    def __init__(self, source: Source) -> None:
        super().__init__(source)
        self.vocabulary = Vocabulary(source, self.tokens)
        self.budget = DigitBudget()

    def build(self, token: Token, builder: Callable[..., sympy.Expr], *parts: object) -> sympy.Expr:
        try:
            return builder(self.budget, *parts)
        except GammakitError as refusal:
            self.source.refuse(token.start, str(refusal), type(refusal))

    def reciprocal(self, token: Token, value: sympy.Expr) -> sympy.Expr:
        if value == 0:
            self.refuse(token, "This divides by zero.")
        return 1 / value

    def formula(self) -> sympy.Expr:
        value = self.fraction_or_sum()
        if self.next.kind in _CLOSING.values():
            self.refuse(self.next, "This bracket closes nothing.")
        if self.next.kind != "end":
            self.refuse(self.next, f"{self.next.typed} cannot stand here.")
        return value

    def fraction_or_sum(self) -> sympy.Expr:
        upper = self.sum()
        if sign := self.accept(r"\over"):
            return upper * self.reciprocal(sign, self.sum())
        if sign := self.accept(r"\choose"):
            return self.choose(sign, upper, self.sums())
        return upper

    def sums(self) -> list[sympy.Expr]:
        values = [self.sum()]
        while self.accept(","):
            values.append(self.sum())
        return values

    def sum(self) -> sympy.Expr:
        terms = [self.product()]
        while self.next.kind in ("+", "-"):
            terms.append(self.product())
        return sympy.Add(*terms)

    def product(self) -> sympy.Expr:
        first = self.next
        factors = [*self.signs(), self.factor()]
        while True:
            if slash := self.accept("/"):
                factors += self.signs()
                factors.append(self.denominator(first, slash))
            elif self.accept("*"):
                factors += [*self.signs(), self.factor()]
            elif self.factor_follows():
                if self.previous.kind == self.next.kind == "number" and self.peek(1).kind != "^":
                    self.refuse(self.next, "Two numbers in a row. Join them, or write * between.")
                factors.append(self.factor())
            else:
                return sympy.Mul(*factors)

    def signs(self) -> list[sympy.Expr]:
        negative = False
        while sign := self.accept("+", "-"):
            negative ^= sign.kind == "-"
        return [sympy.S.NegativeOne] * negative

    def factor_follows(self) -> bool:
        return self.next.kind in _STARTS_FACTOR or (self.next.kind == "|" and not self.inside_bars)

    def denominator(self, first: Token, slash: Token) -> sympy.Expr:
        start = self.next
        value = self.factor()
        # Mathematica has a rule for a/b c. Whoever writes a/(b c) d has closed the denominator.
        is_closed = (
            start.kind == "(" and self.previous.kind == ")" and value.as_coeff_Mul()[1].is_Mul
        )
        is_settled = (
            self.source.is_mathematica or is_closed
        ) and self.next.start > self.previous.end
        if self.factor_follows() and not is_settled:
            doubtful = self.next
            self.factor()
            above = self.source.text[first.start : slash.start]
            below = f"{above if len(above) <= 40 else '...'}/({self.typed_since(start)})"
            self.refuse(
                doubtful,
                f"Is {self.typed_since(doubtful)} above or below the line? "
                f"For below, write {below}. For above, put * before it.",
            )
        return self.reciprocal(slash, value)

    def factor(self) -> sympy.Expr:
        depth = self.depth
        value = self.atom()
        while sign := self.accept("^", "_", *_FACTORIALS):
            if sign.kind == "_":
                self.refuse(
                    sign, "Only a name takes an index. For (x)_n, write rf(x,n) or ff(x,n)."
                )
            if sign.kind == "^":
                value = self.raised(sign, value)
            else:
                value = self.build(sign, FUNCTIONS[_FACTORIALS[sign.kind]], value)
            if self.next.kind in _FACTORIALS and self.previous.kind != ")":
                self.refuse(self.next, "What is this the factorial of? Put that in brackets.")
            self.deepen()
        self.depth = depth
        return value

    def raised(self, sign: Token, base: sympy.Expr) -> sympy.Expr:
        if self.next.kind == "{" and self.peek(1).kind in _FACTORIAL_POWERS:
            opening, line = self.take(), self.take()
            count = self.latex_argument()
            self.close(opening, "}")
            return self.build(sign, FUNCTIONS[_FACTORIAL_POWERS[line.kind]], base, count)
        exponent = self.exponent()
        if self.next.kind in _FACTORIALS and sign.typed:
            self.refuse(self.next, "What is this the factorial of? Write (a^b)! or a^(b!).")
        return self.build(sign, power, base, exponent)

    def exponent(self, *, of_function: bool = False) -> sympy.Expr:
        with self.nested(inside_bars=self.inside_bars):
            signs = self.signs()
            is_symbol = of_function and self.next.kind == "name" and not names_function(self.next)
            value = self.symbol() if is_symbol else self.atom()
            touches = self.next.kind == "name" and self.next.start == self.previous.end
            if touches and self.previous.kind == "number" and not self.source.is_latex:
                self.refuse(self.next, "Is this in the exponent? Write a^(2n) or a^2*n.")
            if sign := self.accept("^"):
                value = self.raised(sign, value)
        return sympy.Mul(*signs, value)

    def atom(self) -> sympy.Expr:
        token = self.next
        if token.kind == "name":
            return self.call() if self.vocabulary.is_call(self.place) else self.symbol()
        if token.kind in _CLOSING:
            return self.bracket()
        if token.kind == "end":
            self.refuse(token, "The formula ends too early." if self.place else "It is empty.")
        self.take()
        if token.kind == "number":
            return self.build(token, _number, token.text)
        with self.nested(inside_bars=token.kind == "|"):
            return self.construct(token)

    def construct(self, token: Token) -> sympy.Expr:
        if token.kind == r"\frac":
            return self.latex_argument() * self.reciprocal(token, self.latex_argument())
        if token.kind == r"\binom":
            upper = self.latex_argument()
            lower = self.arguments() if self.next.kind == "{" else [self.latex_argument()]
            return self.choose(token, upper, lower)
        if token.kind == r"\sqrt":
            degree = self.bracket() if self.next.kind == "[" else sympy.Integer(2)
            return self.build(token, power, self.latex_argument(), self.reciprocal(token, degree))
        if token.kind == "√":
            is_bracketed = self.next.kind in _CLOSING
            value = self.atom()
            if not is_bracketed and self.factor_follows() and self.next.start == self.previous.end:
                self.refuse(self.next, "Is this under the root? Put what is in brackets.")
            return self.build(token, FUNCTIONS["sqrt"], value)
        if token.kind != "|":
            self.refuse(token, f"Expected a number, a name or a bracket, not {token.typed}")
        value = self.sum()
        self.close(token, "|")
        return sympy.Abs(value)

    def symbol(self) -> sympy.Expr:
        return self.vocabulary.value(self.take())

    def bracket(self) -> sympy.Expr:
        opening = self.take()
        with self.nested():
            value = self.fraction_or_sum()
        self.close(opening, _CLOSING[opening.kind])
        return value

    def latex_argument(self) -> sympy.Expr:
        """A group in braces, or one character: \\frac12 is a half."""
        token = self.next
        if token.kind == "number" and len(token.text) > 1 and token.text.isdigit():
            rest = token.text[1:]
            self.tokens[self.place] = replace(token, text=rest, typed=rest, start=token.start + 1)
            return sympy.Integer(token.text[0])
        if token.kind == "{":
            opening = self.take()
            value = self.fraction_or_sum()
            self.close(opening, "}")
            return value
        return self.symbol() if token.kind == "name" else self.atom()

    def choose(self, token: Token, upper: sympy.Expr, lower: list[sympy.Expr]) -> sympy.Expr:
        if len(lower) == 1:
            return self.build(token, FUNCTIONS["binomial"], upper, *lower)
        top, *bottom = (self.build(token, FUNCTIONS["factorial"], n) for n in (upper, *lower))
        return top / sympy.Mul(*bottom)

    def arguments(self) -> list[sympy.Expr]:
        opening = self.take()
        with self.nested():
            values = [self.fraction_or_sum()]
            if self.accept(","):
                values += self.sums()
        self.close(opening, _CLOSING[opening.kind])
        return values

    def call(self) -> sympy.Expr:
        token = self.take()
        exponent = self.function_power() if self.accept("^") else sympy.S.One
        if self.next.kind in _CLOSING:
            arguments = self.arguments()
        elif takes_bare_argument(token.text):
            arguments = [self.bare_argument(token)]
        else:
            self.refuse(token, f"{token.typed} needs its argument in brackets.")
        value = self.build(token, self.vocabulary.function(token, len(arguments)), *arguments)
        return value if exponent == 1 else self.build(token, power, value, exponent)

    def function_power(self) -> sympy.Expr:
        """The 2 of Γ²(x)."""
        token = self.next
        if [self.peek(ahead).kind for ahead in (0, 1, 3, 4)] == ["{", "(", ")", "}"]:
            self.refuse(token, "Derivatives are not supported. For a power, write f(x)^n.")
        exponent = self.exponent(of_function=True)
        if exponent == -1:
            self.refuse(token, "Is this the inverse function? For the reciprocal, write 1/f(x).")
        return exponent

    def bare_argument(self, function: Token) -> sympy.Expr:
        """The argument in log n, log Γ(x), ln 2π or sin πx."""
        with self.nested(inside_bars=self.inside_bars):
            is_closed = self.next.kind == "|" or self.vocabulary.is_call(self.place)
            value = self.factor()
            while self.next.kind == "name" and not self.vocabulary.is_call(self.place):
                if self.previous.kind != "number" and self.previous.text != "pi":
                    break
                value *= self.factor()
        goes_on = self.factor_follows() and not self.vocabulary.is_call(self.place)
        if not is_closed and (goes_on or self.next.kind == "/"):
            self.refuse(
                self.next, f"Where does {function.typed} end? Put its argument in brackets."
            )
        return value


def _number(budget: DigitBudget, text: str) -> sympy.Rational:
    """Exact, and through FLINT because int() refuses more than 4300 digits."""
    whole, decimals, exponent = _NUMBER.findall(text.replace("_", ""))[0]
    budget.spend(len(whole + decimals) + abs(float(exponent or 0)))
    scale = sympy.Integer(10) ** (int(float(exponent or 0)) - len(decimals))
    return int(flint.fmpz(whole + decimals)) * scale
