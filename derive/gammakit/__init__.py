"""Derive, check and generate code for formulas made of gamma functions."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from gammakit.exceptions import (
    GammakitError,
    InputError,
    LimitError,
    ReadError,
    UndecidedError,
    UnsupportedError,
    VerificationError,
)

if TYPE_CHECKING:
    from gammakit.errors.verdict import check
    from gammakit.expansion import expand
    from gammakit.formula.reader import read
    from gammakit.formula.rearrangement import rearrange
    from gammakit.generator import generate
    from gammakit.inference.estimation import estimate
    from gammakit.inference.prediction import predict
    from gammakit.references.values import reference
    from gammakit.series.beta_quantile import expand_beta_quantile
    from gammakit.series.population_limit import expand_population_limit

__all__ = [
    "GammakitError",
    "InputError",
    "LimitError",
    "ReadError",
    "UndecidedError",
    "UnsupportedError",
    "VerificationError",
    "check",
    "estimate",
    "expand",
    "expand_beta_quantile",
    "expand_population_limit",
    "generate",
    "predict",
    "read",
    "rearrange",
    "reference",
]

# Loaded on first use, so that `gammakit --help` waits for neither SymPy nor numpy.
_HOMES = {
    "check": "errors.verdict",
    "estimate": "inference.estimation",
    "expand": "expansion",
    "expand_beta_quantile": "series.beta_quantile",
    "expand_population_limit": "series.population_limit",
    "generate": "generator",
    "predict": "inference.prediction",
    "read": "formula.reader",
    "rearrange": "formula.rearrangement",
    "reference": "references.values",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'gammakit' has no attribute {name!r}")
    return getattr(import_module(f"gammakit.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return list(__all__)
