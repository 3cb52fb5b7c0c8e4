"""The ways to pass the same points. Fast paths depend on the block, so each may go differently."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from gammakit.verify.space import Floats

SHUFFLED = "shuffled"
SORTED = "sorted"
ONE_REGION = "blocks of one region"
SCALAR_PARAMETERS = "scalar parameters"
SCALARS = "scalars"
ARRANGEMENTS = (SHUFFLED, SORTED, ONE_REGION, SCALAR_PARAMETERS, SCALARS)

SHORTEST_BLOCK = 40  # a shorter array would be handed to the scalar code, so its rows are repeated
_SORTED_RUN = 16
_SMALLEST_SWEEP = 4


@dataclass(frozen=True)
class Call:
    """One call of the function, on these rows. Arguments at the places `scalars` are floats."""

    arrangement: str
    rows: Sequence[int] | NDArray[np.intp]
    scalars: tuple[int, ...] = ()

    def evaluate(self, function: Callable[..., Any], points: Floats) -> Floats:
        """One row of results for each row of the call."""
        count = len(self.rows)
        length = 1 if self.arrangement == SCALARS else max(count, SHORTEST_BLOCK)
        columns = np.ascontiguousarray(points[np.resize(self.rows, length)].T)
        inputs = [
            float(column[0]) if place in self.scalars else column
            for place, column in enumerate(columns)
        ]
        return np.reshape(function(*inputs), (-1, length)).T[:count]


def calls(points: Floats, regions: Sequence[Hashable], rng: Generator) -> Iterator[Call]:
    count, width = points.shape
    # Scalars go first: if the function raises, that names the input.
    for row in range(count):
        yield Call(SCALARS, [row], tuple(range(width)))
    yield Call(SHUFFLED, rng.permutation(count))
    # A block's smallest value sets its number of terms, so short blocks try more such values.
    order = np.argsort(np.abs(points).min(axis=1), kind="stable")
    for start in range(0, count, _SORTED_RUN):
        yield Call(SORTED, order[start : start + _SORTED_RUN])
    for rows in _groups(regions):
        yield Call(ONE_REGION, rows)
    yield from _sweeps(points)


def _sweeps(points: Floats) -> Iterator[Call]:
    """Rows that share one argument, or all but one, with whatever they share as scalars."""
    places = range(points.shape[1])
    shared = [points[:, [place]] for place in places]
    shared += [np.delete(points, place, axis=1) for place in places]
    groups = {tuple(rows) for keys in shared for rows in _groups(map(bytes, keys))}
    for rows in sorted(rows for rows in groups if len(rows) >= _SMALLEST_SWEEP):
        block = points[list(rows)]
        scalars = tuple(np.flatnonzero((block == block[0]).all(axis=0)).tolist())
        if 0 < len(scalars) < len(places):
            yield Call(SCALAR_PARAMETERS, list(rows), scalars)


def _groups(keys: Iterable[Hashable]) -> Iterable[list[int]]:
    groups = defaultdict(list)
    for row, key in enumerate(keys):
        groups[key].append(row)
    return groups.values()
