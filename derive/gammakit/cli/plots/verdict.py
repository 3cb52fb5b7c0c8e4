"""An approximation's error against x, beside what its verdict predicts."""

from pathlib import Path
from typing import TYPE_CHECKING

import sympy

from gammakit.cli.plots import figure, literal
from gammakit.cli.plots.magnitudes import grid, label_decades, log_size
from gammakit.errors.balls import value_at
from gammakit.errors.measurement import Values
from gammakit.errors.verdict import Verdict

if TYPE_CHECKING:
    from matplotlib.axes import Axes


def plot_verdict(path: Path, verdict: Verdict) -> None:
    """The curve runs along the ray of the verdict's own measurements."""
    large = verdict.comparison.large
    x, first, last = large[0], verdict.measurements[0].point, verdict.measurements[-1].point
    slopes = {s: value / first[x] if s in large else value for s, value in first.items()}
    xs = [whole + first[x] % 1 for whole in grid(float(first[x]) / 10, float(last[x]), whole=True)]
    held = [f"{s} = {v * x if s in large else float(v)}" for s, v in slopes.items() if s != x]
    with figure(path, size=(6.5, 4)) as drawing:
        axes = drawing.subplots()
        if verdict.verdict == "exact":
            axes.plot(list(map(float, xs)), [0] * len(xs), label="error: 0, proved")
        else:
            _draw_curves(
                axes, verdict, {float(v): verdict.comparison.scaled(slopes, v) for v in xs}
            )
        label = literal(", ".join([x.name, *held]))
        axes.set(xscale="log", xlabel=label, title=f"Verdict: {verdict.verdict}")
        axes.legend()


def _draw_curves(axes: "Axes", verdict: Verdict, points: dict[float, Values]) -> None:
    def curve(expression: sympy.Expr) -> list[float]:
        return [log_size(value_at(expression, point)) for point in points.values()]

    comparison = verdict.comparison
    if verdict.verdict == "wrong":
        actual, predicted = comparison.approximation / comparison.exact, verdict.ratio
        axes.set_ylabel("|approximation / exact|")
    else:
        actual, predicted = comparison.error, verdict.error_term
        axes.set_ylabel("|error|" if comparison.log else "|relative error|")
    axes.plot(list(points), curve(actual), label="measured")
    axes.plot(list(points), curve(predicted), "k--", linewidth=1, label="leading term")
    label_decades(axes.yaxis)
