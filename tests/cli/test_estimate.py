import csv
import io
import json
from pathlib import Path

import mpmath
import pytest
from click.testing import CliRunner

from gammakit import InputError, estimate
from gammakit.cli import estimate_table
from gammakit.cli.main import main

SURGERY = Path(__file__).parents[1] / "data" / "surgery.csv"


def run(*arguments, table=None):
    return CliRunner().invoke(main, ["estimate", *map(str, arguments)], input=table)


def close(value):
    return pytest.approx(value, rel=1e-13, abs=0)


def test_no_events_has_closed_forms():
    def rate(chance, trials):
        return float(1 - mpmath.root(chance, trials, 0))

    result = estimate(0, 60)
    with mpmath.workdps(30):
        assert result.max_ignorance == close(rate(0.5, 60))
        assert result.band == close((rate(0.75, 60), rate(0.25, 60)))
        assert result.bayes_interval == close((rate(0.975, 61), rate(0.025, 61)))
        assert result.clopper_pearson == close((0, rate(0.025, 60)))
    assert (result.frequency, result.bayes_mean, result.opposite) == (0, 1 / 62, 1)


def test_each_interval_meets_its_definition():
    result = estimate(3, 20, prior=(0.5, 2), level=0.9)

    def below(p, a, b):
        return float(mpmath.betainc(a, b, 0, p, regularized=True))

    assert [below(p, 3.5, 19) for p in result.bayes_interval] == close([0.05, 0.95])
    low, high = result.clopper_pearson
    assert (below(low, 3, 18), below(high, 4, 17)) == close((0.05, 0.95))
    z = float(mpmath.sqrt(2) * mpmath.erfinv(0.9))
    centre = (3 + z**2 / 2) / (20 + z**2)
    margin = z * (centre * (1 - centre) / (20 + z**2)) ** 0.5
    assert result.agresti_coull_interval == close((centre - margin, centre + margin))


@pytest.mark.parametrize("events", [0, 1, 5 * 10**14, 10**15 - 1, 10**15])
def test_the_largest_counts(events):
    result = estimate(events, 10**15, prior=(1e15, 1e15))
    assert all(0 <= x <= 1 for method in result.methods for x in method.figures.values())


def test_no_trials_is_refused():
    with pytest.raises(InputError, match="at least one trial"):
        estimate(0, 0)


def test_all_events_is_explained():
    output = " ".join(run(75, 75).output.split())
    assert "takes its limit, 1" in output
    assert f"0 in 75, gets {1 - 2 ** (-1 / 75):.6g}" in output


def test_csv_and_json_agree_to_full_precision(monkeypatch):
    monkeypatch.setattr(estimate_table, "_ROWS_AT_ONCE", 4)
    rows = json.loads(run("--table", SURGERY, "--format", "json").output)["rows"]
    lines = csv.DictReader(io.StringIO(run("--table", SURGERY, "--format", "csv").output))
    assert [{key: str(cell) for key, cell in row.items()} for row in rows] == list(lines)
    assert "".join(row["hospital"] for row in rows) == "ABCDEFGHIJKL"
    for row in rows:
        single = json.loads(run(row["deaths"], row["operations"], "--format", "json").output)
        shared = row.keys() & single.keys()
        assert len(shared) == 12
        assert {key: row[key] for key in shared} == close({key: single[key] for key in shared})


def test_labels_stay_text():
    table = '\ufeff=name,n,k,frequency\n=1+1,5,1,-2\n"a,""b""",0,0,50% & more\n'.encode()
    header, first, second = csv.reader(
        io.StringIO(run("--table", "-", "--format", "csv", table=table).output)
    )
    assert (header[0], first[0], first[3], second[0]) == ("'=name", "'=1+1", "-2", 'a,"b"')
    assert header[7] == "frequency_2" and second[4:] == [""] * 12
    assert r"50\% \& more" in run("--table", "-", "--format", "latex", table=table).output
    rows = json.loads(run("--table", "-", "--format", "json", table=table).output)["rows"]
    assert rows[0]["=name"] == "=1+1" and rows[1]["max_ignorance"] is None


def test_another_encoding_needs_its_name():
    table = "site,n,k\nZürich,5,1\n".encode("cp1252")
    assert "--encoding" in run("--table", "-", table=table).stderr
    assert "Zürich" in run("--table", "-", "--encoding", "cp1252", table=table).output


@pytest.mark.parametrize("arguments", [(0, 60), ("--table", SURGERY)])
def test_plots(arguments, tmp_path):
    assert run(*arguments, "--plot", tmp_path / "plot.svg").exit_code == 0
    assert "A narrow prior outweighs the data" in (tmp_path / "plot.svg").read_text()


@pytest.mark.parametrize(
    "arguments", [(), (3,), (5, 3), (-1, 3), (1, 3, "--table", SURGERY), (1, 3, "--level", 95)]
)
def test_bad_input_exits_2(arguments):
    result = run(*arguments)
    assert (result.exit_code, result.stdout, result.stderr.count("\n")) == (2, "", 1)
