"""An approximation's error against x, beside what its verdict predicts."""

from functools import partial
from pathlib import Path

import numpy as np
import sympy
from flint import arb

from gammakit.cli.plots import figure, literal
from gammakit.cli.plots.magnitudes import grid, label_decades, log_size
from gammakit.errors.balls import Point, refine
from gammakit.errors.verdict import Verdict


def plot_verdict(path: Path, verdict: Verdict) -> None:
    comparison = verdict.comparison
    x = comparison.large[0]
    first, last = verdict.measurements[0].point, verdict.measurements[-1].point
    slopes = {s: value / first[x] if s in comparison.large else value for s, value in first.items()}
    xs = grid(float(first[x]) / 10, float(last[x]), whole=True)
    points = [comparison.scaled(slopes, value + first[x] % 1) for value in xs]

    def curve(expression: sympy.Expr) -> list[float]:
        return [log_size(refine(partial(_value, point, expression))) for point in points]

    with figure(path, size=(6.5, 4)) as drawing:
        axes = drawing.subplots()
        places = np.array([float(point[x]) for point in points])
        if verdict.verdict == "exact":
            axes.plot(places, np.zeros_like(places), label="error: 0, proved")
        else:
            if verdict.verdict == "wrong":
                name, predicted = "|approximation / exact|", verdict.ratio
                actual = comparison.approximation / comparison.exact
            else:
                name, predicted = (
                    "|error|" if comparison.log else "|relative error|",
                    verdict.error_term,
                )
                actual = comparison.error
            axes.plot(places, curve(actual), label="measured")
            axes.plot(places, curve(predicted), "k--", linewidth=1, label="leading term")
            axes.set_ylabel(name)
            label_decades(axes.yaxis)
        held = [
            f"{s} = {value * x if s in comparison.large else float(value)}"
            for s, value in slopes.items()
            if s != x
        ]
        axes.set(
            xscale="log",
            xlabel=literal(", ".join([x.name, *held])),
            title=f"Verdict: {verdict.verdict}",
        )
        axes.legend()


def _value(point: dict[sympy.Symbol, sympy.Expr], expression: sympy.Expr) -> arb:
    return Point(point)(expression)
