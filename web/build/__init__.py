"""Assembles the static site. Nothing in this package is shipped to the browser."""

from collections.abc import Sequence
from pathlib import Path

from .errors import BuildError
from .output import check_output, write_output
from .site import assemble

__all__ = ["BuildError", "build"]


def build(folder: Path, origins: Sequence[str] = (), address: str = "") -> None:
    """Write the site to `folder`, in place of any earlier build there."""
    check_output(folder)
    write_output(folder, assemble(origins, address))
