"""Choose the test points, measure the errors, then search around the worst."""

from collections.abc import Callable

import numpy as np
from numpy.random import Generator

from gammakit.exceptions import InputError, LimitError
from gammakit.verify import probes
from gammakit.verify.contracts import Point
from gammakit.verify.measurement import Cases, measure
from gammakit.verify.report import Report, summarise
from gammakit.verify.space import Floats
from gammakit.verify.subject import Subject, Truth
from gammakit.verify.switches import Tracer, both_sides

DEFAULT_POINTS = 2000
MOST_POINTS = 10_000_000
_SEARCH_ROUNDS = 4
_NEIGHBOURS = 8


def verify(subject: Subject, count: int = DEFAULT_POINTS, seed: int = 0) -> Report:
    """Test at least `count` points. The same seed gives the same points."""
    if not 1 <= count <= MOST_POINTS:
        raise LimitError(f"The number of points must be from 1 to {MOST_POINTS}, not {count}.")
    rng = np.random.default_rng(seed)
    tracer = Tracer(subject)
    cases = with_truths(choose_points(subject, tracer, rng, count), subject.truth)
    measured = measure(subject, tracer, cases, rng)
    for _ in range(_SEARCH_ROUNDS):
        leaders = np.argsort(-measured.worst, kind="stable")[: max(2, count // 400)]
        nearby = probes.neighbours(subject.space, cases.points[leaders], rng, _NEIGHBOURS)
        if len(nearby):
            found = with_truths({"worst-case search": nearby}, subject.truth)
            cases, measured = cases + found, measured + measure(subject, tracer, found, rng)
    return summarise(subject, cases, measured, seed)


def choose_points(
    subject: Subject, tracer: Tracer, rng: Generator, count: int
) -> dict[str, Floats]:
    """At least `count` points, by the reason for choosing them."""
    space = subject.space
    # Branches cost far less to watch than true values to compute, so a larger sample finds them.
    sample = space.sample(rng, max(count, 500))
    if not len(sample):
        raise InputError(f"No input was found in the domain of {subject.name}.")
    chosen = {
        "edges": np.reshape(space.known, (-1, len(subject.arguments))).astype(np.float64),
        "integer runs": probes.integer_runs(space, sample, rng, count // 8),
        "sweeps": probes.sweeps(space, sample, rng, count // 5),
        "zeros of the log": probes.log_zeros(subject, tracer, sample, rng, count // 20),
        "ends of the range": probes.range_ends(subject, tracer, sample, rng, count // 40),
        "switches": both_sides(tracer, space, sample, rng, 1 + count // 2000),
    }
    rest = max(count // 2, count - sum(map(len, chosen.values())))
    while len(sample) < rest:
        sample = np.concatenate([sample, space.sample(rng, count)])
    return {"random": sample[:rest], **chosen}


def with_truths(chosen: dict[str, Floats], truth: Callable[[Point], Truth]) -> Cases:
    points = np.concatenate(list(chosen.values()))
    kinds = np.repeat(list(chosen), [len(rows) for rows in chosen.values()])
    return Cases(points, kinds, [truth(tuple(point)) for point in points.tolist()])
