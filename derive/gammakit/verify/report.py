"""What a verification found."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from typing import Any

import numpy as np

from gammakit.verify.arrangements import ARRANGEMENTS
from gammakit.verify.contracts import Point
from gammakit.verify.measurement import Cases, Measurement, describe
from gammakit.verify.space import Floats
from gammakit.verify.subject import Subject


@dataclass(frozen=True)
class Summary:
    """Errors over some points, in the contract's unit."""

    points: int
    worst: float
    median: float

    @classmethod
    def of(cls, errors: Floats) -> "Summary":
        ordered = np.sort(errors)
        return cls(len(ordered), float(ordered[-1]), float(ordered[len(ordered) // 2]))


@dataclass(frozen=True, repr=False)
class Report:
    """Measured, not proved. Errors are in eps, scaled as the contract says."""

    name: str
    arguments: tuple[str, ...]
    contract: str
    limit: float
    seed: int
    points: int
    worst: float
    median: float
    worst_point: Point
    worst_arrangement: str
    worst_result: float
    worst_truth: float
    by_kind: Mapping[str, Summary]
    by_arrangement: Mapping[str, Summary]
    naive: Summary | None  # of its finite errors
    cases: Cases = field(compare=False)
    errors: Floats = field(compare=False)
    naive_errors: Floats | None = field(compare=False)

    @property
    def passed(self) -> bool:
        return self.worst <= self.limit

    @property
    def naive_failures(self) -> int:
        """The number of points at which the naive sum has an infinite error, as when it is NaN."""
        return 0 if self.naive_errors is None else int(np.isinf(self.naive_errors).sum())

    @property
    def worst_input(self) -> str:
        return describe(self.arguments, self.worst_point)

    def as_dict(self) -> dict[str, Any]:
        plain = ("name", "passed", "contract", "limit", "seed", "points", "worst", "median")
        return {
            **{key: getattr(self, key) for key in plain},
            "worst_point": dict(zip(self.arguments, self.worst_point, strict=True)),
            "worst_arrangement": self.worst_arrangement,
            "naive": self.naive and {**asdict(self.naive), "failures": self.naive_failures},
        }

    def __str__(self) -> str:
        lines = [
            f"{self.name} {'meets' if self.passed else 'MISSES'} its contract: {self.contract}",
            f"Measured on {self.points} points: worst {self.worst:.3g} eps, "
            f"median {self.median:.2g} eps",
            f"Worst at {self.worst_input} ({self.worst_arrangement})",
        ]
        if not self.passed:
            lines.append(f"There it gives {self.worst_result!r} for {self.worst_truth!r}")
        if self.naive:
            lines.append(
                f"Naive lgamma sum: worst {self.naive.worst:.3g} eps, "
                f"median {self.naive.median:.3g} eps, "
                f"and no usable value at {self.naive_failures} points"
            )
        return "\n".join(lines)

    __repr__ = __str__


def summarise(subject: Subject, cases: Cases, measured: Measurement, seed: int) -> Report:
    errors = measured.worst
    row = int(errors.argmax())
    overall = Summary.of(errors)
    naive = _naive_errors(subject, cases)
    finite = errors[:0] if naive is None else naive[np.isfinite(naive)]
    return Report(
        name=subject.name,
        arguments=subject.arguments,
        contract=str(subject.contract),
        limit=subject.contract.limit,
        seed=seed,
        points=overall.points,
        worst=overall.worst,
        median=overall.median,
        worst_point=tuple(cases.points[row].tolist()),
        worst_arrangement=ARRANGEMENTS[measured.errors[row].argmax()],
        worst_result=float(measured.results[row]),
        worst_truth=float(measured.truths[row]),
        by_kind={
            kind: Summary.of(errors[cases.kinds == kind])
            for kind in dict.fromkeys(cases.kinds.tolist())
        },
        by_arrangement={
            way: Summary.of(column[column >= 0])
            for way, column in zip(ARRANGEMENTS, measured.errors.T, strict=True)
            if (column >= 0).any()
        },
        naive=Summary.of(finite) if len(finite) else None,
        cases=cases,
        errors=errors,
        naive_errors=naive,
    )


def _naive_errors(subject: Subject, cases: Cases) -> Floats | None:
    """NaN outside the domain, which the baseline knows nothing of and is not blamed for."""
    if subject.naive is None:
        return None
    errors = np.full(len(cases.points), np.nan)
    rows = np.flatnonzero(subject.space.holds(cases.points)).tolist()
    for row, result in zip(rows, subject.naive(*cases.points[rows].T).tolist(), strict=True):
        point = tuple(cases.points[row].tolist())
        errors[row] = subject.contract.error(point, cases.truths[row][0], result)
    return errors
