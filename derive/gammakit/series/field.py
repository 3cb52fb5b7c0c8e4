"""SymPy constants as scalars, with logarithms and powers split so that equal values cancel."""

from collections.abc import Iterable
from math import prod

import sympy
from flint import fmpq, fmpz

from gammakit.exceptions import InputError, LimitError, UndecidedError, UnsupportedError
from gammakit.formula.gamma_form import gamma
from gammakit.series.assembly import multiplied, symbolic_power
from gammakit.series.atoms import Atoms, number, rational, sample_coordinate
from gammakit.series.limits import MAX_COEFFICIENT_BITS
from gammakit.series.scalars import ONE, Quotient, Scalar, collect, generators_in, total
from gammakit.series.signs import Signs

_LONGEST_RECURRENCE = 64
_TEST_DIGITS = 40


class Field:
    """The scalars of one derivation. `variable` grows without bound, and its log is an atom."""

    def __init__(self, symbols: Iterable[sympy.Symbol]) -> None:
        self.variable = sympy.Dummy("w", positive=True)
        log_variable = sympy.log(self.variable, evaluate=False)
        self.atoms = Atoms([log_variable, *sorted(symbols, key=lambda symbol: symbol.name)])
        self.log_index = self.atoms.index(log_variable)
        self.log_variable = self.atoms.atom(log_variable)
        self.signs = Signs(self.atoms, self.log_index)
        self.express = self.atoms.express
        self._scalars: dict[sympy.Expr, Scalar] = {log_variable: self.log_variable}

    def of(self, constant: sympy.Expr) -> Scalar:
        if constant.is_Rational:
            return number(constant)
        if constant not in self._scalars:
            self._scalars[constant] = self._convert(constant)
        return self._scalars[constant]

    def varies(self, value: Scalar) -> bool:
        """Whether the value holds log w, or a function of it."""
        return any(meaning.has(self.variable) for meaning in self.atoms.meanings_in(value))

    def _convert(self, constant: sympy.Expr) -> Scalar:
        if constant.is_Add:
            return total(map(self.of, constant.args))
        if constant.is_Mul:
            return prod(map(self.of, constant.args), start=ONE)
        if constant.is_Pow or constant.func is sympy.exp:
            return self._power(*constant.as_base_exp())
        if constant.func is sympy.log:
            return self.log(self.of(constant.args[0]))
        if constant.func is sympy.loggamma:
            return self.log(self.of(gamma(constant.args[0])))
        if constant.func is sympy.gamma:
            return self._gamma(constant.args[0])
        return self.atoms.atom(constant)

    def _gamma(self, argument: sympy.Expr) -> Scalar:
        """Γ(a+n) as a polynomial times Γ(a)."""
        steps = int(sympy.floor(argument.as_coeff_Add(rational=True)[0]))
        if abs(steps) > _LONGEST_RECURRENCE:
            steps = 0
        start = self.of(argument - steps)
        rising = prod((start + k for k in range(min(steps, 0), max(steps, 0))), start=ONE)
        return self.atoms.atom(gamma(argument - steps)) * rising ** (1 if steps > 0 else -1)

    def _power(self, base: sympy.Expr, exponent: sympy.Expr) -> Scalar:
        if exponent.is_Integer and base is not sympy.E:
            value = self.of(base)
            if exponent < 0 and self.is_zero(value):
                raise InputError(f"The formula divides by {base}, which is 0.")
            return value ** int(exponent)
        sign, parts = self._positive_parts(self.of(base))
        if sign < 0:
            raise UnsupportedError(f"{base**exponent} is not real, so it cannot enter a series.")
        return prod((self._power_of_part(part, exponent * n) for part, n in parts), start=ONE)

    def _power_of_part(self, base: sympy.Expr, exponent: sympy.Expr) -> Scalar:
        result = ONE
        for term in sympy.Add.make_args(sympy.expand(exponent)):
            share, rest = term.as_coeff_Mul(rational=True)
            if rest == 1 and share.q == 1:
                result *= self.of(base) ** int(share)
                continue
            index = self.atoms.index(root := base ** (rest / share.q))
            if rest == 1:
                self.atoms.roots[index] = (self.of(base), int(share.q))
            result *= self.atoms.atom(root) ** int(share.p)
        return result

    def _positive_parts(self, value: Scalar) -> tuple[int, list[tuple[sympy.Expr, sympy.Expr]]]:
        """A sign, and powers of primes and of irreducible polynomials, none of them a power."""
        content, factors = self.signs.split(self.atoms.reduce_roots(value))
        if not content:
            raise InputError("The formula takes the logarithm or a variable power of 0.")
        parts = [(sympy.Integer(p), sympy.Integer(n)) for p, n in _prime_powers(abs(content))]
        for factor, power in factors:
            base, exponent = self.express(factor).as_base_exp()
            parts.append((base, exponent * power))
        return (1 if content > 0 else -1), parts

    def signed_log(self, value: Scalar) -> tuple[int, Scalar]:
        """The sign, and the logarithm of the size."""
        sign, parts = self._positive_parts(value)
        return sign, total(self.of(power) * self._log_of_part(base) for base, power in parts)

    def _log_of_part(self, base: sympy.Expr) -> Scalar:
        return ONE if base is sympy.E else self.atoms.atom(sympy.log(base, evaluate=False))

    def log(self, value: Scalar) -> Scalar:
        sign, size = self.signed_log(value)
        if sign < 0:
            raise UnsupportedError(f"The logarithm of {self.express(value)} is not real.")
        return size

    def exp(self, value: Scalar) -> sympy.Expr:
        """e^value in SymPy, with each multiple of a logarithm turned back into a power."""
        if not value:
            return sympy.S.One
        powers = []
        for index in generators_in(value):
            meaning = self.atoms.meanings[index]
            rows = collect(value, index) if meaning.func is sympy.log else None
            if rows and max(rows) == 1:
                powers.append(checked_power(meaning.args[0], self.express(rows[1])))
                value -= rows[1] * self.atoms.atom(meaning)
        return multiplied(*powers, sympy.exp(self.express(value)) if value else sympy.S.One)

    def is_zero(self, value: Scalar) -> bool:
        """Decided by algebra. Atoms such as Γ(a) and Γ(2a) may be related, so they are tested."""
        value = self.atoms.reduce_roots(value)
        if not isinstance(value, Quotient):
            return not value
        if len(value.top) == 1 or all(m.is_Symbol for m in self.atoms.meanings_in(value)):
            return False
        expression = self.express(value)
        if _is_visibly_nonzero(expression):
            return False
        if sympy.simplify(sympy.expand(expression)) == 0:
            return True
        raise UndecidedError(f"{expression} is 0 numerically, but no proof of that was found.")


