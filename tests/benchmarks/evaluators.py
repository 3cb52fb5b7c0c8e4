"""Time the evaluators beside SciPy, with each side's worst error on the same inputs.

The first table holds the speed targets. The last has every function at every size. Each run
draws new inputs unless it is given a seed.
"""

import argparse
import inspect
import secrets
import subprocess
import sys
import warnings
from dataclasses import dataclass
from functools import partial
from itertools import product
from typing import Any

import numpy as np
from timing import Table, duration, seconds, with_peak
from workloads import GENERATED, SCALES, SUMMED, WORKLOADS, Draw

import gammafast
from gammakit import generate
from gammakit.catalog.families import entries_named
from gammakit.specification import Specification
from gammakit.verify.subject import Subject

# In the last table, a size is left out if the one before foretells a longer call, in seconds.
LONGEST_CALL, LONGEST_AT_THE_TOP_SIZE = 8, 1


@dataclass(frozen=True)
class Contest:
    ours: Any
    peer: Any
    subject: Subject

    @classmethod
    def shipped(cls, name):
        (entry,) = entries_named([name])
        return cls(getattr(gammafast, name), WORKLOADS[name][1], entry.subject(""))

    def worst_errors(self, inputs, results, checked):
        """On random elements, and on those where the two sides differ most."""
        results = [np.reshape(side, (-1, np.broadcast(*inputs).size)) for side in results]
        gaps = np.nan_to_num(np.abs(results[0] - results[-1]) / np.abs(results[0]), nan=0)
        gaps[np.isnan(results[0]) | np.isnan(results[-1])] = np.inf
        rows = {*range(min(checked, gaps.shape[1])), *np.argsort(-gaps.max(axis=0))[:checked]}
        columns = [column.ravel() for column in np.broadcast_arrays(*inputs)]
        worst = [0.0] * len(results)
        for row in rows:
            call = inspect.signature(self.ours).bind(*(float(column[row]) for column in columns))
            call.apply_defaults()
            point = call.args[: len(self.subject.arguments)]
            for output, truth in enumerate(self.subject.truth(point)):
                for side, values in enumerate(results):
                    error = self.subject.contract.error(point, truth, float(values[output, row]))
                    worst[side] = max(worst[side], error)
        return " / ".join(f"{error:.2g}" for error in worst)


