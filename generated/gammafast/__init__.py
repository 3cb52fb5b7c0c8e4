"""Accurate, fast evaluators for ratios of gamma functions and the distributions made of them.

Each behaves like a ufunc, and gives NaN outside its domain.

Written by `make generate`. Do not edit.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

# A function's module is loaded on its first use, so importing the package costs next to nothing.
_HOMES = {
    "beta": "._beta",
    "beta_cdf": "._beta_distribution",
    "beta_isf": "._beta_distribution",
    "beta_logcdf": "._beta_distribution",
    "beta_logsf": "._beta_distribution",
    "beta_median": "._beta_distribution",
    "beta_ppf": "._beta_distribution",
    "beta_sf": "._beta_distribution",
    "betabinom_cdf": "._betabinom_tails",
    "betabinom_isf": "._betabinom_tails",
    "betabinom_logcdf": "._betabinom_tails",
    "betabinom_logpmf": "._betabinom_logpmf",
    "betabinom_logsf": "._betabinom_tails",
    "betabinom_pmf": "._betabinom_pmf",
    "betabinom_ppf": "._betabinom_tails",
    "betabinom_sf": "._betabinom_tails",
    "binomial": "._binomial",
    "gamma_ratio": "._gamma_ratio",
    "hypergeom_logpmf": "._hypergeom_logpmf",
    "hypergeom_pmf": "._hypergeom_pmf",
    "log_beta": "._log_beta",
    "log_binomial": "._log_binomial",
    "log_gamma_ratio": "._log_gamma_ratio",
    "log_poch": "._log_poch",
    "max_ignorance": "._beta_distribution",
    "max_ignorance_band": "._beta_distribution",
    "poch": "._poch",
    "predictive_plain": "._predictive_plain",
    "predictive_shifted": "._predictive_shifted",
}

__all__ = [
    "beta",
    "beta_cdf",
    "beta_isf",
    "beta_logcdf",
    "beta_logsf",
    "beta_median",
    "beta_ppf",
    "beta_sf",
    "betabinom_cdf",
    "betabinom_isf",
    "betabinom_logcdf",
    "betabinom_logpmf",
    "betabinom_logsf",
    "betabinom_pmf",
    "betabinom_ppf",
    "betabinom_sf",
    "binomial",
    "gamma_ratio",
    "hypergeom_logpmf",
    "hypergeom_pmf",
    "log_beta",
    "log_binomial",
    "log_gamma_ratio",
    "log_poch",
    "max_ignorance",
    "max_ignorance_band",
    "poch",
    "predictive_plain",
    "predictive_shifted",
]

if TYPE_CHECKING:
    from ._beta import beta
    from ._beta_distribution import (
        beta_cdf,
        beta_isf,
        beta_logcdf,
        beta_logsf,
        beta_median,
        beta_ppf,
        beta_sf,
        max_ignorance,
        max_ignorance_band,
    )
    from ._betabinom_logpmf import betabinom_logpmf
    from ._betabinom_pmf import betabinom_pmf
    from ._betabinom_tails import (
        betabinom_cdf,
        betabinom_isf,
        betabinom_logcdf,
        betabinom_logsf,
        betabinom_ppf,
        betabinom_sf,
    )
    from ._binomial import binomial
    from ._gamma_ratio import gamma_ratio
    from ._hypergeom_logpmf import hypergeom_logpmf
    from ._hypergeom_pmf import hypergeom_pmf
    from ._log_beta import log_beta
    from ._log_binomial import log_binomial
    from ._log_gamma_ratio import log_gamma_ratio
    from ._log_poch import log_poch
    from ._poch import poch
    from ._predictive_plain import predictive_plain
    from ._predictive_shifted import predictive_shifted
else:

    def __getattr__(name: str) -> Any:
        if name not in _HOMES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        globals()[name] = getattr(import_module(_HOMES[name], __name__), name)
        return globals()[name]


def __dir__() -> list[str]:
    return list(__all__)
