from statistics import fmean

import pytest

from golf_core import (
    Card,
    Deal,
    Game,
    ParseError,
    Suit,
    best_score,
    format_board,
    graded_deals,
    par,
    parse_board,
)
from golf_core.dice import Dice
from golf_core.game.rules import ALL_RULES
from golf_core.simulated.players import CLUB
from golf_core.simulated.simulation import Simulation

# Shared results compare against par, so it never changes. The order is that of `ALL_RULES`.
PARS = {
    1: [13, 15, 6, 10, 17, 4],
    2: [5, 5, 1, 5, 5, 1],
    3: [11, 16, 7, 11, 14, 6],
    24: [20, 19, 6, 20, 20, 4],
    617: [6, 8, 2, 6, 8, 2],
    31999: [5, 5, 2, 4, 4, 2],
    272313: [0, 1, 0, 0, 1, 0],
    2147483647: [13, 14, 9, 11, 10, 9],
}


@pytest.mark.parametrize("number", PARS)
def test_par_is_frozen(number):
    assert [par(number, rules) for rules in ALL_RULES] == PARS[number]


@pytest.mark.parametrize("rules", ALL_RULES, ids=str)
def test_par_can_be_made_and_is_never_under_zero(rules):
    for number in (1, 3, 272313):
        assert par(number, rules) >= max(0, best_score(Game(number, rules).position))


def test_on_nearly_every_easy_deal_par_is_to_clear_the_table():
    assert sum(par(number) == 0 for number in graded_deals("easy")[:40]) >= 36


def test_par_depends_on_the_ranks_alone():
    other_suit = dict(zip(Suit, reversed(Suit), strict=True))
    for deal in map(Deal.from_number, range(1, 9)):
        recoloured = Deal(tuple(Card(card.rank, other_suit[card.suit]) for card in deal.cards))
        assert par(deal.number) == par(parse_board(format_board(deal))) == par(recoloured)


def test_the_club_player_usually_makes_par():
    to_par = []
    for number in range(1, 121):
        rules = ALL_RULES[number % len(ALL_RULES)]
        goal = par(number, rules)
        scores = Simulation(Game(number, rules).position, CLUB).scores(8, Dice(7, number))
        to_par += [score - goal for score in scores]
    assert 0.55 <= fmean(result <= 0 for result in to_par) <= 0.75
    assert fmean(result >= 4 for result in to_par) <= 0.2


def test_a_bad_deal_number_is_refused():
    with pytest.raises(ParseError, match="Deal numbers run from 1"):
        par(0)
