"""A deal's par: what the simulated club player usually scores on it. It never changes."""

from ..dice import Dice
from ..game.deal import Deal
from ..game.game import Game
from ..game.rules import STANDARD, Rules
from ..simulated.players import CLUB
from ..simulated.simulation import Simulation

_PLAYS = 25
# One more than the median's 13, which that player makes on barely enough deals to feel fair.
_PLAYS_AT_PAR = 14


def par(deal: Deal | int, rules: Rules = STANDARD) -> int:
    """The score that the simulated club player makes or beats more often than not, at least 0.

    It is no lower than the score of a real play, so it can always be made.
    """
    game = Game(deal, rules)
    # Seeded by the ranks, so that a board has the same par however it was come by.
    dice = Dice(*(card.rank for card in game.deal.cards))
    scores = sorted(Simulation(game.position, CLUB).scores(_PLAYS, dice))
    return max(0, scores[_PLAYS_AT_PAR - 1])
