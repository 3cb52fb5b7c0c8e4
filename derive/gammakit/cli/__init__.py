"""The `gammakit` command."""
