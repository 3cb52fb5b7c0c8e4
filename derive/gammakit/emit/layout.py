"""Keeping generated lines within the width."""

import textwrap
from collections.abc import Sequence

WIDTH = 100
INDENT = "    "


def tuple_text(items: Sequence[str]) -> str:
    return f"({items[0]},)" if len(items) == 1 else f"({', '.join(items)})"


def wrapped(line: str) -> list[str]:
    """Break a long statement or comment. A statement is broken inside brackets only."""
    if len(line) <= WIDTH:
        return [line]
    text = line.lstrip()
    margin = line[: len(line) - len(text)]
    if text.startswith("#"):
        lead = f"{margin}# "
        return textwrap.wrap(text[2:], WIDTH, initial_indent=lead, subsequent_indent=lead)
    if text.startswith("del "):
        names = textwrap.wrap(text[4:], WIDTH - len(margin) - 4)
        return [f"{margin}del {part.rstrip(',')}" for part in names]
    head, body, tail = _outer_brackets(text)
    inner = margin + INDENT
    lines = textwrap.wrap(
        body.replace(": ", ":\0"),
        WIDTH,
        initial_indent=inner,
        subsequent_indent=inner,
        break_long_words=False,
        break_on_hyphens=False,
    )
    return [margin + head, *(part.replace("\0", " ") for part in lines), *wrapped(margin + tail)]


def _outer_brackets(text: str) -> tuple[str, str, str]:
    """Split a statement around brackets that enclose most of it, adding a pair if need be."""
    if text.startswith("def "):
        start, end = text.index("(") + 1, text.rindex(") ->")
        if end - start > len(text) - end:
            return text[:start], text[start:end], text[end:]
        start = text.index("[", end) + 1
        return text[:start], text[start:-2], text[-2:]
    if text.startswith(("if ", "elif ")):
        keyword, _, condition = text.partition(" ")
        return f"{keyword} (", condition[:-1], "):"
    head, body = ("return ", text[7:]) if text.startswith("return ") else _at_assignment(text)
    if len(head) > WIDTH // 2:
        return "(", head.removesuffix(" = "), f") = {body}"
    start = body.find("(") + 1
    if start and body[: start - 1].replace(".", "").isidentifier() | (start == 1):
        depths = [body.count("(", 0, k) - body.count(")", 0, k) for k in range(start, len(body))]
        if min(depths) > 0:
            return head + body[:start], body[start:-1], ")"
    return f"{head}(", body, ")"


def _at_assignment(text: str) -> tuple[str, str]:
    end = text.index("= ") + 2
    return text[:end], text[end:]


def docstring(text: str, margin: str = "") -> list[str]:
    """Any text as a docstring. Quotes, backslashes and control characters stay text."""
    escaped = "".join(
        c if c == "\n" or (c.isprintable() and c != "\\") else ascii(c)[1:-1] for c in text.strip()
    )
    escaped = escaped.replace('"""', r"\"\"\"")
    if "\n" not in escaped and len(margin + escaped) + 6 <= WIDTH and not escaped.endswith('"'):
        return [f'{margin}"""{escaped}"""']
    lines = []
    for line in f'"""{escaped}'.split("\n"):
        hang = margin + line[: len(line) - len(line.lstrip())]
        lines += textwrap.wrap(
            line,
            WIDTH,
            initial_indent=margin,
            subsequent_indent=hang,
            break_long_words=False,
            break_on_hyphens=False,
        ) or [""]
    return [*lines, f'{margin}"""']
