"""CPU time and peak memory of a call, and a table whose rows print as they are measured."""

import resource
import subprocess
import time
import tracemalloc

import numpy as np


def seconds(call, budget=0.5):
    """The least CPU time of one call, over repeats that take about `budget` seconds in all."""
    first = _batch(call, 1)
    if first > budget:
        return first
    calls = max(1, int(budget / 10 / max(_batch(call, 1), 1e-6)))
    repeats = max(2, min(10, int(budget / max(first, 1e-6))))
    return min(_batch(call, calls) for _ in range(repeats))


def _batch(call, calls):
    start = time.process_time()
    for _ in range(calls):
        call()
    return (time.process_time() - start) / calls


def process_seconds(command, repeats=3, **options):
    """The least CPU time of a whole process, start-up included."""
    times = []
    for _ in range(repeats):
        before = _children_seconds()
        subprocess.run(command, check=True, capture_output=True, **options)
        times.append(_children_seconds() - before)
    return min(times)


def _children_seconds():
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def with_peak(call):
    """The result, and the most megabytes that the call held beyond it."""
    tracemalloc.start()
    result = call()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return result, max(0, peak - np.asarray(result).nbytes) / 1e6


def duration(time_in_seconds):
    for unit, size in (("s", 1), ("ms", 1e-3), ("µs", 1e-6)):
        if time_in_seconds >= 0.9995 * size:
            return f"{time_in_seconds / size:.3g} {unit}"
    return f"{time_in_seconds / 1e-9:.3g} ns"


class Table:
    """Markdown, so that it can be pasted into the docs."""

    def __init__(self, title, widths):
        self.widths = list(widths.values())
        print(f"\n{title}\n")
        self.row(*widths)
        self.row(*("-" * width for width in self.widths))

    def row(self, *cells):
        padded = (str(cell).ljust(width) for cell, width in zip(cells, self.widths, strict=True))
        print(f"| {' | '.join(padded)} |", flush=True)
