"""Work out a deal's par, which is what the simulated club player usually scores on it.

A deal's par must never change.
"""

from functools import lru_cache

from ..dice import Dice
from ..game import STANDARD, Deal, Game, Rules, is_winning
from ..search.solver import best_score
from ..simulated.players import CLUB
from ..simulated.simulation import Simulation

_PLAYS = 25
# Par is the 14th best of those scores. The median would be the 13th, but the club player makes that
# score on barely enough deals for it to feel fair.
_PLAYS_AT_PAR = 14
# With so few plays, a third of Easy deals would get a par above 0. So a deal that is often won in
# them is played some more, and gets a par of 0 if about half of all the plays are wins.
_OFTEN_WON = 9
_FURTHER_PLAYS = 35
_USUALLY_WON = 28


def par(deal: Deal | int, rules: Rules | str = STANDARD) -> int:
    """Return the score that the simulated club player makes or beats more often than not.

    Par is never below 0. Nor is it lower than the score of an actual play, so it can always be
    made.
    """
    game = Game(deal, rules)
    # Seed with the ranks, so that the same cards get the same par whether dealt or typed in.
    dice = Dice(*(card.rank for card in game.deal.cards))
    club = Simulation(game.position, CLUB)
    scores = sorted(club.scores(_PLAYS, dice))
    usual, wins = scores[_PLAYS_AT_PAR - 1], sum(map(is_winning, scores))
    if is_winning(usual):
        return 0
    if wins >= _OFTEN_WON and wins + club.wins(_FURTHER_PLAYS, dice) >= _USUALLY_WON:
        return 0
    return usual


# These are cached because the page asks at every move, and a scorecard asks for a whole round.
standard_par = lru_cache(64)(par)


@lru_cache(64)
def best_score_of_deal(deal: Deal, rules: Rules) -> int:
    return best_score(Game(deal, rules))
