import math
import sys

import mpmath
import pytest
from mpmath import mpf

from gammakit.verify.contracts import (
    EPS,
    CountQuantile,
    Flat,
    LogForm,
    LogTail,
    OrNan,
    Quantile,
    Relative,
    Scaled,
    SmallOffset,
)

INF, NAN, LARGEST = math.inf, math.nan, sys.float_info.max
OFFSET = SmallOffset(offset=lambda x, a: a)


def uniform_tails(x):
    return mpf(x), 1 - mpf(x)


def flat_tails(x):
    """P(X <= x) = x^(1/1000): an error in x moves it a thousand times less."""
    with mpmath.workdps(40):
        return mpf(x) ** 0.001, 1 - mpf(x) ** 0.001


def die_tails(k):
    """A fair die with faces 0..7."""
    return mpf(k + 1) / 8, mpf(7 - k) / 8


@pytest.mark.parametrize(
    ("contract", "point", "truth", "result", "error"),
    [
        (LogForm(), (1,), 0, 3 * EPS, 3),
        (LogForm(), (1,), -64, -64 * (1 + 5 * EPS), 5),
        (Scaled(), (1,), 1, 1 + 9 * EPS, 9),
        (Scaled(), (1,), 2**-100, 2**-100 * (1 + 70 * EPS), 70 / math.log(2**100)),
        (Relative(), (1,), 2**-100, 2**-100 * (1 + 70 * EPS), 70),
        (Flat(), (4, 2), 6, 6, 0),
        (Flat(), (4, 2), 6, math.nextafter(6, 7), INF),
        (Flat(), (4.5, 2), 4, 4 * (1 + EPS), 1),
        (OFFSET, (1, 2**-40), 0, 2**-40 * 16 * EPS, 8),
        (OFFSET, (1, 2), 0, 8 * EPS, 8),
        (OFFSET, (1, 0), 0, 1e-300, INF),
        (LogTail(32), (1,), -(2**-100), 0, 1 / EPS / math.log(2**100)),
        (LogTail(32), (1,), -4, -4 * (1 + EPS), 1),
    ],
)
def test_errors_are_in_the_contracts_own_unit(contract, point, truth, result, error):
    assert contract.error(point, mpf(truth), result) == pytest.approx(error)


@pytest.mark.parametrize(
    ("truth", "right", "wrong"),
    [
        ("nan", [NAN], [0, INF]),
        ("1", [1], [NAN, INF, -1]),
        ("inf", [INF, -INF], [NAN, LARGEST]),
        ("1e400", [INF], [-INF, LARGEST, 1, NAN]),
        ("-1e400", [-INF], [INF]),
        ("1e308", [1e308], [INF]),
        ("1e-400", [0], [1e-320, 1]),
        ("1e-320", [1e-320], [0, 1.1e-320]),
        ("0", [0], [5e-324]),
    ],
)
def test_the_ends_of_the_range(truth, right, wrong):
    verdicts = [Scaled().error((1,), mpf(truth), result) <= 8 for result in right + wrong]
    assert verdicts == [True] * len(right) + [False] * len(wrong)


def test_the_log_of_a_pole_and_of_zero_differ():
    assert LogForm().error((1,), mpmath.ninf, -INF) == 0
    assert LogForm().error((1,), mpmath.ninf, INF) == INF
    assert LogForm().error((1,), mpmath.inf, -INF) == INF


@pytest.mark.parametrize("truth", ["0.3", "-7e200", "1e-315", "1.7976931348623157e308", "1e400"])
def test_the_band_ends_where_the_contract_does(truth):
    low, high = Scaled().band((1,), mpf(truth))
    assert all(Scaled().error((1,), mpf(truth), end) <= 8 for end in (low, high))
    beyond = {math.nextafter(low, -INF), math.nextafter(high, INF)} - {low, high}
    assert all(Scaled().error((1,), mpf(truth), outside) > 8 for outside in beyond)


def test_a_quantile_may_miss_only_where_the_cdf_is_flat():
    with mpmath.workdps(40):
        truth = mpf(0.5) ** (1 / mpf(0.001))
    assert Quantile(tails=flat_tails).error((0.5,), truth, float(truth) * (1 + 900 * EPS)) < 1
    assert Quantile(tails=uniform_tails).error((0.5,), mpf(0.5), 0.5 * (1 + 900 * EPS)) > 16


@pytest.mark.parametrize(
    ("q", "upper", "truth", "allowed"),
    [(0.3, False, 2, [2]), (0.25, False, 1, [1, 2]), (0.8, False, 6, [6]), (0.3, True, 5, [5])],
)
def test_a_count_may_be_off_only_where_its_tail_meets_q(q, upper, truth, allowed):
    contract = CountQuantile(tails=die_tails, upper=upper)
    results = [*range(8), 2.5, NAN]
    assert [k for k in results if contract.error((q,), mpf(truth), k) <= 256] == allowed


def test_nan_is_allowed_only_beyond_the_stated_range():
    contract = OrNan(Scaled(), lambda x: x > 10, "above 10")
    assert contract.error((11,), mpf(1), NAN) == 0
    assert contract.error((9,), mpf(1), NAN) == INF
    assert contract.error((11,), mpf(1), 2) > 8
