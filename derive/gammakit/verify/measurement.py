"""The errors of an evaluator on given points, in every arrangement."""

from collections.abc import Sequence
from dataclasses import dataclass, fields
from functools import cache

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from gammakit.exceptions import VerificationError
from gammakit.verify.arrangements import ARRANGEMENTS, Call, calls
from gammakit.verify.contracts import Point
from gammakit.verify.space import Floats
from gammakit.verify.subject import Subject, Truth
from gammakit.verify.switches import Tracer


@dataclass(frozen=True)
class Cases:
    """Points with their true values. `kinds` says why each was chosen."""

    points: Floats
    kinds: NDArray[np.str_]
    truths: Sequence[Truth]

    def __add__(self, other: "Cases") -> "Cases":
        return Cases(
            np.concatenate([self.points, other.points]),
            np.concatenate([self.kinds, other.kinds]),
            [*self.truths, *other.truths],
        )


@dataclass(frozen=True)
class Measurement:
    """`errors[row, arrangement]` is -1 where that arrangement had no use for the row.

    `results` and `truths` are those of the largest error in each row.
    """

    errors: Floats
    results: Floats
    truths: Floats

    def __add__(self, other: "Measurement") -> "Measurement":
        parts = ((getattr(self, part.name), getattr(other, part.name)) for part in fields(self))
        return Measurement(*map(np.concatenate, parts))

    @property
    def worst(self) -> Floats:
        """The largest error at each point."""
        return np.max(self.errors, axis=1)


def describe(arguments: Sequence[str], point: Point) -> str:
    return ", ".join(f"{name}={value!r}" for name, value in zip(arguments, point, strict=True))


def measure(subject: Subject, tracer: Tracer, cases: Cases, rng: Generator) -> Measurement:
    points: list[Point] = [tuple(row) for row in cases.points.tolist()]

    @cache  # most arrangements give the same bits
    def error(row: int, output: int, result: float) -> float:
        return subject.contract.error(points[row], cases.truths[row][output], result)

    errors = [[-1.0] * len(ARRANGEMENTS) for _ in points]
    results, truths = np.zeros(len(points)), np.zeros(len(points))
    for call in calls(cases.points, tracer.regions(cases.points), rng):
        column = ARRANGEMENTS.index(call.arrangement)
        for row, outputs in zip(call.rows, _evaluate(subject, call, cases.points), strict=True):
            for output, result in enumerate(outputs):
                found = error(row, output, result)
                if found > max(errors[row]):
                    results[row], truths[row] = result, cases.truths[row][output]
                errors[row][column] = max(errors[row][column], found)
    return Measurement(np.reshape(errors, (-1, len(ARRANGEMENTS))), results, truths)


def _evaluate(subject: Subject, call: Call, points: Floats) -> list[list[float]]:
    try:
        with np.errstate(all="raise"):  # an evaluator must not let a numpy warning out
            return list(call.evaluate(subject.function, points).tolist())
    except Exception as failure:
        where = describe(subject.arguments, points[call.rows[0]].tolist())
        raise VerificationError(
            f"{subject.name} raised {failure!r} at {where} ({call.arrangement})."
        ) from failure
