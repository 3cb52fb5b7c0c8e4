"""Traces SymPy expressions without gamma functions, in one precision, tracking their errors."""

from __future__ import annotations

import math
import re
from collections.abc import Mapping, Sequence
from itertools import compress

import sympy

from gammakit.exceptions import UnsupportedError
from gammakit.formula.printing import to_text
from gammakit.kernel import value
from gammakit.kernel.control import branch
from gammakit.kernel.lowering import tracked
from gammakit.kernel.lowering.cone import Cone, is_flat, is_linear
from gammakit.kernel.lowering.linear import ordered, vector
from gammakit.kernel.lowering.periodic import nearest_whole, sinc
from gammakit.kernel.lowering.tracked import Precision, Tracked
from gammakit.kernel.value import Value, whole_power

NAMES_NO_VALUES = True

LARGEST_SMALL_INTEGER = 2**50
_CONSTANT_DIGITS = 80
_LONGEST_PRODUCT = 64
# A sum that keeps less of its terms' size than this is redone in double-double.
_KEPT_SHARE = 0.75


def degree(expression: sympy.Expr) -> float:
    """How many inputs are multiplied together, at most, in forming it."""
    if expression.is_number:
        return 0.0
    if expression.is_Mul:
        below = sum(degree(f) for f in expression.args if f.is_Pow and f.exp.is_negative)
        return max(below, sum(map(degree, expression.args)) - below)
    if expression.is_Pow and expression.exp.is_Rational:
        return degree(expression.base) * abs(float(expression.exp))
    return max(map(degree, expression.args), default=1.0)


def name_for(expression: sympy.Expr) -> str | None:
    """A short sum or product spelt out, as n_minus_k."""
    if expression.is_Symbol:
        return str(expression.name)
    if expression.atoms(sympy.Function, sympy.Dummy) or sympy.count_ops(expression) > 3:
        return None
    text = " + ".join(map(to_text, _positive_first(sympy.Add.make_args(expression))))
    text = text.replace("+ -", "- ")
    for sign, word in {"+": "plus", "-": "minus", "/": "over", "^": "to", "*": ""}.items():
        text = text.replace(sign, f" {word} ")
    name = "_".join(re.findall(r"\w+", text))
    return re.sub(r"^1_", "one_", name) if len(name) < 32 else None


