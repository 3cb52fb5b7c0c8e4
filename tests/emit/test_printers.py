"""Each construct of the IR gives the same numbers as scalar code and as block code."""

import math
import subprocess
import sys
from fractions import Fraction
from typing import NamedTuple

import numpy as np
import pytest

from gammakit.emit.module import PublicFunction, compile_kernel, print_module
from gammakit.kernel import value
from gammakit.kernel.control import Kernel, branch, cascade, cases, disjoint, loop, swapped
from gammakit.kernel.value import Value
from gammakit.kernel.wide import two_sum


def each_way(kernel, *columns):
    """Results on whole arrays, one point at a time, and with each argument scalar in turn."""
    function = compile_kernel(kernel)
    whole = np.array(function(*columns))
    single = np.array([function(*point) for point in zip(*columns, strict=True)]).T
    np.testing.assert_allclose(single, whole, rtol=1e-15)
    for index, column in enumerate(columns):
        fixed = [*columns[:index], column[3], *columns[index + 1 :]]
        spread = [*columns[:index], np.full_like(column, column[3]), *columns[index + 1 :]]
        got, wanted = np.array(function(*fixed)), np.array(function(*spread))
        np.testing.assert_allclose(got, wanted[..., 0] if len(columns) == 1 else wanted, rtol=1e-15)
    return whole


X = np.linspace(-3, 5, 41)
Y = np.cos(X) + 2


class Newton(NamedTuple):
    root: Value
    steps: Value


@Kernel
def square_root(x: Value) -> Newton:
    def step(state: Newton) -> tuple[Newton, Value]:
        better = (state.root + x / state.root) / 2
        return Newton(better, state.steps + 1), abs(better - state.root) <= 1e-15 * better

    return loop(Newton(1, 0), step, limit=30)


@Kernel
def piecewise(x: Value, y: Value) -> Value:
    shared = x * y + 1
    return cases(
        (x < 0, lambda: value.exp(shared) - y),
        ((x < 2) & (y > 0), lambda: shared),
        (x < 4, lambda: 7),
        otherwise=lambda: value.polynomial(x, [1, 2, 3, 4, 5]) / square_root(y).root,
    )


def test_branches_calls_and_polynomials():
    last = np.polyval([5, 4, 3, 2, 1], X) / np.sqrt(Y)
    wanted = np.select([X < 0, X < 2, X < 4], [np.exp(X * Y + 1) - Y, X * Y + 1, 7], last)
    np.testing.assert_allclose(each_way(piecewise, X, Y), wanted, rtol=1e-14)


def test_a_loop_stops_for_each_element_and_gives_nan_when_it_does_not_converge():
    x = np.array([-2.0, *np.geomspace(1e-6, 1e6, 60), 1e300])
    roots, steps = each_way(square_root, x)
    np.testing.assert_allclose(roots[1:-1], np.sqrt(x[1:-1]), rtol=1e-15)
    assert np.isnan(roots[[0, -1]]).all()
    assert len(set(steps[1:-1])) > 5


def test_disjoint_regions_and_swaps():
    def body(x, y):
        low, high = swapped(x > y, x, y)
        is_between = (low > 0) & (low < high)
        return disjoint((low < -1, lambda: -low), (is_between, lambda: high - low), otherwise=high)

    low, high = np.minimum(X, Y), np.maximum(X, Y)
    wanted = np.select([low < -1, low > 0], [-low, high - low], high)
    np.testing.assert_array_equal(each_way(Kernel(body), X, Y), wanted)


def test_a_swap_with_a_constant():
    kernel = Kernel(lambda x, y: swapped(x > y, x, 7), name="swap")
    wanted = [np.where(X > Y, 7, X), np.where(X > Y, X, 7)]
    np.testing.assert_array_equal(each_way(kernel, X, Y), wanted)


def test_the_order_of_operations_is_kept():
    kernel = Kernel(lambda x, y: two_sum(x * 1e17, y), name="total")
    hi, lo = each_way(kernel, X, Y)
    for h, l, x, y in zip(hi, lo, X, Y, strict=True):
        assert Fraction(h) + Fraction(l) == Fraction(x * 1e17) + Fraction(y)


def test_scalars_follow_ieee_where_python_would_raise():
    function = compile_kernel(Kernel(lambda x: value.log(x) + 1 / x, name="f"))
    assert math.isnan(function(-1.0))
    assert math.isnan(function(0.0))
    assert compile_kernel(Kernel(value.exp, parameters=["x"]))(1e4) == math.inf


def test_a_cascade_pools_what_each_tier_leaves():
    def tier(name, limit, factor):
        return Kernel(lambda x: branch(x < limit, lambda: x * factor, lambda: math.nan), name=name)

    function = compile_kernel(cascade("f", [tier("a", 0.5, 1), tier("b", 0.9, 2), tier("c", 2, 3)]))
    x = np.random.default_rng(1).random(200_003)
    wanted = x * np.select([x < 0.5, x < 0.9], [1, 2], 3)
    assert np.array_equal(function(x), wanted)
    assert function(x, out=x) is x
    assert np.array_equal(x, wanted)


def test_the_extremes_of_a_block_choose_its_path():
    def scaled(x):
        return branch(value.least(x) > 1, lambda: x * 2, lambda: x * 3)

    function = compile_kernel(Kernel(scaled))
    assert np.array_equal(function(Y + 1), (Y + 1) * 2)
    assert np.array_equal(function(X), X * 3)


def test_decimal_kernels_keep_their_digits():
    inner = Kernel(lambda x: (value.log(x + 1) - value.log(x)) * x, name="inner", is_decimal=True)
    outer = Kernel(lambda x: inner.with_digits(250, x), name="outer")
    x = np.geomspace(1e-3, 1e200, 50)
    np.testing.assert_allclose(each_way(outer, x), x * np.log1p(1 / x), rtol=1e-15)


def test_a_value_cannot_leave_its_branch():
    def leaky(x):
        leaked = []
        branch(x > 0, lambda: leaked.append(x + 1) or x * 2, lambda: x)
        return leaked[0] * 2

    with pytest.raises(TypeError, match="outside its branch"):
        compile_kernel(Kernel(leaky))


def test_a_module_passes_the_linter_whatever_its_docstring(tmp_path):
    text = 'Quotes """ and \\N{x} and \0 stay text"'
    source = print_module(text, [PublicFunction("piecewise", piecewise, text, {"y": 2.0})])
    namespace = {}
    exec(source, namespace)
    assert namespace["piecewise"].__doc__.strip() == text
    (tmp_path / "module.py").write_text(source)
    rules = ["--isolated", "--line-length=100", "--select=E,F,W,I,B,UP,ANN", "--ignore=ANN401"]
    subprocess.run([sys.executable, "-m", "ruff", "check", *rules, tmp_path], check=True)
