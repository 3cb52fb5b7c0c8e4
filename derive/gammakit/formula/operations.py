"""The functions that a formula may call, each built only once its size is known to be safe."""

import math
from collections.abc import Callable
from dataclasses import dataclass

import sympy

from gammakit.exceptions import LimitError, ReadError
from gammakit.formula import gamma_form
from gammakit.formula.limits import MAX_ROOT_DIGITS, DigitBudget, digits_of, magnitude

_LONGEST_WRITTEN_OUT = 8
_SMALL_DENOMINATOR = 100
_NOT_FINITE = (sympy.zoo, sympy.oo, -sympy.oo, sympy.nan)


def require_real(value: sympy.Expr) -> sympy.Expr:
    if value.has(*_NOT_FINITE):
        raise ReadError("This has no finite value: it is a pole, or a division by zero.")
    if value.has(sympy.I) or (value.is_number and value.is_extended_real is False):
        raise ReadError("This is not a real number.")
    return value


def power(budget: DigitBudget, base: sympy.Expr, exponent: sympy.Expr) -> sympy.Expr:
    if base is sympy.E:
        return _exp(budget, exponent)
    for factor in sympy.Mul.make_args(base):
        root, inner = factor.as_base_exp()
        if root is sympy.E:
            _spend_on_exp(budget, inner * exponent)
        elif root.is_number:
            _spend_on_power(budget, root, inner * exponent)
    if exponent.is_Rational and not exponent.is_Integer:
        return require_real(_root(base, exponent))
    return require_real(base**exponent)


def _spend_on_power(budget: DigitBudget, base: sympy.Expr, exponent: sympy.Expr) -> None:
    constant = exponent.as_independent(*exponent.free_symbols, as_Add=True)[0]
    if digits := digits_of(base):
        budget.spend(digits * magnitude(constant))
    if digits > MAX_ROOT_DIGITS and not constant.is_Integer:
        raise LimitError(f"A number under a root may have at most {MAX_ROOT_DIGITS} digits.")


def _root(base: sympy.Expr, exponent: sympy.Rational) -> sympy.Expr:
    """SymPy would write 24^0.623456789 as a root of an integer with 10^8 digits."""
    coefficient, rest = base.as_coeff_Mul()
    if exponent.q <= _SMALL_DENOMINATOR or coefficient == 0:
        return base**exponent
    primes = sympy.factorrat(abs(coefficient), limit=2**15)
    roots = (sympy.Integer(prime) ** (count * exponent) for prime, count in primes.items())
    return sympy.Mul(*roots) * (sympy.sign(coefficient) * rest) ** exponent


def _spend_on_exp(budget: DigitBudget, exponent: sympy.Expr) -> None:
    for term in sympy.Add.make_args(exponent):
        if term.is_number:
            budget.spend(magnitude(term) / math.log(10))
            for logarithm in term.atoms(sympy.log):  # SymPy turns exp(c·log b) into b^c
                _spend_on_power(budget, logarithm.args[0], term.coeff(logarithm))


def _exp(budget: DigitBudget, exponent: sympy.Expr) -> sympy.Expr:
    _spend_on_exp(budget, exponent)
    return sympy.exp(exponent)


Builder = Callable[..., sympy.Expr]


def _plain(function: Builder) -> Builder:
    return lambda _budget, *arguments: function(*arguments)


def _exponential(function: Builder) -> Builder:
    def build(budget: DigitBudget, argument: sympy.Expr) -> sympy.Expr:
        _spend_on_exp(budget, argument)
        return function(argument)

    return build


def _factorial_like(function: Builder) -> Builder:
    def build(budget: DigitBudget, *arguments: sympy.Expr) -> sympy.Expr:
        if all(argument.is_number for argument in arguments):
            for argument in arguments:
                budget.spend(magnitude(argument) * math.log10(magnitude(argument) + 1))
        return function(*arguments)

    return build


