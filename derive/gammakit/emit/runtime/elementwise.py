"""Makes a ufunc's manners out of a kernel: broadcasting, blocks, `out=` and other array types."""

import math
import sys
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, TypeAlias

import numpy as np

from gammakit.emit.runtime.control import (
    _MATH_ERRORS,
    _as_tuple,
    _first_answers,
    _gather,
    _positions,
    _Step,
)
from gammakit.emit.runtime.rows import _Row

_Piece: TypeAlias = tuple[Any, list[_Row]]  # positions in the flat result, and their arguments
_PLAIN_NUMBERS = frozenset({float, int, np.float64, np.int64})
_FEW = 32  # up to this many elements, scalar code is quicker than numpy's cost per call


class _Elementwise:
    """Applies a kernel as a ufunc would: broadcasting, `out=`, and no warnings."""

    # pandas, xarray and Dask take any callable with these attributes for a ufunc.
    signature = None
    nout = 1

    def __init__(
        self, name: str, nin: int, count: int, scalar: _Step, *tiers: tuple[_Step, int]
    ) -> None:
        """`count` results. Each tier is a block function and its block length."""
        self.__name__, self.nin, self.count = name, nin, count
        self.scalar, self.tiers = scalar, tiers
        # Once a large array has been freed, glibc keeps freed rows for reuse. Until then it returns
        # them to the system, and every operation pays for new pages. This one is never touched.
        np.empty(1_500_000)

    def __call__(self, *arguments: Any, out: Any = None) -> Any:
        if out is None and _PLAIN_NUMBERS.issuperset(map(type, arguments)):
            results = self._at_point([*map(float, arguments)])
            return np.float64(results) if self.count == 1 else tuple(map(np.float64, results))
        if any(map(_overrides_ufuncs, arguments)):
            return self._delegate(arguments, out)
        arrays = [_real_array(argument, self.__name__) for argument in arguments]
        given = None if out is None else _as_tuple(out)
        targets = self._targets(np.broadcast(*arrays).shape, given)
        self._fill(targets, [_apart_from(targets, a) if given else a for a in arrays])
        results = tuple(_masked_like(arguments, t if given else t[()]) for t in targets)
        return results[0] if self.count == 1 else results

    def _at_point(self, point: Sequence[float]) -> Any:
        try:
            return self.scalar(*point)
        except _MATH_ERRORS:
            with np.errstate(all="ignore"):
                return _first_answers([step for step, _ in self.tiers], *map(np.float64, point))

    def _delegate(self, arguments: Sequence[Any], out: Any) -> Any:
        if self.count > 1:
            outs = out or [None] * self.count
            return tuple(_Result(self, k)(*arguments, out=outs[k]) for k in range(self.count))
        options = {} if out is None else {"out": _as_tuple(out)}
        for argument in filter(_overrides_ufuncs, arguments):
            result = argument.__array_ufunc__(self, "__call__", *arguments, **options)
            if result is not NotImplemented:
                return result
        raise TypeError(f"{self.__name__} cannot combine these array types")

    def _targets(self, shape: tuple[int, ...], given: Sequence[Any] | None) -> Sequence[Any]:
        if given is None:
            return [np.empty(shape) for _ in range(self.count)]
        if len(given) != self.count or not all(isinstance(t, np.ndarray) for t in given):
            raise TypeError(f"out of {self.__name__} must be {self.count} numpy array(s)")
        for target in given:
            if target.dtype.kind != "f":
                raise TypeError(f"out must hold floats, not {target.dtype}")
            if np.broadcast_shapes(shape, given[0].shape) != target.shape:
                raise ValueError(f"out has shape {target.shape}, but the result has {shape}")
        return given

    def _fill(self, targets: Sequence[Any], arrays: Sequence[Any]) -> None:
        plain = map(np.asarray, targets)
        flat = [t.reshape(-1) if t.flags.c_contiguous else t.flat for t in plain]
        with np.errstate(all="ignore"):
            if targets[0].size:
                self._run(self.tiers, _pieces(arrays, targets[0].shape, self.tiers[0][1]), flat)

    def _run(self, tiers: Sequence[Any], pieces: Iterable[_Piece], flat: Sequence[Any]) -> None:
        """Run the first tier on each piece, and the later tiers on what it leaves."""
        left = self._run_tier(tiers[0][0], pieces, flat, is_last=len(tiers) == 1)
        if len(tiers) > 1:
            self._run(tiers[1:], _pooled(left, tiers[1][1]), flat)
        else:
            next(left, None)

    def _run_tier(
        self, step: _Step, pieces: Iterable[_Piece], flat: Sequence[Any], *, is_last: bool
    ) -> Iterator[_Piece]:
        for places, rows in pieces:
            size = max(row.size for row in rows)
            left = None
            results: Any
            if size <= _FEW:
                points = [[*map(float, point)] for point in np.broadcast(*rows)]
                results = np.array([self._at_point(p) for p in points]).reshape(size, -1).T
            else:
                results = _as_tuple(step(*rows))
                if not (is_last or results[0].ndim) and np.isnan(results[0]):
                    yield places, rows
                    continue
                left = None if is_last else _unanswered(results[0], places, rows)
            # Only now, since `out` may be one of the arguments.
            for target, result in zip(flat, results, strict=True):
                target[places] = result
            if left:
                del places, rows, results, result  # or they would be held while the later tiers run
                yield left


