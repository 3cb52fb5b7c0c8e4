"""The probability of one count."""

from gammakit.catalog.entry import Entry
from gammakit.catalog.formulas import mass_pair


def entries() -> list[Entry]:
    return [
        *mass_pair(
            "betabinom",
            "k, n, a, b",
            "binomial(n, k) * beta(k+a, n-k+b) / beta(a, b)",
            "The probability of k events in n trials, when the rate is Beta(a, b).",
            valid="n >= 0, a > 0, b > 0, n integer",
            support="0 <= k <= n, k integer",
        ),
        *mass_pair(
            "hypergeom",
            "k, M, n, N",
            "binomial(n, k) * binomial(M-n, N-k) / binomial(M, N)",
            "The probability of k marked items in a draw of N from M, of which n are marked.",
            valid="0 <= n <= M, 0 <= N <= M, M, n, N integers",
            support="0 <= k <= n, k <= N, N - k <= M - n, k integer",
        ),
    ]
