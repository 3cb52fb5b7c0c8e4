"""What is to be evaluated, and how well. Every tier starts from this."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from enum import Enum
from functools import cached_property
from typing import Any

import sympy

from gammakit.formula.domain import Domain
from gammakit.formula.product import GammaProduct
from gammakit.kernel import value
from gammakit.kernel.control import Kernel
from gammakit.kernel.lowering.pairing import Ratio, vanishing_offsets
from gammakit.kernel.lowering.tracked import (
    EPSILONS_PER_ROUNDING,
    LIBRARY_VARIANCE,
    Tracked,
    add,
    squared_error,
)
from gammakit.kernel.value import Value, all_of
from gammakit.kernel.wide import wide_exp

Inputs = dict[sympy.Expr, Tracked]

# The contract's 8 ε, as a variance in roundings.
ALLOWED_VARIANCE = (8 / EPSILONS_PER_ROUNDING) ** 2
_BEYOND_FLOATS = 750  # |log F| past which F is 0 or infinite
_LARGEST_EXACT_LOG = 37  # just above log 2^53


class Accuracy(Enum):
    SCALED = "8 eps * max(1, |log F|)"
    FLAT = "8 eps relative, with exact integers"
    OFFSET = "as SCALED, and 16 eps * max(|log F|, |offset|) for a small offset"


@dataclass(frozen=True)
class Task:
    product: GammaProduct
    domain: Domain
    name: str
    log: bool
    accuracy: Accuracy
    parameters: tuple[str, ...]

    def tier(
        self, method: str, summary: str, body: Callable[[Inputs], Any], **options: bool
    ) -> Kernel:
        def traced(*arguments: Value) -> Any:
            return body(self.inputs(arguments))

        name = f"{self.name}_{method}"
        return Kernel(traced, name=name, parameters=self.parameters, summary=summary, **options)

    def inputs(self, arguments: Sequence[Value]) -> Inputs:
        return dict(zip(self.domain.arguments, map(Tracked, arguments), strict=True))

    @cached_property
    def offsets(self) -> dict[sympy.Expr, list[Ratio]]:
        return vanishing_offsets(self.product) if self.accuracy is Accuracy.OFFSET else {}

    def are_whole(self, inputs: Inputs, symbols: Iterable[sympy.Symbol] | None = None) -> Value:
        """Whether these arguments, by default those declared integers, are whole numbers."""
        declared = [symbol for symbol in self.domain.arguments if symbol in self.domain.integers]
        numbers = [inputs[symbol].rough for symbol in (declared if symbols is None else symbols)]
        return all_of([value.floor(number) == number for number in numbers])

    def answer(
        self,
        terms: Sequence[Tracked],
        inputs: Inputs,
        evaluate: Callable[[sympy.Expr], Tracked],
        applies: Value,
        sign: Value,
    ) -> Value:
        """Sum the terms of log|F|. Give NaN where the tier does not apply or is not accurate."""
        total = add(terms)
        total.rough.named("log_size")
        value.note("Estimate the rounding error, and leave doubtful elements to the next tier.")
        accepted = applies & self.is_accurate(terms, total, inputs, evaluate)
        return value.select(accepted, self.result(total, sign), math.nan)

    def is_accurate(
        self,
        terms: Sequence[Tracked],
        total: Tracked,
        inputs: Inputs,
        evaluate: Callable[[sympy.Expr], Tracked],
    ) -> Value:
        """Whether the error of summing these terms is allowed where log|F| is `total`."""
        has_exp = not self.log and self.accuracy is not Accuracy.FLAT
        variance = squared_error(terms, LIBRARY_VARIANCE * has_exp).named("variance")
        # Strictly less, so that an infinite error is refused whatever the result.
        return variance < self._allowed_variance(total, inputs, evaluate)

    def result(self, total: Tracked, sign: Value) -> Value:
        if self.log:
            return total.rough if sign.is_constant(1) else total.rough * abs(sign)
        size = value.exp(total.rough)
        if self.accuracy is Accuracy.FLAT and total.is_wide:
            # wide_exp is NaN at the ends of the range, where a first-order correction is enough.
            polished = wide_exp(total.number).hi
            is_extreme = abs(total.rough) > _BEYOND_FLOATS
            plain = value.select(is_extreme, size, size * (total.number.lo + 1))
            size = value.select(polished == polished, polished, plain)
        return size * sign

    def _allowed_variance(
        self, total: Tracked, inputs: Inputs, evaluate: Callable[[sympy.Expr], Tracked]
    ) -> Value:
        log_size = total.rough
        if self.accuracy is Accuracy.FLAT:
            could_be_integer = self.are_whole(inputs, self.domain.arguments) & (
                abs(log_size - _LARGEST_EXACT_LOG / 2) < _LARGEST_EXACT_LOG / 2 + 1
            )
            within_range = value.select(could_be_integer, 2.0**-8, ALLOWED_VARIANCE - 4)
            beyond = abs(log_size) > _BEYOND_FLOATS
            return value.select(beyond, 2.0**90, within_range if total.is_wide else -1)
        square = log_size * log_size
        allowed = value.maximum(square, 1)
        for offset in self.offsets:
            size = evaluate(offset).rough
            allowed = value.minimum(allowed, 4 * value.maximum(square, size * size) + 5e-324)
        # Rounding the sum is one more error, in proportion to the result.
        return allowed * round(ALLOWED_VARIANCE - 1)
