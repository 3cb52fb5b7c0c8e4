"""Text that must stay text when another program reads it."""

import re

_NUMBER = re.compile(r"[+-]?[0-9]*[.,]?[0-9]+(?:[eE][+-]?[0-9]+)?%?")
_LATEX = str.maketrans(
    {
        **{sign: f"\\{sign}" for sign in "#$%&_{}"},
        "\\": r"\textbackslash{}",
        "^": r"\textasciicircum{}",
        "~": r"\textasciitilde{}",
        "<": r"\textless{}",
        ">": r"\textgreater{}",
        "|": r"\textbar{}",
        "[": "{[}",  # after a line break, a bare [ opens an option
        "*": "{*}",
        "\n": " ",
        "\r": " ",
    }
)


def latex_text(text: str) -> str:
    """The text, for LaTeX's text mode."""
    return text.translate(_LATEX)


def spreadsheet_text(cell: str) -> str:
    """A spreadsheet runs a cell that starts like a formula, unless an apostrophe comes first."""
    is_formula = cell.lstrip().startswith(("=", "+", "-", "@")) and not _NUMBER.fullmatch(cell)
    return f"'{cell}" if is_formula else cell


def terminal_text(text: str) -> str:
    """One line, without control codes."""
    return text if text.isprintable() else "".join(c if c.isprintable() else " " for c in text)
