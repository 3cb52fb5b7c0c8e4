"""The baseline: the formula as a plain float64 sum of lgamma values and logarithms."""

from collections.abc import Callable, Sequence

import numpy as np
import sympy

from gammakit.formula.product import GammaProduct
from gammakit.verify.numeric import in_floats, lgamma
from gammakit.verify.space import Floats


def naive_sum(
    product: GammaProduct, arguments: Sequence[sympy.Symbol], *, log: bool
) -> Callable[..., Floats]:
    gamma_arguments = in_floats([factor.argument for factor in product.gammas], arguments)
    gamma_powers = in_floats([factor.power for factor in product.gammas], arguments)
    bases = in_floats([factor.base for factor in product.powers], arguments)
    exponents = in_floats([factor.exponent for factor in product.powers], arguments)
    exponential = in_floats([product.exponent], arguments)

    def evaluate(*columns: Floats) -> Floats:
        points = np.column_stack(columns)
        z, power = gamma_arguments(points), gamma_powers(points)
        base, exponent = bases(points), exponents(points)
        with np.errstate(all="ignore"):
            logs = np.where(exponent == 0, 0, exponent * np.log(np.abs(base)))
            total = np.hstack([power * lgamma(z), logs, exponential(points)]).sum(axis=1)
            if log:
                return np.asarray(total)
            gamma_signs = np.where((z < 0) & (np.floor(z) % 2 == 1), -1.0, 1.0) ** power
            signs = np.hstack([gamma_signs, np.where(base < 0, -1.0, 1.0) ** exponent])
            return np.asarray(signs.prod(axis=1) * np.exp(total))

    return evaluate
