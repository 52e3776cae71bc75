"""Notices, which tell the player about things that happened without their asking."""

from enum import Enum, auto
from typing import NamedTuple, TypeAlias

from ..errors import GolfError
from ..store.storage import Trouble
from .hole import Hole


class Elsewhere(Enum):
    """What another tab did to the hole on this table."""

    FINISHED_HOLE = auto()
    GAVE_UP_HOLE = auto()
    ADVANCED_ROUND = auto()
    FINISHED_ROUND = auto()
    GAVE_UP_ROUND = auto()
    ERASED_GAMES = auto()


class LinkNews(Enum):
    """Why a link did not do just what it says."""

    OWN_CHALLENGE = auto()  # Its result is the player's own.
    STOCK_STAYS_DOWN = auto()  # It asks for an open stock, but the game has begun without one.


class CrowdedOut(NamedTuple):
    """A hole that was given up because too many newer ones are waiting."""

    hole: Hole


class BadChallenge(NamedTuple):
    """A link's challenge was invalid, so its cards were dealt without the rival."""

    cause: GolfError


Notice: TypeAlias = Trouble | Elsewhere | LinkNews | CrowdedOut | BadChallenge
