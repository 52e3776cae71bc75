"""Describe par as a goal, in words that need no knowledge of golf."""

from golf_core.scoring.par import standard_par
from golf_core.session import Session

from .phrase import Phrase, Plural, sentences

# Translators: This and the next two must fit in about 18 characters. They count cards.
_CLEAR = Phrase("Clear the table")
_LEAVE = Plural("Leave {count} or fewer", "Leave {count} or fewer")
# Translators: With so many cards still in the stock.
_CLEAR_EARLY = Plural("Clear with {count} to spare", "Clear with {count} to spare")

_PAR_IS = Phrase("Par is {par}.")
_STANDARD = Phrase(
    "That is what an ordinary player usually scores on these very cards, so it can always be made."
)
_STANDARD_WIN = Phrase("An ordinary player usually clears these very cards, so you can too.")
_TRADITIONAL = Phrase("With Traditional par on, it is the same on every deal, however hard.")
_OLD = Phrase("This hole keeps the par that it was begun with: its best possible score plus 5.")


def goal(par: int) -> str:
    """Return what the player must do to make this par, such as "Leave 3 or fewer"."""
    if par < 0:
        return _CLEAR_EARLY(-par)
    return _LEAVE(par) if par else _CLEAR()


def explanation(session: Session) -> str:
    """Return the hole's par, and a sentence on where that par comes from."""
    par, game = session.standing.par, session.game
    if session.settings.traditional_par:
        reason = _TRADITIONAL
    elif par != standard_par(game.deal, game.rules):
        reason = _OLD
    else:
        reason = _STANDARD if par else _STANDARD_WIN
    return sentences(_PAR_IS(par=par), reason())