def targets(rng, size):
    """(function, inputs in words, inputs, the ratio to reach)."""
    offsets, mixed = Draw(rng, size, (1, 1e12)), Draw(rng, size, SCALES["mixed"])
    shapes = Draw(rng, size, (1e-3, 1e12))
    moderate = Draw(rng, size, (0.5, 1e4))
    yield "poch", "x 1..1e12, a to 10", offsets.rising(), 2
    yield "gamma_ratio", "x 1..1e12, a, b to 10", offsets.ratio(), 2
    yield "log_beta", "1e-3..1e15", mixed.shapes(), 2
    yield "log_beta", "0.5..1e4", moderate.shapes(), 2
    yield "betabinom_logpmf", "n to 1e15, a, b 1e-3..1e12", mixed.count_of() + shapes.shapes(), 2
    yield "betabinom_logpmf", "all 0.5..1e4", moderate.betabinom(), 2
    a, b = rng.uniform(1, 30, 2).tolist()
    yield "betabinom_pmf", "k = 0..n", (np.arange(size + 1.0), size, a, b), 10
    yield "betabinom_logpmf", "one scalar", (int(rng.integers(1000)), 1000, a, b), 5
    for words, draw in (("1e-3..1e15", mixed), ("0.5..1e4", moderate)):
        yield "beta_cdf", f"shapes {words}", draw.beta_point(), 2
        yield "max_ignorance", f"n {words}, q = 1/2", draw.count_of(), 30
        yield "beta_ppf", f"shapes {words}, any q", draw.beta_level(), 5
    n = 100 * size
    yield "betabinom_cdf", f"one call, n = {n:.0e}", (n * a // (a + b), n, a, b), 1000
    yield "betabinom_ppf", f"one call, n = {n // 10:.0e}", (rng.uniform(), n // 10, a, b), 200


def print_targets(rng, options):
    table = Table(
        "Speed targets: CPU time an element. Errors and memory are ours / SciPy's.",
        {
            "function": 16,
            "inputs": 27,
            "ours": 8,
            "SciPy": 8,
            "ratio": 7,
            "target": 12,
            "worst error, ε": 16,
            "MB beyond output": 16,
        },
    )
    for name, words, inputs, target in targets(rng, options.size):
        if options.only and name not in options.only:
            continue
        contest = Contest.shipped(name)
        calls = [partial(side, *inputs) for side in (contest.ours, contest.peer)]
        ours, peer = (seconds(call, options.budget) / np.broadcast(*inputs).size for call in calls)
        results, peaks = zip(*map(with_peak, calls), strict=True)
        table.row(
            *(name, words, duration(ours), duration(peer), *judged(peer / ours, target)),
            contest.worst_errors(inputs, results, options.checked),
            " / ".join(f"{peak:.1f}" for peak in peaks),
        )
    if not options.only:
        peer = import_seconds("import scipy.special")
        for statement in ("import gammafast", "from gammafast import poch"):
            ours = import_seconds(statement)
            cells = (duration(ours), duration(peer), *judged(peer / ours, 2))
            table.row("import", statement, *cells, "", "")


def judged(ratio, target):
    return f"{ratio:.3g}" if ratio < 999 else f"{ratio:.0f}", (
        f"{target} {'met' if ratio >= target else 'MISSED'}"
    )


def import_seconds(statement):
    code = f"import time; t = time.process_time(); {statement}; print(time.process_time() - t)"
    return min(float(subprocess.check_output([sys.executable, "-c", code])) for _ in range(5))


def print_growth(rng, options):
    a, b = rng.uniform(1, 30, 2).tolist()
    table = Table(
        "One call against n. Target: 1e15 within 3 times 1e6.", {"n": 5, "cdf": 8, "ppf": 8}
    )
    for n in (1e2, 1e3, 1e4, 1e6, 1e8, 1e10, 1e12, 1e15):
        cdf = partial(gammafast.betabinom_cdf, n * a // (a + b), n, a, b)
        ppf = partial(gammafast.betabinom_ppf, 0.3, n, a, b)
        table.row(f"{n:.0e}", *(duration(seconds(call, options.budget)) for call in (cdf, ppf)))


def contests(only):
    for name, (inputs, _) in WORKLOADS.items():
        if not only or name in only:
            yield name, inputs, Contest.shipped(name)
    for name, (formula, arguments, domain, inputs, peer) in GENERATED.items():
        if not only or name in only:
            evaluator = generate(formula, name, arguments, domain=domain)
            subject = Specification.in_module(evaluator.source).subject(evaluator.source)
            yield name, inputs, Contest(evaluator.function, peer, subject)


def print_grid(rng, options):
    sizes = sorted({10, min(1000, options.size), options.size, 10 * options.size})
    table = Table(
        "CPU time an element (ratio to SciPy). Errors are at 1e3 elements, ours / SciPy's.",
        {
            "function": 18,
            "inputs": 6,
            "parameters": 10,
            "scalar": 16,
            **{f"{size:.0e}": 16 for size in sizes},
            "worst error, ε": 16,
            "MB": 5,
        },
    )
    for name, inputs, contest in contests(options.only):
        for scale, scalars in product(SCALES, (False, True)):
            sides = [contest.ours]
            if contest.peer and (name not in SUMMED or scale == "small"):
                sides.append(contest.peer)
            longest = inputs(Draw(rng, options.size, SCALES[scale], scalars))
            cells = grid_cells(contest, sides, longest, sizes, options)
            table.row(name, scale, "scalar" if scalars else "array", *cells)


def resized(inputs, size):
    return [np.resize(value, size) if np.ndim(value) else value for value in inputs]


def grid_cells(contest, sides, inputs, sizes, options):
    sample = resized(inputs, sizes[1])
    points = np.column_stack(np.broadcast_arrays(*sample))[:10].tolist()
    each = [partial(call_on_each, side, points) for side in sides]
    times = [seconds(call, options.budget / 10) / len(points) for call in each]
    cells, largest = [timed_cell(times)], sample
    for size in sizes:
        longest = LONGEST_CALL if size <= options.size else LONGEST_AT_THE_TOP_SIZE
        quick = [side for side, last in zip(sides, times, strict=False) if last * size < longest]
        if contest.ours not in quick:
            cells.append("")
            continue
        largest = resized(inputs, size)
        times = [seconds(partial(side, *largest), options.budget / 10) / size for side in quick]
        cells.append(timed_cell(times))
    peak = with_peak(partial(contest.ours, *largest))[1]
    errors = contest.worst_errors(sample, [side(*sample) for side in sides], options.checked // 10)
    return *cells, errors, f"{peak:.1f}"


def call_on_each(function, points):
    for point in points:
        function(*point)


def timed_cell(times):
    return duration(times[0]) + "".join(f" ({peer / times[0]:.2g})" for peer in times[1:])


TABLES = {"targets": print_targets, "growth": print_growth, "grid": print_grid}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("only", nargs="*", help="the functions to time (default: all)")
    parser.add_argument("--table", choices=TABLES, action="append", help="default: all")
    parser.add_argument("--size", type=int, default=10**6, help="elements in an array")
    parser.add_argument("--checked", type=int, default=150, help="elements compared with mpmath")
    parser.add_argument("--budget", type=float, default=0.5, help="seconds spent on each timing")
    parser.add_argument("--seed", type=int, default=secrets.randbelow(10**6))
    options = parser.parse_args()
    print(f"Seed {options.seed}")
    warnings.simplefilter("ignore")  # SciPy's, on the inputs where it fails
    for name in options.table or TABLES:
        TABLES[name](np.random.default_rng(options.seed), options)


if __name__ == "__main__":
    main()
