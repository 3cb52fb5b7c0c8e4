"""The predictive distribution beside its two readable approximations and the plug-in binomial."""

from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

import gammafast
from gammakit.cli.plots import figure
from gammakit.inference.prediction import CountDistribution, Prediction

if TYPE_CHECKING:
    from matplotlib.axes import Axes

_SHOWN_LEVEL = 0.999
_POINTS = 400
_FEW_ENOUGH_TO_MARK = 60
# The plug-in peak can be thousands of times higher than the rest, so the view stops here.
_HEADROOM = 1.8

_APPROXIMATIONS = (
    ("plain powers", gammafast.predictive_plain, {"color": "C1", "linestyle": "--"}),
    ("shifted powers", gammafast.predictive_shifted, {"color": "C2", "linestyle": ":"}),
)


def plot_prediction(prediction: Prediction, path: str | Path) -> None:
    """The mass functions above, and the relative error of each approximation below."""
    model = prediction.distribution
    unseen = _counts(model, max(_SHOWN_LEVEL, prediction.level))
    counts = model.known + unseen
    exact = gammafast.betabinom_pmf(unseen, *model.parameters)
    marker = "." if len(counts) <= _FEW_ENOUGH_TO_MARK else ""

    with figure(path, size=(8, 6)) as drawing:
        masses, errors = drawing.subplots(2, sharex=True, height_ratios=(2, 1))
        low, high = prediction.interval
        label = f"{100 * prediction.level:.12g}% predictive interval"
        masses.axvspan(low, high, color="C0", alpha=0.08, label=label)
        masses.plot(counts, exact, color="C0", linewidth=3, alpha=0.6, marker=marker, label="exact")
        for name, approximation, style in _APPROXIMATIONS:
            mass = approximation(unseen, model.unseen - unseen, model.alpha, model.beta)
            masses.plot(counts, mass, label=name, **style)
            with np.errstate(all="ignore"):
                error = np.maximum(abs(mass / exact - 1), np.finfo(float).eps)
            errors.plot(counts, error, marker=marker, **style)

        # With a shape below 1, the mass at an end of a long support would flatten all the rest.
        ceiling = _HEADROOM * (exact if marker else exact[1:-1]).max()
        if prediction.plug_in:
            _draw_plug_in(masses, prediction.plug_in.distribution, ceiling)
        masses.set(ylim=(0, ceiling), ylabel="probability")
        masses.set_title(f"Events in a population of {prediction.population:,}")
        masses.legend()
        errors.set(xlabel="events", ylabel="|approximation / exact − 1|", yscale="log")
        errors.locator_params(axis="x", integer=True)


def _draw_plug_in(axes: "Axes", model: CountDistribution, ceiling: float) -> None:
    unseen = _counts(model, 1 - 1e-9)
    mass = gammafast.betabinom_pmf(unseen, *model.parameters)
    label = "plug-in binomial"
    if mass.max() > ceiling:
        label += f" (peak {mass.max():.3g}, off the scale)"
    if model.unseen:
        axes.plot(model.known + unseen, mass, color="C3", linewidth=1, label=label)
    else:
        axes.vlines(model.known, 0, 1, color="C3", linewidth=1, label=label)


def _counts(model: CountDistribution, level: float) -> NDArray[np.float64]:
    """Whole counts among the unseen members, spread over the central interval."""
    low, high = model.interval(level)
    return np.unique(np.rint(np.linspace(low, high, _POINTS))) - model.known
