"""The shipped functions behave as ufuncs do."""

import pickle
import tracemalloc
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import dask.array
import numpy as np
import pandas as pd
import pytest
import xarray
from distributed import Client, LocalCluster

import gammafast
from gammafast import poch
from gammakit import generate

assert_close = partial(np.testing.assert_allclose, rtol=1e-13)
# Several blocks long, and mixed enough for every branch and for a slow tier.
X = np.random.default_rng(0).permutation(np.append(np.geomspace(1e-3, 1e12, 60_000), [-2.5, 1e305]))


def test_scalars_give_a_scalar():
    for x in (3, 3.0, np.float32(3), np.uint8(3), np.array(3.0)):
        result = poch(x, 2)
        assert type(result) is np.float64
        assert result == 12


def test_arguments_broadcast():
    x, a = np.arange(1, 8).reshape(7, 1, 1), np.arange(6).reshape(2, 3)
    expected = [[[poch(i, j) for j in row] for row in a.tolist()] for i in range(1, 8)]
    assert poch(x, a).tolist() == expected
    with pytest.raises(ValueError, match="broadcast"):
        poch(np.ones(3), np.ones(4))


@pytest.mark.parametrize("shape", [(0,), (3, 0), (1,), (1, 1)])
def test_small_shapes_are_kept(shape):
    assert poch(np.ones(shape), 2).shape == shape


@pytest.mark.parametrize("kind", [list, tuple, "int8", "uint64", "float16", "float32", ">f8"])
def test_other_real_types_are_computed_in_float64(kind):
    x = np.arange(1, 101)
    result = poch(kind(x.tolist()) if callable(kind) else x.astype(kind), 0.5)
    assert result.dtype == np.float64
    assert result.tolist() == poch(x.astype(float), 0.5).tolist()


@pytest.mark.parametrize("bad", [1j, np.ones(30, dtype=complex), "3", None, [1, None]])
def test_complex_and_other_input_is_refused(bad):
    with pytest.raises(TypeError):
        poch(bad, 2)


@pytest.mark.parametrize(
    "view", [lambda x: x[::-3], lambda x: x[:6000].reshape(20, 300).T, lambda x: x[:0:-1][:, None]]
)
def test_any_strides(view):
    assert poch(view(X), 0.5).tolist() == poch(view(X).copy(), 0.5).tolist()


def test_inputs_are_never_changed():
    x, a = X.copy(), np.full(len(X), 0.5)
    x.flags.writeable = a.flags.writeable = False
    poch(x, a)
    assert x.tolist() == X.tolist()


def test_out_is_filled_and_returned():
    for out in (np.empty(len(X)), np.empty(2 * len(X))[::2], np.empty((2, len(X)))):
        assert poch(X, 0.5, out=out) is out
        assert_close(out, np.broadcast_to(poch(X, 0.5), out.shape))


def test_out_may_overlap_an_input():
    expected = poch(X, 0.5)
    same, backwards, shifted = X.copy(), X.copy(), np.append(X, 0)
    assert_close(poch(same, 0.5, out=same), expected)
    assert_close(poch(backwards, 0.5, out=backwards[::-1]), expected)
    assert_close(poch(shifted[:-1], 0.5, out=shifted[1:]), expected)


def test_a_wrong_out_is_refused():
    with pytest.raises(ValueError, match="shape"):
        poch(np.ones(5), 2, out=np.empty(4))
    with pytest.raises(TypeError):
        poch(np.ones(5), 2, out=np.empty(5, dtype=int))


def memory_beyond_the_result(function, *arguments):
    function(*(np.ravel(argument)[0] for argument in arguments))  # loads its module
    tracemalloc.start()
    result = function(*arguments)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak - result.nbytes


def test_memory_does_not_grow_with_the_length():
    k = np.arange(3_000_000)
    assert memory_beyond_the_result(gammafast.betabinom_logpmf, k, k + 50, 2.5, 0.5) < 16e6


@pytest.mark.parametrize("shapes", [(1e-3, 0.2), (0.3, 3), (0.5, 1e4), (1e-3, 1e15)])
def test_the_pools_of_all_tiers_fit_in_the_memory_limit(shapes):
    rng, count = np.random.default_rng(1), 300_000
    a, b = np.exp(rng.uniform(*np.log(shapes), (2, count)))
    for q in (rng.random(count), 1 - rng.random(count) ** 8):
        assert memory_beyond_the_result(gammafast.beta_ppf, q, a, b) < 16e6


def test_threads_do_not_disturb_each_other():
    offsets = np.linspace(0.1, 5, 12).tolist()
    with ThreadPoolExecutor(4) as pool:
        results = list(pool.map(partial(poch, X), offsets))
    for offset, result in zip(offsets, results, strict=True):
        np.testing.assert_array_equal(result, poch(X, offset))


def test_functions_can_be_pickled():
    assert pickle.loads(pickle.dumps(poch)) is poch


def test_pandas_aligns_and_keeps_its_index():
    x, a = pd.Series([2.0, 3.0], index=["p", "q"]), pd.Series([2, 1], index=["q", "p"])
    assert poch(x, a).to_dict() == {"p": 2, "q": 12}
    assert poch(x.to_frame("x"), 2).to_dict() == {"x": {"p": 6, "q": 12}}
    low, high = gammafast.max_ignorance_band(x, 20)
    assert (low < high).to_dict() == {"p": True, "q": True}


def test_xarray_broadcasts_by_name():
    x = xarray.DataArray([2, 3], coords={"x": ["p", "q"]})
    result = poch(x, xarray.DataArray([1, 2, 3], dims="a"))
    assert result.dims == ("x", "a")
    assert result.sel(x="q").values.tolist() == [3, 12, 60]


@pytest.mark.filterwarnings("ignore::ResourceWarning")
def test_dask_stays_lazy_and_runs_on_a_cluster():
    x = dask.array.from_array(X, chunks=20_000)
    fresh = generate("x*gamma(x)", "factorial", "x").function
    lazy = [poch(x, 0.5), fresh(x), poch(xarray.DataArray(x), 0.5).data]
    assert all(isinstance(result, dask.array.Array) for result in lazy)
    options = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0", "scheduler_port": 0}
    with LocalCluster(n_workers=1, processes=True, **options) as cluster, Client(cluster) as client:
        results = client.compute(lazy, sync=True)
    for result, expected in zip(results, [poch(X, 0.5), fresh(X), poch(X, 0.5)], strict=True):
        assert_close(result, expected, rtol=1e-11)
