# Written by `make generate`. Do not edit.
"""What the evaluators need at run time."""

import math
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from decimal import MAX_EMAX, MIN_EMIN, Context, Decimal, getcontext, localcontext
from typing import Any, TypeAlias

import numpy as np

# One value for each element of a block: a 1-d array, or a numpy scalar if they are all the same.
# Whatever depends on scalar arguments alone is thus computed once a block.
_Row: TypeAlias = Any
_Step: TypeAlias = Callable[..., Any]
# Where numpy gives inf or NaN, or clips an index, plain Python raises one of these.
_MATH_ERRORS = (ArithmeticError, IndexError, ValueError)
_WORTH_A_CALL = 16384  # elements; longer rows would gain little, and leave the cache
# A plain dictionary, because functools.cache cannot be sent to a Dask worker.
_REMEMBERED: dict[tuple[Any, ...], tuple[_Row, ...]] = {}
_LOG_TEN: dict[int, Decimal] = {}  # by digits
_Piece: TypeAlias = tuple[Any, list[_Row]]  # positions in the flat result, and their arguments
_PLAIN_NUMBERS = frozenset({float, int, np.float64, np.int64})
_FEW = 32  # up to this many elements, scalar code is quicker than numpy's cost per call


def _polynomial(x: Any, highest_first: Sequence[Any]) -> Any:
    total = 0
    for coefficient in highest_first:
        total = total * x + coefficient
    return total


def _horner(x: _Row, highest_first: Sequence[float]) -> _Row:
    """`_polynomial`, in place."""
    if highest_first[0] == 1:
        total = x + highest_first[1]
    else:
        total = x * highest_first[0]
        total += highest_first[1]
    for coefficient in highest_first[2:]:
        total *= x
        total += coefficient
    return total


def _exp(x: float) -> float:
    try:
        return math.exp(x)
    except OverflowError:
        return math.inf


def _select(condition: _Row, if_true: _Row, if_false: _Row) -> _Row:
    count = np.count_nonzero(condition)
    if count in (0, condition.size):
        return np.asarray(if_true if count else if_false)[()]
    sides = np.asarray(if_true), np.asarray(if_false)
    is_rare = min(count, condition.size - count) < 200 + condition.size // 8
    if is_rare or sides[0].dtype != np.float64 or sides[1].dtype != np.float64:
        return np.where(condition, *sides)
    bits = _differing_bits(condition, *sides)
    bits ^= sides[1].view(np.int64)
    return bits.view(np.float64)


def _swapped(condition: _Row, first: _Row, second: _Row) -> tuple[_Row, _Row]:
    count = np.count_nonzero(condition)
    if count in (0, condition.size):
        return (second, first) if count else (first, second)
    bits = _differing_bits(condition, first, second)
    new_first = bits ^ first.view(np.int64)
    bits ^= second.view(np.int64)
    return new_first.view(np.float64), bits.view(np.float64)


def _differing_bits(condition: _Row, a: _Row, b: _Row) -> _Row:
    """np.where mispredicts half its branches on a random mask. Bit masks have none."""
    bits = (-condition.view(np.int8)).astype(np.int64)
    bits &= a.view(np.int64) ^ b.view(np.int64)
    return bits


def _nan_unless(condition: _Row, values: _Row) -> _Row:
    if np.count_nonzero(condition) == condition.size:
        return values
    bits = (condition.view(np.int8) - 1).astype(np.int64)  # a float with every bit set is NaN
    bits |= values.view(np.int64)
    return bits.view(np.float64)


def _at_least(x: _Row, floor: float) -> _Row:
    """np.maximum is several times slower on a long row and a scalar."""
    return x.clip(floor, math.inf) if x.size > 4096 else np.maximum(x, floor)


def _at_most(x: _Row, ceiling: float) -> _Row:
    return x.clip(-math.inf, ceiling) if x.size > 4096 else np.minimum(x, ceiling)


