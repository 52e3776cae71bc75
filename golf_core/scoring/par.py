"""Which par a hole is played under."""

from functools import lru_cache

from ..game.deal import Deal
from ..game.position import Position
from ..game.rules import Rules
from ..search.solver import best_score
from .club_par import par

TRADITIONAL_PAR = 5
# Holes and rounds from a version 1 save keep the par of that time: the best score plus this.
OLD_PAR_ALLOWANCE = 5

# The page asks at every move, and a scorecard for a whole round.
_REMEMBERED = 64


@lru_cache(_REMEMBERED)
def deals_best(deal: Deal, rules: Rules) -> int:
    return best_score(Position.from_deal(deal, rules))


@lru_cache(_REMEMBERED)
def standard_par(deal: Deal, rules: Rules) -> int:
    return par(deal, rules)


def played_par(deal: Deal, rules: Rules, old_par: bool) -> int:
    return deals_best(deal, rules) + OLD_PAR_ALLOWANCE if old_par else standard_par(deal, rules)
