"""Bisection on the floats themselves, which ends on two neighbours in at most 64 steps."""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from gammakit.verify.space import Floats, Mask, Space


def ranks(values: Floats) -> NDArray[np.int64]:
    """Floats as integers in the same order, with neighbours one apart."""
    return np.sign(values).astype(np.int64) * np.abs(values).view(np.int64)


def _midpoints(left: Floats, right: Floats) -> Floats:
    first, second = ranks(left), ranks(right)
    middle = (first >> 1) + (second >> 1) + (first & second & 1)
    return np.copysign(np.abs(middle).view(np.float64), middle)


def straddle(
    space: Space, test: Callable[[Floats, NDArray[np.intp]], Mask], yes: Floats, no: Floats
) -> Floats:
    """Close each pair of rows in on a place where the test turns, and give both sides of it.

    `test(points, pairs)` is told which pair each point comes from.
    """
    yes, no = yes.copy(), no.copy()
    for _ in range(64):
        middle = space.rounded(_midpoints(yes, no))
        pairs = np.flatnonzero((middle != yes).any(axis=1) & (middle != no).any(axis=1))
        if not len(pairs):
            break
        passed = test(middle[pairs], pairs)
        yes[pairs[passed]] = middle[pairs[passed]]
        no[pairs[~passed]] = middle[pairs[~passed]]
    return space.keep(np.concatenate([yes, no]))


def nearest(points: Floats, candidates: Floats) -> Floats:
    """For each row, the candidate that is closest in orders of magnitude."""
    gaps = ranks(points).astype(float)[:, None] - ranks(candidates).astype(float)
    return candidates[np.abs(gaps).sum(axis=2).argmin(axis=1)]
