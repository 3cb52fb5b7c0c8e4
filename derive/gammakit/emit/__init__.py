"""Printers from the IR to Python source."""
