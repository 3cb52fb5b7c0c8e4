import mpmath
import numpy as np
import pytest

from gammakit.emit.module import compile_kernel
from gammakit.kernel import wide
from gammakit.kernel.control import Kernel
from gammakit.kernel.fitting import fit

RANDOM = np.random.default_rng(2)
SPREAD = np.concatenate([10 ** RANDOM.uniform(-200, 200, 300), RANDOM.uniform(0.3, 3, 1500)])
NEAR_ZERO = RANDOM.choice([-1, 1], 900) * 10 ** RANDOM.uniform(-30, -0.01, 900)
NEAR_ZERO[:300] = RANDOM.uniform(-0.03, 0.03, 300)


@pytest.mark.parametrize(
    ("traced", "truth", "points", "limit"),
    [
        (lambda x: x * x.hi / 3, None, SPREAD[300:], wide.ARITHMETIC_ERROR),
        (wide.wide_sqrt, mpmath.sqrt, SPREAD, wide.ARITHMETIC_ERROR),
        (wide.wide_log, mpmath.log, np.append(SPREAD, 1 + NEAR_ZERO[:300]), wide.LOG_SERIES_ERROR),
        (wide.wide_log1p, mpmath.log1p, NEAR_ZERO, wide.LOG_SERIES_ERROR),
        (wide.wide_exp, mpmath.exp, NEAR_ZERO, wide.LOG_SERIES_ERROR),
    ],
)
def test_relative_error_is_as_stated(traced, truth, points, limit):
    lows = points * RANDOM.uniform(-1, 1, points.size) * 2.0**-54
    function = compile_kernel(Kernel(lambda hi, lo: traced(wide.Wide(hi, lo)), name="f"))
    with mpmath.workprec(300):
        for hi, lo, got_hi, got_lo in zip(points, lows, *function(points, lows), strict=True):
            x = mpmath.mpf(hi) + lo
            wanted = truth(x) if truth else x * hi / 3
            assert abs((mpmath.mpf(got_hi) + got_lo) / wanted - 1) <= limit


def test_a_rational_fit_reports_its_error():
    found = fit(mpmath.log1p, 0, 1, 5, 5)
    function = compile_kernel(Kernel(lambda x: found(x, "fit"), name="f"))
    x = np.linspace(0, 1, 1001)
    assert found.error / 2 < abs(function(x) - np.log1p(x)).max() < found.error * 2 + 1e-15
    assert found.error < 1e-13
