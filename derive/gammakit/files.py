"""Writing generated files: all of them or none, and never over someone else's work."""

import hashlib
import os
import tempfile
from collections.abc import Mapping
from pathlib import Path

from gammakit.exceptions import InputError

_SEAL = "# Written by gammakit, which will not overwrite it once edited: "


def digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:16]


def sealed(text: str) -> str:
    """The text with a last line by which gammakit knows its own, unedited file."""
    return f"{text}{_SEAL}{digest(text)}\n"


def is_ours(path: Path) -> bool:
    if path.is_symlink() or not path.is_file():
        return False
    text = path.read_text(encoding="utf-8", errors="replace")
    return text == sealed(text.rpartition(_SEAL)[0])


def write_sealed(folder: Path, files: Mapping[str, str]) -> None:
    """Write sealed texts, unless one of the names is taken by a file that is not ours."""
    try:
        for path in (folder / name for name in files):
            if os.path.lexists(path) and not is_ours(path):
                raise InputError(
                    f"{path} was not written by gammakit, or has been edited since. "
                    "Move it, or choose another name or folder."
                )
        write_together(folder, files)
    except OSError as failure:
        raise InputError(f"Cannot write to {folder}: {failure.strerror}.") from failure


def write_together(folder: Path, files: Mapping[str, str]) -> None:
    """No file takes its name until all are complete."""
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=".gammakit-", dir=folder) as staging:
        for name, text in files.items():
            Path(staging, name).write_text(text, encoding="utf-8", newline="\n")
        for name in files:
            Path(staging, name).replace(folder / name)
