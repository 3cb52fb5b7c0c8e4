"""Tails and quantiles of the beta-binomial distribution, at a cost that does not grow with n.

With c = k + 1, d = n - k and independent gamma variables of these shapes,
P(K <= k) = P(G_b G_c > G_a G_d). Every method here works on the four shapes (a, b, c, d), and
swapping a with b and c with d gives the other tail. docs/predict.md has the mathematics.
"""
