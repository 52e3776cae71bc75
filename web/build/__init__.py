"""Assembles the static site. Nothing in this package is shipped to the browser."""

from collections.abc import Sequence
from pathlib import Path

from .errors import BuildError
from .output import check_output, write_output
from .owner import NO_OWNER, Owner
from .site import assemble, assemble_for_watching

__all__ = ["BuildError", "build", "build_for_watching"]


def build(
    folder: Path, origins: Sequence[str] = (), address: str = "", owner: Owner = NO_OWNER
) -> None:
    """Write the site to `folder`, in place of any earlier build there."""
    check_output(folder)
    write_output(folder, assemble(origins, address, owner))


def build_for_watching(folder: Path, owner: Owner = NO_OWNER) -> None:
    """Write the site that `serve --watch` serves. It is not for publishing."""
    check_output(folder)
    write_output(folder, assemble_for_watching(owner))
