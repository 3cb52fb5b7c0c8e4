"""Text and LaTeX to SymPy, SymPy to gamma products, and their rearrangement."""
