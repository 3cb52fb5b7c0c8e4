"""Verdicts on approximations, and proved bounds on truncation errors."""