def _short_product(function: Builder, in_gammas: Builder) -> Builder:
    """SymPy multiplies out the k factors of rf(x, k), ff(x, k) and binomial(x, k)."""

    def build(budget: DigitBudget, x: sympy.Expr, k: sympy.Expr) -> sympy.Expr:
        if function is sympy.binomial and x.is_Integer and k.is_Integer and 0 <= x - k < k:
            k = x - k
        if x.is_Rational and k.is_Integer:
            budget.spend(magnitude(k) * (digits_of(x) + math.log10(magnitude(k) + 1)))
        elif x.is_number and k.is_number:
            return _factorial_like(in_gammas)(budget, x, k)
        elif k.is_number and magnitude(k) > _LONGEST_WRITTEN_OUT:
            return in_gammas(x, k)
        return function(x, k)

    return build


def _double_factorial(n: sympy.Expr) -> sympy.Expr:
    if n.is_number and not (n.is_Integer and (n >= 0 or n.is_odd)):
        raise ReadError("A double factorial needs a whole number, and an odd one if negative.")
    return sympy.factorial2(n)


def _multinomial(budget: DigitBudget, *counts: sympy.Expr) -> sympy.Expr:
    return _factorial(budget, sympy.Add(*counts)) / sympy.Mul(
        *(require_real(_factorial(budget, count)) for count in counts)
    )


def _log_of(build: Builder) -> Builder:
    return lambda budget, *arguments: sympy.log(require_real(build(budget, *arguments)))


def _root_of(degree: int) -> Builder:
    return lambda budget, x: power(budget, x, sympy.Rational(1, degree))


_factorial = _factorial_like(sympy.factorial)
_beta = _factorial_like(sympy.beta)
_loggamma = _factorial_like(sympy.loggamma)
_binomial = _short_product(
    sympy.binomial, lambda n, k: gamma_form.falling(n, k) / gamma_form.gamma(k + 1)
)
_ELEMENTARY = "sin cos tan cot sec csc tanh coth asin acos atan asinh acosh atanh"


@dataclass(frozen=True)
class Function:
    """`arity` is None for any number of arguments."""

    build: Builder
    arity: int | None = 1

    def __call__(self, budget: DigitBudget, *arguments: sympy.Expr) -> sympy.Expr:
        return require_real(self.build(budget, *arguments))


_SPELLINGS = {
    "gamma tgamma": Function(_factorial_like(sympy.gamma)),
    "loggamma lgamma gammaln lngamma log_gamma": Function(_loggamma),
    "factorial fact": Function(_factorial),
    "lfactorial logfactorial": Function(lambda budget, n: _loggamma(budget, n + 1)),
    "factorial2 doublefactorial double_factorial": Function(_factorial_like(_double_factorial)),
    "catalan catalannumber": Function(_factorial_like(sympy.catalan)),
    "beta": Function(_beta, 2),
    "lbeta betaln logbeta log_beta": Function(_log_of(_beta), 2),
    "binomial binom choose comb nchoosek": Function(_binomial, 2),
    "lchoose log_binomial": Function(_log_of(_binomial), 2),
    "multinomial": Function(_multinomial, None),
    "rf poch pochhammer rising risingfactorial rising_factorial": Function(
        _short_product(sympy.rf, gamma_form.rising), 2
    ),
    "ff perm falling fallingfactorial falling_factorial factorialpower": Function(
        _short_product(sympy.ff, gamma_form.falling), 2
    ),
    "exp": Function(_exp),
    "expm1": Function(lambda budget, x: _exp(budget, x) - 1),
    "log ln": Function(_plain(sympy.log)),
    "log1p": Function(_plain(lambda x: sympy.log(1 + x))),
    "log2": Function(_plain(lambda x: sympy.log(x) / sympy.log(2))),
    "log10": Function(_plain(lambda x: sympy.log(x) / sympy.log(10))),
    "sqrt": Function(_root_of(2)),
    "cbrt": Function(_root_of(3)),
    "pow power": Function(power, 2),
    "rational": Function(_plain(lambda p, q: p / q), 2),
    "abs": Function(_plain(sympy.Abs)),
    **{
        name: Function(_exponential(getattr(sympy, name)))
        for name in ("sinh", "cosh", "sech", "csch")
    },
    **{
        f"{name} arc{name[1:]}" if name[0] == "a" else name: Function(_plain(getattr(sympy, name)))
        for name in _ELEMENTARY.split()
    },
}
# By lower-case name: Gamma, LogGamma and Sqrt are the same functions.
FUNCTIONS = {name: function for names, function in _SPELLINGS.items() for name in names.split()}