def checked_power(base: sympy.Expr, exponent: sympy.Expr) -> sympy.Expr:
    """base^exponent, unless SymPy would write out a number of absurd length."""
    size = base.as_coeff_Mul(rational=True)[0]
    bits = max(int(size.p).bit_length(), int(size.q).bit_length()) - 1
    if exponent.is_Rational and abs(exponent) * bits > MAX_COEFFICIENT_BITS:
        raise LimitError(f"The result would hold a number of over {MAX_COEFFICIENT_BITS} bits.")
    return symbolic_power(base, exponent)


def _prime_powers(value: fmpq) -> list[tuple[int, int]]:
    """Small primes only: a long cofactor stays whole, since factoring it could take years."""
    return [
        (int(prime), sign * int(power))
        for sign, integer in ((1, value.p), (-1, value.q))
        for prime, power in fmpz(integer).factor(trial_limit=10_000)
    ]


def _is_visibly_nonzero(expression: sympy.Expr) -> bool:
    """Rounding noise changes with the precision, and a true value does not."""
    symbols = sorted(expression.free_symbols, key=sympy.default_sort_key)
    point = {symbol: rational(sample_coordinate(i)) for i, symbol in enumerate(symbols)}
    value = expression.xreplace(point)
    coarse, fine = (value.evalf(n, maxn=8 * n) for n in (_TEST_DIGITS, 2 * _TEST_DIGITS))
    return bool(fine.is_number and fine.is_finite and abs(coarse - fine) < abs(fine) / 10**20)
