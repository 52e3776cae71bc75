"""A deal's par: what the simulated club player usually scores on it. It never changes."""

from ..dice import Dice
from ..game.deal import Deal
from ..game.game import Game
from ..game.rules import STANDARD, Rules, is_winning
from ..simulated.players import CLUB
from ..simulated.simulation import Simulation

_PLAYS = 25
# One more than the median's 13, which that player makes on barely enough deals to feel fair.
_PLAYS_AT_PAR = 14
# So few plays would give a third of Easy deals a par above 0. A deal that is often won in them gets
# further plays, and a par of 0 if it is won about half of the time in all.
_OFTEN_WON = 9
_FURTHER_PLAYS = 35
_USUALLY_WON = 28


def par(deal: Deal | int, rules: Rules | str = STANDARD) -> int:
    """The score that the simulated club player makes or beats more often than not, at least 0.

    It is no lower than the score of a real play, so it can always be made.
    """
    game = Game(deal, rules)
    # Seeded by the ranks, so that a board has the same par however it was come by.
    dice = Dice(*(card.rank for card in game.deal.cards))
    club = Simulation(game.position, CLUB)
    scores = sorted(club.scores(_PLAYS, dice))
    usual, wins = scores[_PLAYS_AT_PAR - 1], sum(map(is_winning, scores))
    if is_winning(usual):
        return 0
    if wins >= _OFTEN_WON and wins + club.wins(_FURTHER_PLAYS, dice) >= _USUALLY_WON:
        return 0
    return usual
