"""The one rule for help: it is advice, or knowing the stock.

It is decided at each move. Once a try has ended, its answer is stored and never changes.
"""

from collections.abc import Sequence

from ..game import DRAW
from ..history.tries import Help, Try
from .hole import Hole


def help_at_next_move(hole: Hole, earlier: Sequence[Try]) -> Help:
    """Return the help that a hole would have had once it gets another move.

    `earlier` is what the player remembers of its cards: the recent tries, replays and solutions.
    A deal that the game picked is always fresh.
    """
    remembered = [] if hole.is_picked else earlier
    helps = {hole.help, *(each.help for each in remembered)}
    if Help.ADVICE in helps:
        return Help.ADVICE
    seen = [hole.game.line.count(DRAW, 0, hole.shown), *(each.stock_seen for each in remembered)]
    knows_stock = Help.STOCK in helps or max(seen) > hole.game.moves.count(DRAW)
    return Help.STOCK if knows_stock else Help.NONE
