"""Notices, which tell the player about things that happened without their asking."""

from enum import Enum, auto
from typing import NamedTuple, TypeAlias

from ..errors import GolfError
from ..links.challenge import Result
from .storage import Trouble
from .values.hole import Hole


class Elsewhere(Enum):
    """What another tab did to the hole on this table."""

    FINISHED_HOLE = auto()
    GAVE_UP_HOLE = auto()
    ADVANCED_ROUND = auto()
    FINISHED_ROUND = auto()
    GAVE_UP_ROUND = auto()
    ERASED_GAMES = auto()


class CrowdedOut(NamedTuple):
    """A hole that was given up because too many newer ones are waiting."""

    hole: Hole


class BadChallenge(NamedTuple):
    """A link's challenge was invalid, so its cards were dealt without the rival."""

    cause: GolfError


class TooManyRivals(NamedTuple):
    """The earliest friend's result on some cards was dropped, to make room for a new one."""

    dropped: Result


Notice: TypeAlias = Trouble | Elsewhere | CrowdedOut | BadChallenge | TooManyRivals
