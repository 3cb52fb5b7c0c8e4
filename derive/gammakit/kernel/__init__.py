"""The floating-point IR, and the algorithms that are written in it."""
