import csv
import io
import json

import pytest
from click.testing import CliRunner
from scipy import stats

import gammakit
from gammakit.cli.main import main


def run(words):
    return CliRunner().invoke(main, ["predict", *words.split()])


def test_every_figure_matches_a_plain_sum():
    found = gammakit.predict(3, 20, 500, prior=(0.5, 2), level=0.9, at_least=150, at_most=40)
    predictive = stats.betabinom(500, 3.5, 19)
    for forecast, truth in ((found, predictive), (found.plug_in, stats.binom(500, 0.15))):
        low, high = truth.interval(0.9)
        assert (forecast.median, forecast.interval) == (truth.median(), (low, high))
        assert forecast.mean == pytest.approx(truth.mean())
        assert forecast.standard_deviation == pytest.approx(truth.std())
        assert forecast.coverage == pytest.approx(predictive.cdf(high) - predictive.cdf(low - 1))
        assert forecast.at_least == pytest.approx(truth.sf(149), rel=1e-8, abs=0)
        assert forecast.at_most == pytest.approx(truth.cdf(40), rel=1e-8, abs=0)


def test_a_population_that_includes_the_sample_adds_its_events():
    whole = gammakit.predict(3, 20, 120, includes_sample=True, at_least=33, at_most=2)
    rest = gammakit.predict(3, 20, 100, at_least=30)
    assert whole.interval == tuple(end + 3 for end in rest.interval)
    assert (whole.mean, whole.at_least, whole.at_most) == (rest.mean + 3, rest.at_least, 0)
    assert gammakit.predict(3, 20, 20, includes_sample=True).interval == (3, 3)


@pytest.mark.parametrize("events, count", [(0, 0), (20, 1000)])
def test_a_sample_rate_of_0_or_1_leaves_the_plug_in_one_count(events, count):
    plug_in = gammakit.predict(events, 20, 1000).plug_in
    assert (plug_in.interval, plug_in.standard_deviation) == ((count, count), 0)
    assert plug_in.coverage == pytest.approx(21 / 1021)


def test_without_a_sample_there_is_no_plug_in():
    found = gammakit.predict(0, 0, 999, level=0.5)
    assert (found.plug_in, found.interval) == (None, (249, 749))


def test_the_largest_counts():
    found = gammakit.predict(10**14, 10**15, 10**15)
    # Sample and population are equally large, so the plug-in variance is half the true one.
    assert found.plug_in.coverage == pytest.approx(2 * stats.norm.cdf(1.959964 / 2**0.5) - 1, 1e-5)


def test_a_tiny_coverage_keeps_its_digits():
    plug_in = gammakit.predict(0, 5, 1000, prior=(50, 50)).plug_in
    assert plug_in.coverage == pytest.approx(stats.betabinom.pmf(0, 1000, 50, 55), 1e-9, 0)


@pytest.mark.parametrize("population", ["1e6", "1_000_000", "1,000,000"])
def test_the_command_gives_the_figures_of_the_call(population):
    words = f"3 20 --population {population} --at-least 5e5 --format"
    expected = gammakit.predict(3, 20, 10**6, at_least=500_000)
    in_json = json.loads(run(f"{words} json").stdout)["models"][0]
    in_csv = next(csv.DictReader(io.StringIO(run(f"{words} csv").stdout)))
    for row in (in_json, in_csv):
        assert (int(row["low"]), int(row["high"])) == expected.interval
        assert float(row["at_least"]) == expected.at_least


def test_the_command_says_whether_the_sample_is_included():
    assert "not including the sample" in run("3 20 --population 100").stdout
    assert ", including the sample" in run("3 20 --population 100 --includes-sample").stdout


@pytest.mark.parametrize(
    "words, cause",
    [
        ("21 20 --population 9", "more events"),
        ("-3 20 --population 9", "negative"),
        ("3 20 --population 9.5", "whole number"),
        ("3 20 --population 1e16", "largest count"),
        ("3 20 --population 9 --includes-sample", "cannot include"),
        ("3 20 --population 9 --level 95", "between 0 and 1"),
        ("3 20 --population 9 --prior 0,1", "prior"),
    ],
)
def test_bad_input_is_refused(words, cause):
    result = run(words)
    assert (result.exit_code, result.stdout) == (2, "")
    assert cause in result.stderr


@pytest.mark.parametrize(
    "words", ["3 20 --population 1e15", "0 0 --population 0", "0 9 --population 5"]
)
def test_the_plot_shows_each_curve(words, tmp_path):
    path = tmp_path / "prediction.svg"
    assert run(f"{words} --plot {path}").exit_code == 0
    assert all(name in path.read_text() for name in ("exact", "plain powers", "shifted powers"))
