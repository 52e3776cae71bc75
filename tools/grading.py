"""Whether a deal belongs on a level's list. A verdict depends on nothing but deal and rules."""

from functools import cache
from math import sqrt
from typing import NamedTuple

from golf_core.deals.levels import Level
from golf_core.dice import Dice
from golf_core.game.cards import Rank
from golf_core.game.deal import Deal, shuffled_pack
from golf_core.game.position import Position
from golf_core.game.rules import COLUMN_HEIGHT, COLUMNS, Rules, is_winning
from golf_core.search.solver import best_score
from golf_core.simulated.players import CAREFUL, CLUB, NOVICE
from golf_core.simulated.simulation import Simulation

SEED = 1


class Standard(NamedTuple):
    """The shares of their plays that the simulated players must win."""

    club_least: float
    club_most: float
    careful_least: float
    novice_least: float
    # A deal near a limit takes many plays to settle, which pays only where deals are rare.
    most_plays: int


STANDARDS = {
    Level.EASY: Standard(0.5, 1.0, careful_least=0.6, novice_least=0.04, most_plays=1600),
    Level.MEDIUM: Standard(0.2, 0.4, careful_least=0.2, novice_least=0.01, most_plays=400),
}

# The club player's rate must lie this many standard errors inside the limits.
_MARGIN = 2.5
# A deal is dropped as soon as its rate lies this many outside what could still pass.
_PATIENCE = 1.5
# With fewer plays, lucky deals would outnumber the rare good ones.
_FEWEST_PLAYS = 400
_CHECKPOINTS = (4, 10, 25, 50, 100, 200, 400, 800, 1600)
_CAREFUL_PLAYS, _NOVICE_PLAYS = 50, 100

_IN_COLUMNS = COLUMNS * COLUMN_HEIGHT
MOST_LEFT_IN_HASTE = 4
_CLUB_WITHOUT_SLIPS = CLUB._replace(random_play_percent=0, overlook_percent=0)


def belongs(number: int, level: Level, rules: Rules) -> bool:
    """The cheapest tests come first: under Dead King, millions of deals are tried."""
    if level is Level.HARD:
        return is_winning(best_score(Position.from_deal(Deal.from_number(number), rules)))
    if cards_left_in_haste(number, rules) > MOST_LEFT_IN_HASTE:
        return False
    deal, dice = Deal.from_number(number), Dice(SEED, number)
    if not Simulation(Position.from_deal(deal, rules), _CLUB_WITHOUT_SLIPS).wins(1, dice):
        return False
    must_plays = (False, True) if level is Level.EASY else (rules.must_play,)
    starts = (Position.from_deal(deal, Rules(rules.rule_set, must)) for must in must_plays)
    return all(meets(STANDARDS[level], start, dice) for start in starts)


def meets(standard: Standard, start: Position, dice: Dice) -> bool:
    careful, novice = Simulation(start, CAREFUL), Simulation(start, NOVICE)
    return (
        _suits_club_player(standard, start, dice)
        and careful.wins(_CAREFUL_PLAYS, dice) / _CAREFUL_PLAYS >= standard.careful_least
        and novice.wins(_NOVICE_PLAYS, dice) / _NOVICE_PLAYS >= standard.novice_least
    )


def _suits_club_player(standard: Standard, start: Position, dice: Dice) -> bool:
    def is_inside(rate: float, errors: float) -> bool:
        """`errors` is in standard errors of a single play. Below 0 it widens the limits."""
        least, most = standard.club_least, standard.club_most
        return least + errors * _deviation(least) <= rate <= most - errors * _deviation(most)

    club = Simulation(start, CLUB)
    wins = played = 0
    for plays in _CHECKPOINTS:
        wins += club.wins(plays - played, dice)
        played = plays
        if plays >= _FEWEST_PLAYS and is_inside(wins / plays, _MARGIN / sqrt(plays)):
            return True
        hopeful = _MARGIN / sqrt(standard.most_plays) - _PATIENCE / sqrt(plays)
        if plays == standard.most_plays or not is_inside(wins / plays, hopeful):
            break
    return False


def _deviation(rate: float) -> float:
    return sqrt(rate * (1 - rate))


def cards_left_in_haste(number: int, rules: Rules) -> int:
    """After always playing the lowest rank that fits, from the leftmost column that shows it.

    This takes a fraction of a simulated player's time, and most easy deals leave few cards.
    """
    ranks: list[int] = [card.rank for card in shuffled_pack(number)]
    after = _ranks_after(rules)
    # A row of blanks lies under the first, to show in a column that is empty.
    rows = [0] * COLUMNS + ranks[:_IN_COLUMNS]
    places = list(range(_IN_COLUMNS, len(rows)))
    exposed = rows[_IN_COLUMNS:]
    left = _IN_COLUMNS
    for top in ranks[_IN_COLUMNS:]:
        while True:
            for rank in after[top]:
                if rank in exposed:
                    break
            else:
                break
            column = exposed.index(rank)
            places[column] -= COLUMNS
            exposed[column] = rows[places[column]]
            top, left = rank, left - 1
    return left


@cache
def _ranks_after(rules: Rules) -> dict[int, tuple[int, ...]]:
    return {top: rules.ranks_after(top) for top in Rank}
