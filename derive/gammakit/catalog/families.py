"""The families of `gammafast`. Each is a module here with a function `entries`."""

from collections.abc import Sequence
from difflib import get_close_matches
from functools import cache
from importlib import import_module

from gammakit.catalog.entry import Entry
from gammakit.exceptions import InputError

FAMILIES = {
    "ratios": "Ratios",
    "masses": "Probabilities of one count",
    "approximations": "Readable approximations",
    "tails": "Beta-binomial tails and quantiles",
    "beta_distribution": "Beta distribution and maximum ignorance",
}


@cache
def family(name: str) -> tuple[Entry, ...]:
    return tuple(import_module(f"gammakit.catalog.{name}").entries())


def entries_named(names: Sequence[str] = ()) -> list[Entry]:
    """The functions with these names, or all of them."""
    if not names:
        return [entry for title in FAMILIES for entry in family(title)]
    return [*map(_entry_named, names)]


def _entry_named(name: str) -> Entry:
    for entries in map(family, FAMILIES):
        for entry in entries:
            if entry.name == name:
                return entry
    close = get_close_matches(name, [entry.name for entry in entries_named()], n=1)
    advice = f" Did you mean {close[0]}?" if close else ""
    raise InputError(f"{name!r} is neither a file nor a function of gammafast.{advice}")
