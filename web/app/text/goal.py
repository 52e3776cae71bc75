"""The goal, and the one yardstick that a game is measured by. The table speaks of no other."""

from enum import Enum, auto

from golf_core.deals import Level
from golf_core.messages import Phrase
from golf_core.session import Session, Settings

from .phrase import sentences

CLEAR = Phrase("Clear the table")

_GOAL = Phrase("Your goal is to clear the table.")
PAR_IS = Phrase("Par is {par}.")
_OWN_PAR = Phrase("Par is how many cards an ordinary player leaves on the same deal.")
_FIXED_PAR = Phrase("Par is {par} on every deal, because Traditional par is on.")


class Yardstick(Enum):
    CLEARING = auto()  # A graded level, a daily deal or a puzzle.
    PAR = auto()  # A random shuffle, or a numbered round.
    MEDAL = auto()  # The Tour.
    FRIEND = auto()  # A challenge.


def yardstick(session: Session) -> Yardstick:
    hole = session.hole
    if session.standing.match:
        return Yardstick.FRIEND
    if hole.kind.round:
        return Yardstick.MEDAL if hole.kind.tour else Yardstick.PAR
    is_shuffle = hole.kind.has_par and session.standing.level is Level.ANY
    return Yardstick.PAR if is_shuffle else Yardstick.CLEARING


def goal(session: Session) -> str:
    """Return the goal, and par where that is the yardstick, for a screen reader."""
    has_par = yardstick(session) is Yardstick.PAR
    return sentences(_GOAL(), PAR_IS(par=session.standing.par) if has_par else "")


def what_par_is(settings: Settings) -> str:
    return _FIXED_PAR(par=settings.fixed_par) if settings.fixed_par else _OWN_PAR()
