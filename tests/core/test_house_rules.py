"""A rule set is one declaration, and the rest of the engine follows from it."""

import pytest

from golf_core import (
    Game,
    GolfError,
    IllegalMoveError,
    Level,
    Rank,
    Rules,
    autoplay,
    best_score,
    graded_deals,
    measure,
    par,
    review_line,
    solve,
)
from golf_core.game.rules import Variant, is_one_apart
from golf_core.session.dealer import Choice, Dealer
from golf_core.session.open_holes import OpenHoles
from tests.plain_search import lay_out, plain_best_score, wander
from tests.support import Clock, MemoryStorage, new_random, saved


class HouseRules(Variant):
    KINGS_WILD = "kings-wild", lambda card, top: Rank.KING in (card, top) or is_one_apart(card, top)


WILD = Rules(HouseRules.KINGS_WILD)
EITHER_WAY = pytest.mark.parametrize("rules", [WILD, Rules(WILD.rule_set, must_play=True)], ids=str)


def test_a_king_goes_on_anything_and_a_refusal_is_true():
    position = lay_out("KS, 9S, 3S", "2S", "", WILD)
    assert position.plays == "13"
    assert position.after("1").plays == "23"
    with pytest.raises(IllegalMoveError, match="you cannot play a Nine on a Two"):
        position.after("2")


@EITHER_WAY
@pytest.mark.parametrize("deal", range(1, 7))
@pytest.mark.slow
def test_the_solver_agrees_with_a_plain_search(rules, deal):
    position = wander(deal, rules, stock_left=7)
    solution = solve(position)
    assert solution.score == plain_best_score(position) == position.after(solution.moves).score


@EITHER_WAY
@pytest.mark.slow
def test_the_caddie_plays_a_whole_deal_and_par_can_be_made(rules):
    game = Game(2, rules)
    best = best_score(game)
    game.play(autoplay(game))
    assert game.position.is_over
    assert review_line(game).reachable[-1] == game.position.score >= best
    assert max(best, 0) <= par(2, rules) < par(2)


def test_a_strategy_can_be_measured_under_it():
    wild, standard = (
        measure("thoughtful", range(1, 6), each, ())[0] for each in (WILD.rule_set, "standard")
    )
    assert wild.mean_score < standard.mean_score


def test_it_has_no_levels_until_its_deals_are_graded():
    with pytest.raises(GolfError, match='No deals have been graded for the rules "kings-wild"'):
        graded_deals("easy", WILD)
    dealer = Dealer(OpenHoles(saved(MemoryStorage()), Clock(), framed=False), new_random())
    assert dealer.pick(Choice(Level.EASY, WILD)).level is Level.ANY
