"""The way back, which is where the table offers to take a player who has left something."""

from typing import NamedTuple, TypeAlias


class ToHole(NamedTuple):
    """A game that was set aside for the one on the table."""

    hole_id: str


class ToMatch(NamedTuple):
    """The result of a challenge."""

    match_id: str


class ToHost(NamedTuple):
    """The game that an embedding page has asked for. It lasts until that is finished."""

    link: str
    subject_id: str  # The id of its game or round.


WayBack: TypeAlias = ToHole | ToMatch | ToHost
