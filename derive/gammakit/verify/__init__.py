"""Test points, the search for the worst one, and accuracy reports."""
