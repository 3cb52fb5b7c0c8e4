"""A normal form for powers, logarithms and exponentials of real quantities.

Every base is split into primes and irreducible polynomials, and every exponent into monomials.
What is left is algebraic in the symbols and in a few atoms, such as x^x and log 2.
"""

from collections.abc import Sequence

import sympy

# A larger prime factor stays inside a composite atom.
_TRIAL_DIVISION_LIMIT = 10**5


class NormalForm:
    """Holds where symbols are positive, the large ones large, and roots and logarithms real."""

    def __init__(self, large: Sequence[sympy.Symbol]) -> None:
        self._large = tuple(large)
        self._forms: dict[sympy.Expr, sympy.Expr] = {}
        self._signs: dict[sympy.Expr, int] = {}
        # Each positive atom has a logarithm, and each logarithm one positive atom.
        self._logarithms: dict[sympy.Expr, sympy.Expr] = {}
        self._exponentials: dict[sympy.Expr, sympy.Expr] = {}

    def __call__(self, expression: sympy.Expr) -> sympy.Expr:
        if expression not in self._forms:
            self._forms[expression] = self._form(expression)
        return self._forms[expression]

    def _form(self, expression: sympy.Expr) -> sympy.Expr:
        if expression == sympy.E:
            return self._exp(sympy.S.One)
        if not expression.args:
            return expression
        parts = [self(part) for part in expression.args]
        if isinstance(expression, sympy.exp):
            return self._exp(*parts)
        if isinstance(expression, sympy.log):
            return self._log(*parts)
        if isinstance(expression, sympy.Abs):
            return self.sign(parts[0]) * parts[0] or sympy.Abs(parts[0])
        if expression.is_Pow and not parts[1].is_Integer:
            return self._power(*parts)
        if expression.is_Add and expression.is_polynomial() and not expression.is_number:
            # Equal factors then cancel on sight, before anything is multiplied out.
            content, primitive = sympy.Add(*parts).primitive()
            return sympy.Mul(content, primitive, evaluate=content == 1)
        return expression.func(*parts)

    def _power(self, base: sympy.Expr, exponent: sympy.Expr) -> sympy.Expr:
        if self.sign(base) < 0:
            phase = sympy.cos(sympy.pi * exponent) + sympy.I * sympy.sin(sympy.pi * exponent)
            return phase * self._power(-base, exponent)
        return self._exp(exponent * self._log(base))

    def _exp(self, exponent: sympy.Expr) -> sympy.Expr:
        for x in self._large[:1]:
            if exponent.is_rational_function(x) and not exponent.is_polynomial(x):
                exponent = sympy.apart(exponent, x)
        factors = []
        for term in sympy.Add.make_args(sympy.expand(exponent)):
            multiple, monomial = term.as_coeff_Mul(rational=True)
            if monomial not in self._exponentials:
                self._pair(sympy.Dummy(positive=True), monomial)
            factors.append(self._exponentials[monomial] ** multiple)
        return sympy.Mul(*factors)

    def _log(self, positive: sympy.Expr) -> sympy.Expr:
        """The sum of log |factor| over the factors of a positive quantity."""
        factors = [part.as_base_exp() for part in sympy.Mul.make_args(sympy.factor(positive))]
        signed = [base for base, power in factors if power.is_odd]
        unknown = [base for base in signed if not self.sign(base)]
        if len(unknown) == 1:
            others = sympy.prod(self.sign(base) for base in signed if base not in unknown)
            self._signs[unknown[0]] = int(others)
        return sympy.Add(*(power * self._log_size(base) for base, power in factors))

    def _log_size(self, factor: sympy.Expr) -> sympy.Expr:
        if factor.is_Rational:
            primes = sympy.factorrat(abs(factor), limit=_TRIAL_DIVISION_LIMIT)
            return sympy.Add(*(power * self._log_atom(sympy.S(p)) for p, power in primes.items()))
        return self._log_atom(self.sign(factor) * factor or sympy.Abs(factor))

    def _log_atom(self, atom: sympy.Expr) -> sympy.Expr:
        if atom not in self._logarithms:
            self._pair(atom, sympy.Dummy(real=True))
        return self._logarithms[atom]

    def _pair(self, atom: sympy.Expr, logarithm: sympy.Expr) -> None:
        self._logarithms[atom] = logarithm
        self._exponentials[logarithm] = atom

    def sign(self, quantity: sympy.Expr) -> int:
        """1 or -1, or 0 if the sign is not known."""
        if quantity in self._signs:
            return self._signs[quantity]
        if isinstance(quantity, sympy.gamma) and self.sign(quantity.args[0]) > 0:
            return 1
        if quantity.is_Mul:
            return int(sympy.prod(map(self.sign, quantity.args)))
        if quantity.is_Pow and quantity.exp.is_Integer:
            return int(self.sign(quantity.base) ** (int(quantity.exp) % 2 + 2))
        if quantity.is_Add and quantity.has(*self._large) and quantity.is_polynomial(*self._large):
            polynomial = sympy.Poly(quantity, *self._large)
            degree = polynomial.total_degree()
            top = {powers: c for powers, c in polynomial.terms() if sum(powers) == degree}
            quantity = sympy.Poly(top, *self._large).as_expr()
        return 1 if quantity.is_positive else -1 if quantity.is_negative else 0
