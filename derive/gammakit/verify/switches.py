"""Where an evaluator changes method, found by watching the branches that its scalar code takes.

Nothing is asked of the generator, so a switch that was moved in the file is found where it now is.
"""

import ast
import math
from collections.abc import Sequence
from contextlib import suppress

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from gammakit.verify.bisection import nearest, straddle
from gammakit.verify.contracts import Point
from gammakit.verify.space import Floats, Mask, Space
from gammakit.verify.subject import Subject

Path = frozenset[int]
"""The turns taken: +n where the n-th comparison in the source was true, -n where it was false."""

_WATCHER = "__took__"


class _Watched(ast.NodeTransformer):
    """Wraps each comparison of the scalar kernels, known by their types, in a numbered call."""

    def __init__(self) -> None:
        self._count = 0
        self.decimal_turns: set[int] = set()

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        types = {getattr(parameter.annotation, "id", None) for parameter in node.args.args}
        first = self._count + 1
        if types <= {"float", "bool", "Decimal"}:
            self.generic_visit(node)
        if "Decimal" in types:
            numbers = range(first, self._count + 1)
            self.decimal_turns.update(numbers, (-number for number in numbers))
        return node

    def visit_Compare(self, node: ast.Compare) -> ast.AST:
        self._count += 1
        return ast.Call(ast.Name(_WATCHER, ast.Load()), [ast.Constant(self._count), node], [])


class Tracer:
    """A copy of the function in which every comparison reports its outcome."""

    def __init__(self, subject: Subject) -> None:
        watched = _Watched()
        tree = ast.fix_missing_locations(watched.visit(ast.parse(subject.source)))
        self._decimal_turns = watched.decimal_turns
        self._turns: set[int] = set()
        self._paths: dict[Path, Path] = {}  # one copy of each, for a million points
        self._runs: dict[Point, tuple[Path, float]] = {}
        code = compile(tree, f"<{subject.name}>", "exec")
        self._function = subject.load(code, **{_WATCHER: self._took})

    def _took(self, number: int, outcome: object) -> object:
        self._turns.add(number if outcome else -number)
        return outcome

    def _run(self, point: Point) -> tuple[Path, float]:
        if point not in self._runs:
            self._turns.clear()
            value = math.nan
            with suppress(Exception):  # the measurement that follows reports it, with the input
                value = float(np.ravel(self._function(*point))[0])
            path = frozenset(self._turns)
            self._runs[point] = self._paths.setdefault(path, path), value
        return self._runs[point]

    def paths(self, points: Floats) -> list[Path]:
        return [self._run(tuple(point))[0] for point in points.tolist()]

    def is_slow(self, path: Path) -> bool:
        """Decimal arithmetic takes a hundred times as long as floats do."""
        return not self._decimal_turns.isdisjoint(path)

    def regions(self, points: Floats) -> list[Path | None]:
        """The paths, with the slow ones as one region: they are taken one element at a time."""
        return [None if self.is_slow(path) else path for path in self.paths(points)]

    def values(self, points: Floats) -> Floats:
        """The first result at each point."""
        return np.array([self._run(tuple(point))[1] for point in points.tolist()])


def both_sides(
    tracer: Tracer, space: Space, points: Floats, rng: Generator, crossings: int
) -> Floats:
    """Neighbouring floats on both sides of each switch, at `crossings` places along it."""
    paths = tracer.paths(points)
    quick = ~np.array([tracer.is_slow(path) for path in paths])
    turns, yes, no = [], [points[:0]], [points[:0]]
    for turn, taken, opposite in _switches(paths):
        sides = [side & quick if (side & quick).any() else side for side in (taken, opposite)]
        count = crossings if quick[sides[0] | sides[1]].all() else max(1, crossings // 4)
        # A few hundred candidates hold a near enough partner, however large the sample is.
        takers, others = (rng.permutation(points[side])[: 500 + crossings] for side in sides)
        partners = nearest(rng.choice(takers, count), others)
        turns += [turn] * count
        yes.append(nearest(partners, takers))
        no.append(partners)

    def takes_turn(middle: Floats, pairs: NDArray[np.intp]) -> Mask:
        found = zip(pairs, tracer.paths(middle), strict=True)
        return np.array([turns[pair] in path for pair, path in found])

    return straddle(space, takes_turn, np.concatenate(yes), np.concatenate(no))


def _switches(paths: Sequence[Path]) -> list[tuple[int, Mask, Mask]]:
    """Each turn that some points take and others could have, with the two sets of points."""
    places = {path: place for place, path in enumerate(dict.fromkeys(paths))}
    rows = np.array([places[path] for path in paths])
    found = {}
    for turn in sorted(frozenset().union(*places)):
        taken = np.array([turn in path for path in places])[rows]
        opposite = np.array([-turn in path for path in places])[rows] & ~taken
        if opposite.any():
            # A test that splits the points just as another does is the same switch.
            found[frozenset((taken.tobytes(), opposite.tobytes()))] = (turn, taken, opposite)
    return list(found.values())