class Evaluation:
    """Call it on an expression. Its values belong to the block that is being traced."""

    def __init__(
        self,
        inputs: Mapping[sympy.Expr, Tracked],
        cone: Cone,
        precision: Precision,
        small_integers: frozenset[sympy.Symbol] = frozenset(),
    ) -> None:
        """Integer combinations of `small_integers` are exact, if none exceeds the stated limit."""
        self.inputs, self.cone, self.precision = inputs, cone, precision
        self.small_integers = small_integers
        self.highest_degree = 1.0
        self.has_quotient = False
        self.exponentials: list[Value] = []
        is_wide = precision is Precision.WIDE
        self._known = {key: given.widened() if is_wide else given for key, given in inputs.items()}

    def wider(self) -> Evaluation:
        return Evaluation(self.inputs, self.cone, Precision.WIDE, self.small_integers)

    def constant(self, number: object) -> Tracked:
        return Tracked.constant(number, self.precision)

    def __call__(self, expression: sympy.Expr) -> Tracked:
        expression = self.cone.definitions.get(expression, expression)
        if expression in self._known:
            return self._known[expression]
        if expression.is_Add and -expression in self._known:
            return -self._known[-expression]
        self.highest_degree = max(self.highest_degree, degree(expression))
        result = self._known[expression] = self._evaluate(expression)
        name = name_for(expression) if expression.is_Add else None
        return result.named(name) if name else result

    def accurate(self, factors: Sequence[sympy.Expr], most_variance: float) -> Tracked:
        """A product in floats, with a relative error alone; NaN if that is out of reach."""
        plain = self.product(factors)
        if plain.slack is None and plain.variance <= most_variance:
            return plain
        return Tracked(self._through_wide(factors), 1.25)

    def _through_wide(self, factors: Sequence[sympy.Expr]) -> Value:
        found = self.wider().product(factors)
        if found.slack is None:
            return found.rough
        return value.select(found.slack * 2 <= abs(found.rough), found.rough, math.nan)

    def _evaluate(self, expression: sympy.Expr) -> Tracked:
        # In decimals, log 4 must cancel against 2 log 2 to every digit, so it is not a constant.
        is_compound = self.precision is Precision.DECIMAL and (
            expression.is_Add or expression.is_Mul or expression.is_Pow or expression.is_Function
        )
        if expression.is_number and (not is_compound or isinstance(expression, sympy.gamma)):
            return self._number(expression)
        if expression.is_Add:
            return self._sum(expression)
        if expression.is_Mul or (expression.is_Pow and expression.exp.is_negative):
            return self._quotient(sympy.Mul.make_args(expression))
        if expression.is_Pow:
            return self._power(*expression.args)
        if isinstance(expression, sympy.exp):
            return self._exponential(self(expression.args[0]))
        if isinstance(expression, sympy.log):
            return self(expression.args[0]).log()
        if isinstance(expression, sympy.Abs):
            return abs(self(expression.args[0]))
        if isinstance(expression, sympy.Max):
            return self._at_least(*sorted(expression.args, key=lambda part: part.is_number))
        if isinstance(expression, sympy.functions.elementary.hyperbolic.HyperbolicFunction):
            return self(expression.rewrite(sympy.exp))
        if isinstance(expression, sympy.sin | sympy.cos):
            turns = sympy.expand_mul(expression.args[0] / sympy.pi)
            if not turns.has(sympy.pi):
                is_cosine = isinstance(expression, sympy.cos)
                return self._sin_pi(turns + sympy.S.Half if is_cosine else turns)
        raise UnsupportedError(
            f"An evaluator cannot hold {to_text(expression)}. It takes gamma functions, powers, "
            "exp, log, abs, the hyperbolic functions, and sin and cos of multiples of pi."
        )

    def _number(self, number: sympy.Expr) -> Tracked:
        digits = number if number.is_Rational else number.evalf(_CONSTANT_DIGITS)
        if not (digits.is_real and digits.is_finite):
            raise UnsupportedError(f"The constant {to_text(number)} is not a real number.")
        if self.precision is not Precision.DECIMAL and digits and not 1e-280 < abs(digits) < 1e280:
            return Tracked(value.lift(math.nan))
        return self.constant(digits)

    def _at_least(self, expression: sympy.Expr, floor: sympy.Expr) -> Tracked:
        found = self(expression)
        if found.is_wide:
            return tracked.choose(found.rough < floor, self(floor), found)
        return Tracked(value.maximum(found.number, floor), found.variance, found.slack)

    def _sin_pi(self, turns: sympy.Expr) -> Tracked:
        if self.precision is Precision.FLOAT:
            return self.wider()._sin_pi(turns).rounded()
        fraction, parity = nearest_whole(self(turns))
        size = fraction * self(sympy.pi) * sinc(fraction.rough, self.precision)
        return size * Tracked(parity)

    def _exponential(self, exponent: Tracked) -> Tracked:
        power = exponent.exp()
        self.exponentials.append(power.rough)
        return power

    def _power(self, base: sympy.Expr, exponent: sympy.Expr) -> Tracked:
        if exponent.is_Rational and exponent.q <= 2 and exponent.p <= _LONGEST_PRODUCT:
            root = self(base) if exponent.q == 1 else self(base).sqrt()
            return whole_power(root, int(exponent.p))
        return self._exponential(self(exponent) * self(base).log())

    def product(self, factors: Sequence[sympy.Expr]) -> Tracked:
        """With no factor multiplied out. The range guard keeps the result from underflow too."""
        self.highest_degree = max(self.highest_degree, sum(map(degree, factors)))
        return self._quotient(factors)

    def _quotient(self, factors: Sequence[sympy.Expr]) -> Tracked:
        is_folded = [
            f.is_Rational if self.precision is Precision.DECIMAL else f.is_number for f in factors
        ]
        constant = sympy.Mul(*compress(factors, is_folded))
        varying = [factor for factor, folded in zip(factors, is_folded, strict=True) if not folded]
        is_below = [bool(f.is_Pow and f.exp.is_negative) for f in varying]
        above = [self(f) for f, below in zip(varying, is_below, strict=True) if not below]
        under = [self(1 / f) for f, below in zip(varying, is_below, strict=True) if below]
        self.has_quotient |= bool(under)
        if constant.is_Rational and self.precision is not Precision.FLOAT:
            # x/3 is then exact wherever it is a whole number, and a pole is seen as one.
            under += [self(sympy.S(constant.q))] * (constant.q > 1)
            constant = sympy.S(constant.p)
        if abs(constant) != 1 or not above:
            above.append(self(abs(constant)))
        size = tracked.product(above) / tracked.product(under) if under else tracked.product(above)
        return -size if constant < 0 else size

    def _sum(self, total: sympy.Expr) -> Tracked:
        content, whole = total.primitive()
        if content != 1:
            return self._quotient([content, whole])
        if self._is_small_integer(total):
            numbers = [self(term).rough for term in _positive_first(total.args)]
            exact = Tracked(sum(numbers[1:], numbers[0]))
            return exact.widened() if self.precision is Precision.WIDE else exact
        forms = [total.args]
        if is_flat(total) and (self.precision is Precision.FLOAT or self.small_integers):
            rewritten = sympy.Add.make_args(self.cone.in_coordinates(total))
            forms += [rewritten] if len(rewritten) > 1 else []
        terms = self._with_known_sums(min(forms, key=self._cost))
        if self._is_one_signed(terms):
            return tracked.add_alike([self(term) for term in _positive_first(terms)])
        parts = [self(term) for term in _positive_first(terms)]
        is_harmless = len(parts) == 2 and all(part.is_exact for part in parts)
        has_slack = any(part.slack is not None for part in parts)
        if self.precision is not Precision.FLOAT or is_harmless or has_slack or not is_flat(total):
            return tracked.add(parts)
        return self._guarded_sum(total, _positive_first(terms))

    def _is_small_integer(self, total: sympy.Expr) -> bool:
        coefficients = vector(total).values()
        if not (is_linear(total) and total.free_symbols <= self.small_integers):
            return False
        return bool(sum(map(abs, coefficients)) <= 2**53 // LARGEST_SMALL_INTEGER)

    def _is_one_signed(self, terms: Sequence[sympy.Expr]) -> bool:
        return abs(sum(map(self.cone.sign, terms))) == len(terms)

    def _cost(self, terms: Sequence[sympy.Expr]) -> tuple[bool, int]:
        are_inputs = len(terms) == 2 and all(
            term.is_Integer or term in self.inputs or -term in self.inputs for term in terms
        )
        return not (are_inputs or self._is_one_signed(terms)), len(terms)

    def _with_known_sums(self, terms: Sequence[sympy.Expr]) -> list[sympy.Expr]:
        """The same terms, with some replaced by a sum of them that is already at hand."""
        edges = self.cone.definitions
        rest = [edges[t] if t in edges and edges[t].is_Symbol else t for t in terms]
        if len(rest) < 3 or not self._is_one_signed(terms):
            return rest
        sums = [known for known in self._known if known.is_Add and set(known.args) < set(rest)]
        if not sums:
            return rest
        longest = ordered(sums)[-1]
        return [longest, *(term for term in rest if term not in longest.args)]

    def _guarded_sum(self, total: sympy.Expr, terms: Sequence[sympy.Expr]) -> Tracked:
        """A sum that may cancel: in floats where little does, and else in double-double."""
        signs = [self.cone.sign(term) for term in terms]
        groups = [[self(t) for t, s in zip(terms, signs, strict=True) if s == w] for w in (1, -1)]
        parts = [tracked.add_alike(group) for group in groups if group]
        parts += [self(term) for term, sign in zip(terms, signs, strict=True) if not sign]
        plain = tracked.add(parts).number
        if all(signs):
            size = parts[0].number - parts[1].number
        else:
            size = sum((abs(part.number) for part in parts[1:]), abs(parts[0].number))
        largest_share = (1 + 1 / _KEPT_SHARE) / 2
        variance = max(part.variance for part in parts) * largest_share**2 + len(parts) - 1

        def cancelling() -> Value:
            first, *others = map(self.wider(), terms)
            if len(others) > 1 or not (first.is_exact and others[0].is_exact):
                return self._through_wide([total])
            # Within two roundings, whatever cancels (Cornea, Harrison and Tang).
            a, b = first.number, others[0].number
            return (a.hi + b.hi) + (a.lo + b.lo)

        cancels = abs(plain) < size * _KEPT_SHARE
        return Tracked(branch(cancels, cancelling, lambda: plain), max(variance, 2.0))


def _positive_first(terms: Sequence[sympy.Expr]) -> list[sympy.Expr]:
    """So that n - k + 1 is summed as it is written."""
    return sorted(terms, key=lambda t: (t.is_number, t.could_extract_minus_sign(), str(t)))
