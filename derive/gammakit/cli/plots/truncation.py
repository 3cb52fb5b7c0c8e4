"""The error of an expansion, plain beside shifted: by order against x, or as a map over two."""

import textwrap
from collections.abc import Mapping
from contextlib import suppress
from itertools import permutations
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np
import sympy
from flint import arb, ctx

from gammakit.cli.plots import figure, literal
from gammakit.cli.plots.magnitudes import grid, label_decades, log_size
from gammakit.errors.balls import Point
from gammakit.errors.bounds import errors_by_order, symbols_of
from gammakit.errors.identity import integer_symbols
from gammakit.errors.substitution import substituted
from gammakit.errors.uniform import UniformBound
from gammakit.exceptions import InputError, LimitError, UnsupportedError
from gammakit.formula.points import bind_point
from gammakit.formula.printing import to_text
from gammakit.series.expansion import derive
from gammakit.series.truncation import Truncation

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

_MOST_CURVES = 9
_DECADES = 3
_MAP_POINTS = 37

Values = Mapping[sympy.Symbol, sympy.Expr]


def plot_truncation(
    path: Path, expansion: Truncation, at: Mapping[str, Any], form: Mapping[str, Any]
) -> None:
    """`form` holds the options that the expansion was made with."""
    if len(expansion.large) > 2:
        raise UnsupportedError("A plot can show one or two large variables.")
    parameters = bind_point(symbols_of(expansion) - set(expansion.large), at)
    with figure(path, size=(8.5, 3.9)) as drawing:
        panels = _panels(expansion, form, parameters)
        xs = _range(panels, parameters, [at.get(x.name, 0) for x in expansion.large])
        axes = drawing.subplots(1, len(panels), sharey=True, squeeze=False)[0]
        draw = _draw_curves if len(expansion.large) == 1 else _draw_maps
        draw(drawing, dict(zip(axes, panels.values(), strict=True)), parameters, xs)
        for panel, title in zip(axes, panels, strict=True):
            panel.set(
                title=_short(title, 50), xscale="log", xlabel=literal(expansion.large[0].name)
            )
        held = [f"{symbol} = {to_text(value)}" for symbol, value in parameters.items()]
        drawing.suptitle(_short(",  ".join([to_text(expansion.formula), *held]), 120))


def _panels(
    expansion: Truncation, form: Mapping[str, Any], parameters: Values
) -> dict[str, Truncation]:
    """The plain series and, if it differs, the shifted one."""
    other = derive(
        expansion.formula,
        expansion.large,
        expansion.order,
        **{**form, "shift": 0 if _is_shifted(expansion) else "auto"},
    )
    plain, shifted = (other, expansion) if _is_shifted(expansion) else (expansion, other)
    if not _is_shifted(shifted):
        return {"plain": plain}
    variable = to_text(substituted(shifted.variable, parameters))
    return {
        "plain": plain,
        f"shifted: w = {variable}" if len(plain.large) == 1 else "shifted": shifted,
    }


def _is_shifted(expansion: Truncation) -> bool:
    return any(series.shift != 0 for series in (expansion, *expansion.groups))


def _range(
    panels: Mapping[str, Truncation], parameters: Values, asked: list[Any]
) -> tuple[float, float]:
    """From the power of ten at which the leading term starts to mean something."""

    def has_started(expansion: Truncation, low: int) -> bool:
        points = (dict(zip(expansion.large, p, strict=False)) for p in permutations((3, 5)))
        return any(
            abs(_errors(expansion, {**parameters, **{x: low * u + step for x, u in p.items()}})[0])
            < 0.9
            for p in points
            for step in (sympy.S.Zero, sympy.Rational(1, 10))
        )

    for low in (10**k for k in range(16)):
        if all(has_started(expansion, low) for expansion in panels.values()):
            return low, max(low * 10**_DECADES, *(float(min(3 * x, 10**300)) for x in asked))
    raise InputError("The formula has no real value to draw with these parameters.")


def _errors(expansion: Truncation, point: Values) -> list[arb]:
    """By order, at a precision that resolves the highest."""
    size = max(int(point[x]).bit_length() for x in expansion.large)
    with ctx.workprec(256 + (expansion.order + 4) * size):
        return list(errors_by_order(expansion, Point(point), expansion.order))


def _draw_curves(
    drawing: "Figure",
    panels: Mapping["Axes", Truncation],
    parameters: Values,
    xs: tuple[float, float],
) -> None:
    from matplotlib import colormaps

    for axes, expansion in panels.items():
        (x,), order = expansion.large, expansion.order
        places = grid(*xs, whole=x in integer_symbols(expansion.formula))
        abscissas = [float(place) for place in places]
        errors = [_errors(expansion, {**parameters, x: place}) for place in places]
        drawn = None
        for k in np.unique(np.linspace(0, order, _MOST_CURVES).round().astype(int)):
            sizes = [log_size(row[k]) for row in errors]
            # An order whose term is 0 repeats the one before.
            if drawn is None or not np.allclose(sizes, drawn, equal_nan=True):
                axes.plot(abscissas, sizes, color=colormaps["viridis"](0.85 * k / max(order, 1)))
                axes.annotate(f" {k}", (abscissas[-1], sizes[-1]), va="center", fontsize=8)
            drawn = sizes
        axes.plot([], [], color="gray", label="error, marked with its order")
        with suppress(UnsupportedError, LimitError):  # the errors are worth seeing without it
            uniform = UniformBound(expansion)
            bounds = [log_size(arb(uniform(place, parameters))) for place in abscissas]
            label = f"order {order}: bound for this {literal(x.name)} and all larger"
            axes.plot(abscissas, bounds, "--", color="crimson", linewidth=1.2, label=label)
        axes.legend(loc="lower left")
    first, expansion = next(iter(panels.items()))
    first.set_ylabel(_quantity(expansion))
    label_decades(first.yaxis)


def _draw_maps(
    drawing: "Figure",
    panels: Mapping["Axes", Truncation],
    parameters: Values,
    xs: tuple[float, float],
) -> None:
    places = grid(*xs, _MAP_POINTS)
    abscissas = [float(place) for place in places]
    maps = {}
    for axes, expansion in panels.items():
        x, y = expansion.large
        rows = [[{**parameters, x: u, y: v} for u in places] for v in places]
        maps[axes] = np.array([[log_size(_errors(expansion, p)[-1]) for p in row] for row in rows])
    finite = [size for sizes in maps.values() for size in sizes.flat if np.isfinite(size)] or [0]
    low, high = int(np.floor(min(finite))), int(np.floor(max(finite))) + 1
    levels = np.arange(low, high + 1 + (high - low) // 24, 1 + (high - low) // 24)
    for axes, sizes in maps.items():
        colours = axes.contourf(abscissas, abscissas, sizes, levels=levels, cmap="viridis")
        axes.set_yscale("log")
    next(iter(panels)).set_ylabel(literal(y.name))
    label = f"{_quantity(expansion)} at order {expansion.order}"
    label_decades(drawing.colorbar(colours, ax=list(panels), label=label).ax.yaxis)


def _quantity(expansion: Truncation) -> str:
    return "|error|" if expansion.log else "|relative error|"


def _short(text: str, width: int) -> str:
    return literal(textwrap.shorten(text, width, placeholder=" ..."))