class _Result(_Elementwise):
    """One result of a function with several, since Dask takes them one at a time."""

    def __init__(self, whole: _Elementwise, index: int) -> None:
        self.__name__, self.nin, self.count = whole.__name__, whole.nin, 1
        self.whole, self.index = whole, index

    def __call__(self, *arguments: Any, out: Any = None) -> Any:
        if any(map(_overrides_ufuncs, arguments)):
            return self._delegate(arguments, out)
        result = self.whole(*arguments)[self.index]
        return result if out is None else np.positive(result, out=out)


def _overrides_ufuncs(argument: Any) -> bool:
    return hasattr(argument, "__array_ufunc__") and not isinstance(argument, np.ndarray)


def _real_array(argument: Any, function_name: str) -> Any:
    array = np.asarray(argument)
    if array.dtype.kind == "O" and all(hasattr(item, "__float__") for item in array.flat):
        array = np.array(array.tolist(), dtype=complex)  # very large ints, Fractions, Decimals
        array = array if array.imag.any() else array.real
    if array.dtype.kind not in "biuf":
        raise TypeError(f"{function_name} takes real numbers, not {array.dtype}")
    return array


def _apart_from(targets: Sequence[Any], array: Any) -> Any:
    """The array, or a copy if writing a result could change a part that is still to be read."""
    for target in targets:
        same = array.__array_interface__ == target.__array_interface__
        if not same and np.may_share_memory(array, target):
            return array.copy()
    return array


def _masked_like(arguments: Sequence[Any], result: Any) -> Any:
    masked = sys.modules.get("numpy.ma")
    masks = [masked.getmaskarray(a) for a in arguments if masked and masked.isMaskedArray(a)]
    if not masks:
        return result
    return np.ma.masked_array(result, np.any(np.broadcast_arrays(result, *masks)[1:], axis=0))


def _pieces(arrays: Sequence[Any], shape: tuple[int, ...], length: int) -> Iterator[_Piece]:
    """Blocks of the broadcast arguments, as float64. An argument of one element stays scalar."""
    rows = [np.float64(array.item()) if array.size == 1 else None for array in arrays]
    varying = [a if a.shape == shape else np.broadcast_to(a, shape) for a in arrays if a.size != 1]
    if not varying:
        yield slice(0, math.prod(shape)), rows
        return
    flags: Any = [["readonly", "contig"]] * len(varying)
    blocks = np.nditer(
        varying,
        ["external_loop", "buffered"],
        flags,
        op_dtypes=[np.float64] * len(varying),
        order="C",
        casting="same_kind",
        buffersize=min(length, varying[0].size),
    )
    start = 0
    for block in blocks:
        parts = _as_tuple(block)
        end, each = start + parts[0].size, iter(parts)
        yield slice(start, end), [next(each) if row is None else row for row in rows]
        start = end


def _unanswered(result: _Row, places: Any, rows: list[_Row]) -> _Piece | None:
    missing = np.isnan(result)
    if not np.count_nonzero(missing):
        return None
    positions = _positions(missing)
    wanted = positions + places.start if type(places) is slice else places[positions]
    return wanted, _gather(rows, positions)


def _pooled(pieces: Iterable[_Piece], length: int) -> Iterator[_Piece]:
    """The same elements, in pieces of this length where there are enough."""
    pool: list[_Piece] = []
    count = 0
    for places, rows in pieces:
        is_run = type(places) is slice  # of the caller's own buffers, so it cannot wait
        whole = range(places.start, places.stop) if is_run else places
        start = 0
        while start < len(whole):
            end = start + (length if is_run else length - count)
            part, held = whole[start:end], [row[start:end] if row.ndim else row for row in rows]
            start = end
            if is_run:
                yield slice(part.start, part.stop), held
                continue
            pool.append((part, held))
            count += len(part)
            if count == length:
                yield _joined(pool)
                count = 0
    if pool:
        yield _joined(pool)


def _joined(pool: list[_Piece]) -> _Piece:
    """Empty the pool into one piece."""
    if len(pool) == 1:
        return pool.pop()
    places, rows = zip(*pool, strict=True)
    pool.clear()
    columns = zip(*rows, strict=True)
    return np.concatenate(places), [np.concatenate(c) if c[0].ndim else c[0] for c in columns]
