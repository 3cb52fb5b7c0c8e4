"""The beta distribution's tails and quantiles, written once in the kernel IR."""
