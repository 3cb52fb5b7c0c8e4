"""Extends a mass function to the counts outside its support."""

import math

from gammakit.formula.domain import Domain
from gammakit.kernel import value
from gammakit.kernel.control import Kernel, cascade
from gammakit.kernel.lowering.guards import margin_signs
from gammakit.kernel.lowering.tracked import Tracked
from gammakit.kernel.value import Value, all_of


def with_support(kernel: Kernel, valid: Domain, support: Domain, outside: float) -> Kernel:
    """`outside` at the points of `valid` that are not in `support`, the kernel's own domain."""

    def beyond_support(*arguments: Value) -> Value:
        def inputs(domain: Domain) -> dict:
            return dict(zip(domain.arguments, map(Tracked, arguments), strict=True))

        is_valid, _ = margin_signs(valid, inputs(valid))
        is_inside, _ = margin_signs(support, inputs(support))
        are_numbers = all_of([argument == argument for argument in arguments])
        return value.select(is_valid & are_numbers & ~is_inside, outside, math.nan)

    last = Kernel(
        beyond_support,
        name=f"{kernel.name}_beyond_support",
        parameters=kernel.parameters,
        summary="A count outside the support has probability 0.",
    )
    return cascade(kernel.name, [kernel, last])
