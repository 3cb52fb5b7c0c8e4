"""True values in mpmath. Nothing here imports `series` or `kernel`, or shares their mistakes."""
