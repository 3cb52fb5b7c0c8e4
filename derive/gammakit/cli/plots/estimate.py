"""The methods of estimating a rate side by side, and what a narrow prior does."""

from pathlib import Path
from typing import Any

import numpy as np

from gammakit.cli.plots import figure, literal
from gammakit.escaping import terminal_text
from gammakit.exceptions import InputError, LimitError
from gammakit.inference.count_table import CountTable
from gammakit.inference.counts import LARGEST_COUNT
from gammakit.inference.estimation import Estimate, Method, estimate_all, posterior

_MOST_ROWS = 50
_BELOW_THE_AXES = {"loc": "upper center", "bbox_to_anchor": (0.5, -0.14), "ncols": 2}
_COLORS = ("tab:red", "black", "tab:blue", "tab:green", "tab:purple")


def plot_estimate(result: Estimate, path: Path) -> None:
    with figure(path, size=(11, 4.2)) as drawing:
        left, right = drawing.subplots(1, 2)
        for place, (method, color) in enumerate(zip(result.methods, _COLORS, strict=True)):
            _draw(left, method, place, color)
        left.set_yticks(range(len(_COLORS)), [method.title for method in result.methods])
        _finish_methods(left, f"{result.events:,} in {result.trials:,}", result.level)

        weights, (mean, interval) = _narrowing(
            result.events, result.trials, result.prior, result.level
        )
        right.plot(weights, mean, color="tab:blue", label="Bayesian mean and interval")
        right.fill_between(weights, *interval, color="tab:blue", alpha=0.15, linewidth=0)
        right.plot(sum(result.prior), result.bayes_mean, "o", color="tab:blue", label="this prior")
        right.axhline(result.max_ignorance, color="tab:red", label="maximum ignorance")
        _finish_prior(right, result.prior)


def plot_table(table: CountTable, prior: tuple[float, float], level: float, path: Path) -> None:
    if len(table.events) > _MOST_ROWS:
        raise LimitError(f"A plot shows at most {_MOST_ROWS} rows. Use --format csv for more.")
    rows = np.flatnonzero(table.trials)
    if not rows.size:
        raise InputError("No row has any trials, so there is nothing to plot.")
    m, n = (np.array(counts, dtype=float)[rows] for counts in (table.events, table.trials))
    methods = estimate_all(m, n, prior, level)
    with figure(path, size=(12, max(4.5, 1.5 + 0.5 * len(table.events)))) as drawing:
        left, right = drawing.subplots(1, 2, width_ratios=(3, 2))
        for place, (method, color) in enumerate(zip(methods, _COLORS, strict=True)):
            _draw(left, method, rows + 0.15 * (place - 2), color)
        left.set_yticks(range(len(table.events)), _row_labels(table))
        left.legend(**_BELOW_THE_AXES)
        _finish_methods(left, "Each row", level)

        weights, (means, _) = _narrowing(m[:, None], n[:, None], prior, level)
        right.plot(weights, means.T, color="tab:blue", linewidth=0.8)[0].set_label("Bayesian means")
        _finish_prior(right, prior)


def _draw(axes: Any, method: Method, height: Any, color: str) -> None:
    if method.interval is not None:
        label = method.title if method.value is None else None
        axes.hlines(height, *method.interval, color=color, label=label)
    if method.value is not None:
        axes.plot(method.value, height, "o", color=color, markersize=4, label=method.title)


def _narrowing(m: Any, n: Any, prior: tuple[float, float], level: float) -> tuple[Any, Any]:
    """The posterior as the prior keeps its mean and gains weight."""
    weight = sum(prior)
    weights = np.geomspace(min(weight, 1), max(weight, min(100 * np.max(n), LARGEST_COUNT)), 100)
    return weights, posterior(m, n, weights * prior[0] / weight, weights * prior[1] / weight, level)


def _row_labels(table: CountTable) -> list[str]:
    others = [column for place, column in enumerate(table.columns) if place not in table.places]
    names = others[0] if others else [""] * len(table.events)
    return [
        literal(f"{terminal_text(name)[:30]}  {m}/{n}")
        for name, m, n in zip(names, table.events, table.trials, strict=True)
    ]


def _finish_methods(axes: Any, subject: str, level: float) -> None:
    axes.invert_yaxis()
    axes.set(xlabel="rate", title=f"{subject}: the band, and {100 * level:g}% intervals")


def _finish_prior(axes: Any, prior: tuple[float, float]) -> None:
    axes.axhline(prior[0] / sum(prior), color="gray", linestyle="--", label="mean of the prior")
    axes.set(xscale="log", xlabel="weight of the prior, a + b, in trials", ylabel="rate")
    axes.set_title("A narrow prior outweighs the data")
    axes.legend(**_BELOW_THE_AXES)
