import pytest

from gammakit import GammakitError
from gammakit.inference.count_table import read_table
from gammakit.inference.counts import checked_counts, checked_prior, read_count


@pytest.mark.parametrize(
    "text", ["1000000", "1e6", "1E+06", "1_000_000", "1,000,000", "1 000 000", "1.000.000", "1e6 "]
)
def test_a_million(text):
    assert read_count(text) == 10**6


@pytest.mark.parametrize("text", ["", "-1", "1.5", "1,5", "1.000", "10,00", "nan", "1e16", "5%"])
def test_what_is_not_a_count(text):
    with pytest.raises(GammakitError):
        read_count(text)


@pytest.mark.parametrize("counts", [(3, 2), (0.5, 2), (None, 2), (1, float("inf")), (-1, 2)])
def test_bad_counts(counts):
    with pytest.raises(GammakitError):
        checked_counts(*counts)


def test_priors():
    assert checked_prior("1/2, 2e3") == checked_prior([0.5, 2000]) == (0.5, 2000)
    for prior in ("1", "0,1", "1,nan", "1/0,1", "a,b", 3):
        with pytest.raises(GammakitError):
            checked_prior(prior)


@pytest.mark.parametrize(
    "text",
    [
        "site,operations,deaths\nA,47,0\nB,1480,18\n",
        "site;Operations;DEATHS\r\nA;47,0;0\r\n;;\r\nB;1 480;18",
        "site\tNo. of trials\tevents (n)\rA\t47\t0\rB\t1,480\t18\r",
        'Deaths, by site\n\nsite,n,k,\n"A", 47 ,0,\n\nB,"1,480",18.0,\n',
        "sep=;\nsite;cases;deaths\nA;47;0\nB;1.48e3;18\n",
        "site,population,cases\nA,47,0\nB,1480,18\n",
    ],
)
def test_tables_as_spreadsheets_save_them(text):
    table = read_table(text)
    assert (table.columns[0], table.events, table.trials) == (["A", "B"], [0, 18], [47, 1480])
    assert len(table.header) == 3


def test_columns_by_name():
    table = read_table("Bad Ones,deaths,All\n1,2,3\n", events="bad_ones", trials="all")
    assert (table.events, table.trials) == ([1], [3])


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("title\nn,k\n5,1\n\n5,x\n", "Row 5, column 'k': 'x' is not a count"),
        ("n,k\n5,\n", "Row 2, column 'k': the cell is empty"),
        ("n,k\n5\n", "Row 2, column 'k': the cell is empty"),
        ("n,k\n5,6\n", r"Row 2, column 'k': there are more events \(6\)"),
        ("n,k\n1,000,6\n", "Row 2 has 3 cells"),
        ("n;k\n1,000;1\n", "decimals or thousands"),
        ('n,k,note\n5,1,"open\n6,2,x\n', "Row 2 is not valid CSV"),
        ("n,deaths,errors\n5,1,2\n", "Are the events in 'deaths' or 'errors'"),
        ("u,v\n1,2\n", "among: u, v"),
        ("n,k\n", "no rows"),
        ("\n", "empty"),
    ],
)
def test_bad_tables(text, words):
    with pytest.raises(GammakitError, match=words):
        read_table(text)
