"""After a failure: a smaller domain on which the contract does hold."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np

from gammakit.exceptions import InputError
from gammakit.verify.report import Report
from gammakit.verify.space import Floats, Mask, Space
from gammakit.verify.subject import Subject
from gammakit.verify.verifier import verify

_ROUNDS = 4
_POINTS = 1000


@dataclass(frozen=True)
class Bound:
    """argument <= value if upper, else argument >= value."""

    place: int
    upper: bool
    value: float

    def holds(self, points: Floats) -> Mask:
        column = points[:, self.place]
        return column <= self.value if self.upper else column >= self.value

    def text(self, arguments: Sequence[str]) -> str:
        return f"{arguments[self.place]} {'<=' if self.upper else '>='} {self.value:g}"


def safe_conditions(subject: Subject, failed: Report) -> list[str]:
    """Bounds on the arguments within which a fresh verification passed, if any are found."""
    bounds: dict[tuple[int, bool], Bound] = {}
    report = failed
    for _ in range(_ROUNDS):
        inside = subject.space.holds(report.cases.points)
        missed = report.errors > report.limit
        cuts = _separate(
            report.cases.points[inside & missed], report.cases.points[inside & ~missed]
        )
        if not cuts:
            return []
        bounds |= {(cut.place, cut.upper): cut for cut in cuts}
        narrowed = replace(subject, space=_within(subject.space, list(bounds.values())), naive=None)
        try:
            report = verify(narrowed, _POINTS, report.seed + 1)
        except InputError:  # nothing is left of the domain
            return []
        if report.passed:
            return [bound.text(subject.arguments) for _, bound in sorted(bounds.items())]
    return []


def _separate(bad: Floats, good: Floats) -> list[Bound]:
    """Greedily, the bounds that shut out every bad point at the cost of the fewest good ones."""
    cuts = []
    while len(bad):
        options = [bound for bound in _round_bounds(bad.shape[1]) if bound.holds(good).any()]
        gains = [(~cut.holds(bad)).sum() / (1 + (~cut.holds(good)).sum()) for cut in options]
        if not any(gains):
            return []
        cut = options[int(np.argmax(gains))]
        cuts.append(cut)
        bad, good = bad[cut.holds(bad)], good[cut.holds(good)]
    return cuts


def _round_bounds(width: int) -> Iterator[Bound]:
    """The tighter of two equally good bounds comes first, since failures spread past the sample."""
    exponents = [-300, -200, -100, -50, -30, *range(-20, 21), 30, 50, 100, 200, 300]
    sizes = [float(f"{digit}e{exponent}") for exponent in exponents for digit in (1, 3)]
    values = sorted([0.0, *sizes, *(-size for size in sizes)])
    for place in range(width):
        yield from (Bound(place, True, value) for value in values)
        yield from (Bound(place, False, value) for value in reversed(values))


def _within(space: Space, bounds: Sequence[Bound]) -> Space:
    def bounded(points: Floats) -> Mask:
        return np.all([bound.holds(points) for bound in bounds], axis=0)

    return replace(
        space,
        contains=lambda *columns: space.contains(*columns) & bounded(np.column_stack(columns)),
        known=tuple(point for point in space.known if bounded(np.array([point]))[0]),
    )
