"""Cache the par and the best possible score of a deal."""

from functools import lru_cache

from ..game.deal import Deal
from ..game.position import Position
from ..game.rules import Rules
from ..search.solver import best_score
from .club_par import par

TRADITIONAL_PAR = 5

# Results are cached because the page asks at every move, and a scorecard asks for a whole round.
_CACHE_SIZE = 64


@lru_cache(_CACHE_SIZE)
def best_score_of_deal(deal: Deal, rules: Rules) -> int:
    """Return the best possible score on a deal."""
    return best_score(Position.from_deal(deal, rules))


@lru_cache(_CACHE_SIZE)
def standard_par(deal: Deal, rules: Rules) -> int:
    """Return the same as `club_par.par`, from a cache if possible."""
    return par(deal, rules)