def _both(a: _Row, b: _Row) -> _Row:
    """a & b. numpy is slow to combine an array of truth values with a scalar one."""
    if a.ndim == b.ndim:
        return a & b
    row, single = (a, b) if a.ndim else (b, a)
    return row if single else single


def _either(a: _Row, b: _Row) -> _Row:
    if a.ndim == b.ndim:
        return a | b
    row, single = (a, b) if a.ndim else (b, a)
    return single if single else row


def _least(x: _Row) -> _Row:
    return np.minimum.reduce(x) if x.ndim else x


def _greatest(x: _Row) -> _Row:
    return np.maximum.reduce(x) if x.ndim else x


def _frexp(x: _Row) -> tuple[_Row, _Row]:
    mantissa, exponent = np.frexp(x)
    return mantissa, exponent.astype(np.float64)


def _rough_log2(x: _Row) -> _Row:
    """The bits of a float, read as an integer, are within 0.09 of its log2, scaled."""
    scaled = x.view(np.int64).astype(np.float64)
    scaled *= 2.0**-52
    scaled -= 1022.957
    return scaled


def _positions(mask: _Row) -> Any:
    """Where it holds. Below a tenth, numpy takes a route that suits only far fewer, so pad it."""
    if 100 + mask.size // 50 < np.count_nonzero(mask) <= mask.size // 10:
        padding = np.ones(mask.size // 8, bool)
        return np.concatenate((mask, padding)).nonzero()[0][: -padding.size]
    return mask.nonzero()[0]


def _gather(rows: Sequence[_Row], positions: Any) -> list[_Row]:
    return [row.take(positions) if row.ndim else row for row in rows]


def _as_tuple(results: Any) -> tuple[_Row, ...]:
    return results if type(results) is tuple else (results,)


def _split(condition: _Row, if_true: tuple[Any, ...], if_false: tuple[Any, ...]) -> Any:
    """Run each side, given as (function, *arguments), on its own elements."""
    count = np.count_nonzero(condition)
    if count in (0, condition.size):
        step, *rows = if_true if count else if_false
        return step(*rows)
    merged: list[_Row] = []
    for mask, (step, *rows) in ((condition, if_true), (~condition, if_false)):
        positions = _positions(mask)
        parts = _as_tuple(step(*_gather(rows, positions)))
        merged = merged or [np.empty(condition.size, part.dtype) for part in parts]
        for whole, part in zip(merged, parts, strict=True):
            whole[positions] = part
    return tuple(merged) if len(merged) > 1 else merged[0]


def _patch(condition: _Row, rare: tuple[Any, ...], usual: Any) -> Any:
    """Run `rare`, a (function, *arguments), where the condition holds. Elsewhere, keep `usual`."""
    count = np.count_nonzero(condition)
    if not count:
        return usual
    if count == condition.size:
        return rare[0](*rare[1:])
    return _overwrite(condition, rare, [np.full(condition.size, row) for row in _as_tuple(usual)])


def _overlay(condition: _Row, rare: tuple[Any, ...], usual: tuple[Any, ...]) -> _Row:
    """As `_split`, but the usual side runs on every element, which saves gathering them."""
    count = np.count_nonzero(condition)
    if 4 * count > 3 * condition.size:
        return _split(condition, rare, usual)
    result = usual[0](*usual[1:])
    if not count:
        return result
    return _overwrite(condition, rare, [result if result.ndim else np.full(condition.size, result)])


def _overwrite(condition: _Row, rare: tuple[Any, ...], wholes: list[_Row]) -> Any:
    positions = _positions(condition)
    parts = _as_tuple(rare[0](*_gather(rare[1:], positions)))
    for whole, part in zip(wholes, parts, strict=True):
        whole[positions] = part
    return tuple(wholes) if len(wholes) > 1 else wholes[0]


def _overlay_each(rare: _Step, beside: _Step, usual: _Step, *cases: tuple[_Row, _Row]) -> Any:
    """`_overlay` for each (condition, argument). Their rare elements share the calls of `rare`.

    `beside` stands in for `usual` on a row that has rare elements.
    """
    results: list[_Row] = []
    waiting: list[tuple[_Row, Any, _Row]] = []
    for number, (condition, row) in enumerate(cases, 1):
        count = np.count_nonzero(condition)
        results.append((rare if count == condition.size else beside if count else usual)(row))
        if 0 < count < condition.size:
            positions = _positions(condition)
            waiting.append((results[-1], positions, row.take(positions)))
        if waiting and (number == len(cases) or sum(w[1].size for w in waiting) > _WORTH_A_CALL):
            values = rare(np.concatenate([part for _, _, part in waiting]))
            for result, positions, _ in waiting:
                result[positions], values = values[: positions.size], values[positions.size :]
            waiting.clear()
    return results if len(results) > 1 else results[0]


def _repeat(
    step: _Step, limit: int, wanted: Sequence[int], state: Sequence[_Row], fixed: Sequence[_Row]
) -> Any:
    """Iterate `*state, done = step(*state, *fixed)`, and give the wanted parts of the last state.

    Unfinished elements give NaN.
    """
    finals: list[_Row] = [np.float64("nan").astype(state[k].dtype) for k in wanted]
    positions: Any = None  # of the elements still held, once some have finished
    for _ in range(limit):
        *state, done = step(*state, *fixed)
        if positions is None:
            count = np.count_nonzero(done)
            if count == done.size:
                finals = [state[k] for k in wanted]
                break
            if not count:
                continue
            finals = [np.full(done.size, row) for row in finals]
            positions, running = np.arange(done.size), np.ones(done.size, bool)
        finished = (done & running).nonzero()[0]
        places = positions.take(finished)
        for final, row in zip(finals, _gather([state[k] for k in wanted], finished), strict=True):
            final[places] = row
        running[finished] = False
        count = np.count_nonzero(running)
        if not count:
            break
        if 4 * count + 500 <= 3 * running.size:  # short of that, dropping costs more than it saves
            kept = running.nonzero()[0]
            state, fixed = _gather(state, kept), _gather(fixed, kept)
            positions, running = positions.take(kept), np.ones(count, bool)
    return tuple(finals) if len(finals) > 1 else finals[0]


def _once(step: _Step, count: int, *arguments: _Row) -> Any:
    """Scalar code with `count` results, on values that the block, and often the next, shares."""
    key = (step, *map(float, arguments))
    results = _REMEMBERED.get(key)
    if results is None:
        try:
            results = tuple(map(np.float64, _as_tuple(step(*key[1:]))))
        except _MATH_ERRORS:
            results = (np.float64("nan"),) * count
        if len(_REMEMBERED) > 255:
            _REMEMBERED.clear()
        _REMEMBERED[key] = results
    return results if count > 1 else results[0]


def _power_series(coefficient: _Step, degree: _Row, x: _Row, *shared: _Row) -> _Row:
    """Scalar code gives the coefficient of each power of x, from the first."""
    numbers = [*map(float, shared)]
    highest_first = [coefficient(float(n), *numbers) for n in range(int(degree), 0, -1)]
    total = _horner(x, highest_first)
    total *= x
    return total


def _first_answer(tiers: Sequence[_Step], *arguments: float) -> Any:
    """The result of the first tier that gives a number."""
    for tier in tiers[:-1]:
        try:
            results = tier(*arguments)
        except _MATH_ERRORS:
            continue
        if not math.isnan(results[0] if type(results) is tuple else results):
            return results
    return tiers[-1](*arguments)


def _first_answers(tiers: Sequence[_Step], *rows: _Row) -> Any:
    """For each element, the result of the first tier that gives a number."""
    results = tiers[0](*rows)
    for tier in tiers[1:]:
        results = _patch(np.isnan(_as_tuple(results)[0]), (tier, *rows), results)
    return results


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
