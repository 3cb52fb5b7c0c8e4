"""The errors of a verification, point by point, beside those of the naive lgamma sum."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from gammakit.cli.plots import literal
from gammakit.verify.report import Report
from gammakit.verify.space import Floats

_FLOOR, _CEILING = 1e-2, 1e17  # below: correctly rounded or better; above: no digit is right
_MOST_DOTS = 20_000


def draw(drawing: Any, reports: Sequence[Report]) -> None:
    """One report point by point, or several by their worst errors."""
    axes = drawing.subplots()
    if len(reports) == 1:
        _draw_points(axes, reports[0])
    else:
        drawing.set_figheight(1.5 + 0.22 * len(reports))
        _draw_worst(axes, reports)
    drawing.legend(loc="outside lower center", ncols=3)


def _shown(errors: Floats | Sequence[float]) -> Floats:
    return np.clip(errors, _FLOOR, _CEILING)


def _draw_points(axes: Any, report: Report) -> None:
    rows = np.random.default_rng(0).permutation(len(report.errors))[:_MOST_DOTS]
    rows = np.append(rows, report.errors.argmax())
    # The scale is logarithmic twice over, so that 1e-3..1e15 is not lost in 1e-308..1e308.
    size = np.log10(np.abs(np.nan_to_num(report.cases.points[rows])).max(axis=1).clip(min=5e-324))
    dots = {"s": 5, "linewidths": 0, "rasterized": True}
    if report.naive_errors is not None:
        naive = _shown(report.naive_errors[rows])
        axes.scatter(size, naive, color="tab:orange", label="naive lgamma sum", **dots)
    axes.scatter(size, _shown(report.errors[rows]), color="tab:blue", label="generated", **dots)
    axes.axhline(report.limit, color="black", linewidth=1, label=f"limit, {report.limit:g} ε")
    axes.set_xscale("asinh", linear_width=10)
    ticks = [
        tick for tick in (-300, -30, -6, 0, 6, 15, 30, 100, 300) if size.min() <= tick <= size.max()
    ]
    axes.set_xticks(ticks, [f"$10^{{{tick}}}$" for tick in ticks])
    axes.set_xticks([], minor=True)
    axes.set(yscale="log", xlabel="size of the largest argument", ylabel=_label())
    axes.set_title(literal(f"{report.name}: worst {report.worst:.3g} ε on {report.points} points"))


def _draw_worst(axes: Any, reports: Sequence[Report]) -> None:
    names = [literal(report.name) for report in reports]
    naive = [report.naive.worst if report.naive else np.nan for report in reports]
    axes.scatter(_shown([report.worst for report in reports]), names, label="generated")
    axes.scatter(_shown(naive), names, label="naive lgamma sum")
    limits = [report.limit for report in reports]
    axes.scatter(limits, names, marker="|", color="black", label="limit")
    axes.set(xscale="log", xlabel=f"worst {_label()}")
    axes.invert_yaxis()


def _label() -> str:
    return f"error in ε, cut to {_FLOOR:g}..{_CEILING:g}"
