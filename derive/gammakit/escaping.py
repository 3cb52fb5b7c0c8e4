"""Text that must stay text when another program reads it."""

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
