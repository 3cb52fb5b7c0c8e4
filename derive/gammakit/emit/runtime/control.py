"""Branches, loops and tiers, where the elements of a block may each go their own way."""

import math
from collections.abc import Callable, Sequence
from typing import Any, TypeAlias

import numpy as np

from gammakit.emit.runtime.rows import _horner, _Row

_Step: TypeAlias = Callable[..., Any]
# Where numpy gives inf or NaN, or clips an index, plain Python raises one of these.
_MATH_ERRORS = (ArithmeticError, IndexError, ValueError)
_WORTH_A_CALL = 16384  # elements; longer rows would gain little, and leave the cache
# A plain dictionary, because functools.cache cannot be sent to a Dask worker.
_REMEMBERED: dict[tuple[Any, ...], tuple[_Row, ...]] = {}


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
