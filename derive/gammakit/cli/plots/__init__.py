"""The one way to make a figure and save it. Each module here draws one topic."""

from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING

from gammakit.exceptions import InputError, UnsupportedError

if TYPE_CHECKING:
    from matplotlib.figure import Figure

FORMATS = ("png", "svg", "pdf")


@contextmanager
def figure(path: str | Path, *, size: tuple[float, float] = (8, 4.5)) -> Iterator["Figure"]:
    """Give an empty figure, `size` in inches, and save it to `path` when the block ends.

    A bad path is refused before the block runs, and a block that fails writes nothing.
    """
    path = Path(path)
    file_format = path.suffix.lower().removeprefix(".")
    if file_format not in FORMATS:
        endings = ", ".join(f".{name}" for name in FORMATS)
        raise InputError(f"Cannot tell the format of {path}: end its name in one of {endings}.")
    if not path.parent.is_dir():
        raise InputError(f"Cannot write {path}: there is no folder {path.parent}.")
    try:
        from matplotlib import rc_context
        from matplotlib.figure import Figure
    except ImportError:
        raise UnsupportedError("Plots need matplotlib: pip install 'gammakit[plot]'.") from None

    image = BytesIO()
    with rc_context(
        {
            "axes.grid": True,
            "axes.spines.right": False,
            "axes.spines.top": False,
            "font.size": 9,
            "grid.alpha": 0.25,
            "legend.frameon": False,
        }
    ):
        drawing = Figure(figsize=size, layout="constrained")
        yield drawing
        drawing.savefig(image, format=file_format, dpi=110)
    try:
        path.write_bytes(image.getvalue())
    except OSError as failure:
        raise InputError(f"Cannot write {path}: {failure.strerror}.") from None


def literal(text: str) -> str:
    """Users' text as a label: matplotlib would read what stands between dollar signs as TeX."""
    return text.replace("$", r"\$")
