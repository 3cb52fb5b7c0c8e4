"""Exact asymptotic series of gamma products and of beta quantiles."""
