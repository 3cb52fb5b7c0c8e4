"""The last tier's arithmetic, at as many digits as an element needs."""

import math
from decimal import MAX_EMAX, MIN_EMIN, Context, Decimal, getcontext, localcontext
from typing import Any

import numpy as np

from gammakit.emit.runtime.control import _Step
from gammakit.emit.runtime.rows import _Row

_LOG_TEN: dict[int, Decimal] = {}  # by digits


def _with_digits(step: _Step, digits: Any, *arguments: Any) -> Any:
    """Call decimal code at a precision, with inf and NaN in place of exceptions."""
    with localcontext(Context(int(digits), Emin=MIN_EMIN, Emax=MAX_EMAX, traps=[])):
        return step(*map(Decimal, arguments))


def _each_with_digits(step: _Step, digits: _Row, *rows: _Row) -> _Row:
    """Each distinct point costs a millisecond or so, and is computed once."""
    block = np.broadcast(digits, *rows)
    points = list(block)
    results = {point: float(_with_digits(step, *point)) for point in set(points)}
    return np.reshape([results[point] for point in points], block.shape)[()]


def _decimal_log(x: Decimal) -> Decimal:
    """log x, with an absolute error near 10^-precision. Decimal.ln takes many times as long."""
    if not (x.is_finite() and x > 0):
        return x.ln()
    roots = math.isqrt(getcontext().prec) // 2 + 2
    bits = getcontext().prec * 10 // 3 + roots + 16
    one = 1 << bits
    scaled = int(x.scaleb(-x.adjusted()) * one)
    for _ in range(roots):
        scaled = math.isqrt(scaled << bits)
    term = (abs(scaled - one) << bits) // (scaled + one)
    square, total, odd = term * term >> bits, 0, 1
    while term:  # the series of atanh
        total += term // odd
        term, odd = term * square >> bits, odd + 2
    return Decimal(total << roots + 1) / one + x.adjusted() * _log_ten(getcontext().prec)


def _decimal_exp(x: Decimal) -> Decimal:
    """e^x to the working precision. Decimal.exp is very slow at hundreds of digits."""
    digits = getcontext().prec
    if digits < 100 or not (x.is_finite() and 0 < abs(x) < 10**17):
        return x.exp()
    with localcontext(prec=digits + 20):
        tens, rest = divmod(x, _log_ten(digits + 20))
        halvings = 2 * math.isqrt(digits)
        bits = digits * 10 // 3 + 2 * halvings + 16
        small = int(abs(rest) * (1 << bits - halvings))
    total, term, count = 0, 1 << bits, 0
    while term:
        total, count = total + term, count + 1
        term = (term * small >> bits) // count
    for _ in range(halvings):
        total = total * total >> bits
    above, below = (total, 1 << bits) if rest > 0 else (1 << bits, total)
    return (Decimal(above) / below).scaleb(tens)


def _log_ten(digits: int) -> Decimal:
    enough = 1 << digits.bit_length()
    if enough not in _LOG_TEN:
        _LOG_TEN[enough] = Context(enough).ln(10)
    return +_LOG_TEN[enough]
