"""What is known of a visit from its start."""

from collections.abc import Mapping
from typing import NamedTuple


class Early(NamedTuple):
    """What the page showed, and what the player did, before Python started."""

    opening: str | None = None  # The moves made, if it was the guided opening.
    is_guided: bool = False  # Whether that was not skipped.


class Visit(NamedTuple):
    """How the page was opened."""

    site: str  # Its address, without a query.
    query: str = ""
    framed: bool = False
    hole_id: str = ""  # The hole that this tab showed, if it is being reloaded.
    hosted: bool = True  # As opposed to the single file.
    installed: bool = False
    hidden: bool = False
    early: Early = Early()
    languages: Mapping[str, str] = {}  # Each one's own name, by its code.
    language: str = ""  # The one that the address asks for.
