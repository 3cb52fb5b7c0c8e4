"""`gammakit predict`: the number of events in a population, from a sample."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from gammakit.cli.options import (
    COUNT,
    FormulaCommand,
    plot_option,
    prior_option,
    table_format_option,
)
from gammakit.cli.output import Report

if TYPE_CHECKING:
    from gammakit.inference.prediction import Forecast, Prediction


@click.command(cls=FormulaCommand)
@click.argument("events", type=COUNT)
@click.argument("trials", type=COUNT)
@click.option("--population", type=COUNT, required=True, metavar="N", help="How many members.")
@click.option("--includes-sample", is_flag=True, help="The sample is part of the population.")
@prior_option
@click.option("--level", default=0.95, show_default=True, help="The probability of the interval.")
@click.option("--at-least", type=COUNT, metavar="K", help="Give the chance of K events or more.")
@click.option("--at-most", type=COUNT, metavar="K", help="Give the chance of K events or fewer.")
@plot_option
@table_format_option
def command(events: int, trials: int, plot: Path | None, output_format: str, **asked: Any) -> None:
    """Predict the number of events in a population, from EVENTS in a sample of TRIALS."""
    from gammakit.inference.prediction import predict

    prediction = predict(events, trials, **asked)
    if plot:
        from gammakit.cli.plots.prediction import plot_prediction

        plot_prediction(prediction, plot)

    report = Report(output_format)
    for key, value in {"events": events, "trials": trials, **asked}.items():
        report.data(key, value)
    report.note(f"Sample: {events} of {trials}. Prior: {_beta(*asked['prior'])}.")
    report.note(f"Posterior rate: {_beta(*prediction.distribution.parameters[1:])}.")
    report.note(_population(prediction))
    _add_table(report, prediction, asked["at_least"], asked["at_most"])
    if prediction.plug_in:
        report.note(
            "The plug-in binomial takes the sample rate as certain. Its "
            f"{100 * prediction.level:.12g}% interval holds the count with probability "
            f"{prediction.plug_in.coverage:.3g}."
        )
    report.print()


def _beta(a: float, b: float) -> str:
    return f"Beta({a:.15g}, {b:.15g})"


def _population(prediction: "Prediction") -> str:
    if prediction.includes_sample:
        return f"Population: {prediction.population}, including the sample and its events."
    return f"Population: {prediction.population}, not including the sample (see --includes-sample)."


def _add_table(
    report: Report, prediction: "Prediction", at_least: int | None, at_most: int | None
) -> None:
    models = {"predictive": prediction, "plug-in binomial": prediction.plug_in}
    figures = {name: _figures(model) for name, model in models.items() if model}
    if report.output_format in ("json", "csv"):
        header = ["model", *figures["predictive"]]
        report.table("models", header, [[name, *row.values()] for name, row in figures.items()])
        return
    # For reading, the models stand side by side and each figure gets a row.
    percent = f"{100 * prediction.level:.12g}%"
    labels = {
        "low": f"{percent} interval, from",
        "high": f"{percent} interval, to",
        "coverage": "real coverage",
        "at_least": f"P(at least {at_least})",
        "at_most": f"P(at most {at_most})",
    }
    rows = [
        [labels.get(key, key.replace("_", " ")), *(_shown(row[key]) for row in figures.values())]
        for key in figures["predictive"]
    ]
    report.table("models", ["", *figures], rows)


def _figures(forecast: "Forecast") -> dict[str, float]:
    low, high = forecast.interval
    figures = {
        "mean": forecast.mean,
        "standard_deviation": forecast.standard_deviation,
        "median": forecast.median,
        "low": low,
        "high": high,
        "coverage": forecast.coverage,
        "at_least": forecast.at_least,
        "at_most": forecast.at_most,
    }
    return {key: value for key, value in figures.items() if value is not None}


def _shown(figure: float) -> float:
    """Six digits would hide where a large mean lies among the counts beside it."""
    return round(figure) if figure >= 1e5 else figure
