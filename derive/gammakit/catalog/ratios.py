"""Ratios of gamma functions, for all real arguments."""

from gammakit.catalog.entry import Entry
from gammakit.catalog.formulas import ratio_pair


def entries() -> list[Entry]:
    return [
        *ratio_pair(
            "gamma_ratio",
            "x, a, b",
            "gamma(x+a)/gamma(x+b)",
            "Γ(x+a)/Γ(x+b). Neither sum is rounded.",
            offset=lambda x, a, b: a - b,
        ),
        *ratio_pair(
            "poch",
            "x, a",
            "gamma(x+a)/gamma(x)",
            "The rising factorial, or Pochhammer symbol: Γ(x+a)/Γ(x).",
            offset=lambda x, a: a,
        ),
        *ratio_pair(
            "beta",
            "a, b",
            "gamma(a)*gamma(b)/gamma(a+b)",
            "The beta function: Γ(a)Γ(b)/Γ(a+b).",
        ),
        *ratio_pair(
            "binomial",
            "n, k",
            "gamma(n+1)/(gamma(k+1)*gamma(n-k+1))",
            "The binomial coefficient: Γ(n+1)/(Γ(k+1)Γ(n-k+1)).",
            offset=lambda n, k: k,
        ),
    ]
