"""The goal, which is always to clear the table, and what par means."""

from golf_core.session import Session

from .phrase import Phrase, sentences
from .yardstick import Yardstick, yardstick

CLEAR = Phrase("Clear the table")

_GOAL = Phrase("Your goal is to clear the table.")
_PAR_IS = Phrase("Par is {par}.")
_STANDARD = Phrase(
    "An ordinary player usually leaves that many of these cards. Leave fewer, and you beat par."
)
_STANDARD_WIN = Phrase("An ordinary player usually clears these cards, so you can too.")
_TRADITIONAL = Phrase("With Traditional par on, it is the same on every deal, however hard.")
_KEPT = Phrase("This game keeps the par that it was played under.")


def goal(session: Session) -> str:
    """Return the goal, and par where that is the yardstick, for a screen reader."""
    return sentences(
        _GOAL(), _PAR_IS(par=session.standing.par) if yardstick(session) is Yardstick.PAR else ""
    )


def explanation(session: Session) -> str:
    """Return the hole's par, and a sentence on where that par comes from."""
    par = session.standing.par
    if session.settings.traditional_par:
        reason = _TRADITIONAL
    elif par != session.hole.par:
        reason = _KEPT
    else:
        reason = _STANDARD if par else _STANDARD_WIN
    return sentences(_PAR_IS(par=par), reason())
