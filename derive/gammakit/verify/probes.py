"""Test points that random sampling would miss, made from a sample of the space."""

import sys
from collections.abc import Callable

import numpy as np
from numpy.random import Generator

from gammakit.verify.bisection import nearest, straddle
from gammakit.verify.space import Floats, Mask, Space
from gammakit.verify.subject import Subject
from gammakit.verify.switches import Tracer

_RUN_LENGTH = 24
_SWEEP_LENGTH = 10


def integer_runs(space: Space, sample: Floats, rng: Generator, count: int) -> Floats:
    """Runs in which one argument steps through consecutive integers and the others stay."""
    countable = sample[(np.abs(sample) < 2**53).all(axis=1)]
    runs = [sample[:0]]
    for number, start in enumerate(rng.permutation(countable)[: -(-count // _RUN_LENGTH)]):
        place = number % len(start)
        run = np.tile(np.ceil(start) if rng.random() < 1 / 2 else start, (_RUN_LENGTH, 1))
        # Methods change at small counts, and hand-made tables end at round numbers.
        middles = np.array([0, np.rint(start[place]), 10 ** rng.integers(2, 7)])
        middle = rng.choice(middles, p=[0.2, 0.5, 0.3])
        first = middle - _RUN_LENGTH // 2 if middle and number >= len(start) else -2
        run[:, place] = first + np.arange(_RUN_LENGTH)
        runs.append(run)
    return space.keep(np.concatenate(runs))


def sweeps(space: Space, sample: Floats, rng: Generator, count: int) -> Floats:
    """Groups in which some arguments stay fixed, as when a caller passes them as scalars."""
    groups = [sample[:0]]
    width = sample.shape[1]
    for start in rng.permutation(sample)[: -(-count // _SWEEP_LENGTH)]:
        group = np.tile(start, (_SWEEP_LENGTH, 1))
        # Most often the first argument alone, as a distribution is called.
        some = rng.permutation(width)[: rng.integers(1, max(2, width))]
        moving = [0] if rng.random() < 1 / 2 else some
        # A block of similar values takes fast paths that a mixed block cannot, and the reverse.
        octaves = rng.choice([1e-6, 0.01, 1, 1, 4, 16, 50])
        with np.errstate(over="ignore"):
            group[:, moving] *= np.exp2(rng.uniform(-octaves, octaves / 2, group.shape))[:, moving]
        groups.append(group)
    return space.keep(np.concatenate(groups))


def log_zeros(
    subject: Subject, tracer: Tracer, sample: Floats, rng: Generator, count: int
) -> Floats:
    """Points at and near log F = 0, where the contract is tightest and the terms cancel most."""
    if subject.contract.logarithmic:
        return _crossings(subject.space, tracer, lambda values: values > 0, sample, rng, count)
    return _crossings(subject.space, tracer, lambda values: abs(values) > 1, sample, rng, count)


def range_ends(
    subject: Subject, tracer: Tracer, sample: Floats, rng: Generator, count: int
) -> Floats:
    """Points at and near those where the result overflows, or becomes subnormal."""
    tests = (np.isinf, lambda values: abs(values) < sys.float_info.min)
    found = [_crossings(subject.space, tracer, test, sample, rng, count // 2) for test in tests]
    return np.concatenate(found)


def _crossings(
    space: Space,
    tracer: Tracer,
    test: Callable[[Floats], Mask],
    sample: Floats,
    rng: Generator,
    count: int,
) -> Floats:
    """About `count` points, around places where a test of the function's value turns."""
    holds = test(tracer.values(sample))
    if holds.all() or not holds.any():
        return sample[:0]
    yes = rng.choice(sample[holds], max(1, count // 8))
    no = nearest(yes, sample[~holds][:1000])
    found = straddle(space, lambda points, _: test(tracer.values(points)), yes, no)
    return np.concatenate([found, neighbours(space, found, rng, 3)])


def neighbours(space: Space, points: Floats, rng: Generator, copies: int) -> Floats:
    """Points around each row, from a few ulps away to a factor of two."""
    return space.keep(displaced(np.repeat(points, copies, axis=0), rng))


def displaced(points: Floats, rng: Generator) -> Floats:
    """Each row with some of its arguments moved, most often by a small fraction."""
    size = 2.0 ** (-50 * rng.random((len(points), 1)) ** 2)
    moving = rng.random(points.shape) < 1 / 2
    moving[np.arange(len(points)), rng.integers(points.shape[1], size=len(points))] = True
    with np.errstate(over="ignore"):
        return points + points * (moving * size * rng.uniform(-0.5, 1, points.shape))
