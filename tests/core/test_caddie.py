from dataclasses import replace
from math import factorial
from random import Random

import pytest

from golf_core import Advice, Deal, Game, Rules, Sight, advise, autoplay
from golf_core.advice import caddie, endgame, sampling
from golf_core.advice.caddie import advise_greedily, weigh_stops
from golf_core.advice.endgame import WIN_BONUS
from golf_core.game.cards import PACK
from golf_core.game.rules import ALL_RULES, STANDARD
from golf_core.search.layout import Layout
from golf_core.steps import finish
from tests.plain_search import lay_out, plain_stops, plain_worth, wander

every_rule = pytest.mark.parametrize("rules", ALL_RULES, ids=str)


def advice_for(position):
    return advise(Sight.from_position(position))


def choices_for(position):
    return finish(weigh_stops(Sight.from_position(position)))


@pytest.fixture(params=["calculated", "sampled"])
def either_method(request, monkeypatch):
    if request.param == "sampled":
        monkeypatch.setattr(endgame, "_MOST_WORK", 0)


@every_rule
def test_the_order_of_the_stock_changes_nothing(rules):
    position = wander(3, rules, stock_left=8)
    shuffled = replace(position, stock=tuple(Random(1).sample(position.stock, 8)))
    assert shuffled.stock != position.stock
    assert Sight.from_position(shuffled) == Sight.from_position(position)
    assert choices_for(shuffled) == choices_for(position)


def test_advice_is_the_same_on_every_machine():
    best, second, *_ = choices_for(Game(2, moves="3d2d6441d7436d5d").position)
    assert (best.run.moves, best.worth.strokes, second.worth.doubt) == (
        "1267755234",
        29.504526315789473,
        0.9625373641787754,
    )


def test_a_sight_counts_the_stock_and_its_outs():
    sight = Sight.from_position(lay_out("9H 2C, QD", top="7S", stock="AC AD 3C KC 8C"))
    assert sight.unseen == (2, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1)
    assert sight.outs == 4


@every_rule
def test_outs_are_the_cards_that_would_give_a_play(rules):
    for deal in range(1, 17):
        position = wander(deal, rules, stock_left=deal)
        turned = [replace(position, waste=(card,)) for card in position.stock]
        assert Sight.from_position(position).outs == sum(bool(each.plays) for each in turned)


@every_rule
def test_every_place_to_stop_is_found(rules):
    for deal in range(1, 17):
        position = wander(deal, rules, stock_left=deal)
        runs = finish(Sight.from_position(position).find_stops())
        assert set(runs) == {Layout.from_position(stop).heights for stop in plain_stops(position)}
        for heights, run in runs.items():
            end = position.after(run.moves)
            assert Layout.from_position(end).heights == heights
            assert run.stops_short == bool(end.plays)


@every_rule
def test_a_short_stock_is_worked_out_exactly(rules):
    for deal in range(1, 13):
        position = wander(deal, rules, stock_left=deal % 4)
        choices = choices_for(position)
        for _, run, worth in choices if len(choices) > 1 else ():
            total = plain_worth(position.after(run.moves), WIN_BONUS)
            assert worth == (total / factorial(len(position.stock)), 0)


@pytest.mark.usefixtures("either_method")
def test_the_last_queen_is_held_back_for_a_covered_king():
    # Played now, the Queen would leave the King to nothing. A Jack is still to come.
    position = lay_out("QC, KC 5C", top="JC", stock="4D JD JH JS 6D")
    assert advice_for(position) == Advice("", stops_short=True)


def test_must_play_leaves_no_holding_back():
    position = lay_out("QC, KC 5C", "JC", "4D JD JH JS 6D", Rules(must_play=True))
    assert advice_for(position) == Advice("1", stops_short=False)


@pytest.mark.usefixtures("either_method")
def test_a_run_that_clears_the_table_is_found():
    position = lay_out("8C 6C, 7C 6D, 5D", top="5C", stock="KC KD 5H")
    assert position.after(advice_for(position).run).status == "won"


def test_a_finished_hole_gets_an_empty_run():
    assert advice_for(lay_out("", top="5C", stock="KC")) == Advice("", stops_short=False)
    assert advice_for(lay_out("9C", top="5C", stock="")) == Advice("", stops_short=False)


@pytest.mark.parametrize(
    ("rules", "samples"), list(zip(ALL_RULES, (25, 29, 19, 18, 19, 14), strict=True)), ids=str
)
def test_the_samples_for_a_full_layout_are_pinned(rules, samples):
    sight = Sight.from_position(Game(2, rules).position)
    assert sampling.samples_allowed(sight.layout, sight.unseen_ranks, stops=5) == samples


def test_sampling_stops_when_its_budget_is_spent(monkeypatch):
    monkeypatch.setattr(sampling, "_BUDGET", 0)
    choices = choices_for(Game(2).position)
    assert [choice.worth.doubt for choice in choices] == [0] * len(choices)


def test_greedy_takes_the_longest_run_and_then_the_tallest_column():
    def greedy(columns):
        return advise_greedily(Sight.from_position(lay_out(columns, "5C", "KC"))).run

    assert greedy("4C, 7C 6C") == "22"
    assert greedy("4C, KD 6C") == "2"


@every_rule
def test_autoplay_finishes_the_hole(rules):
    position = wander(7, rules, stock_left=7)
    assert position.after(autoplay(position)).is_over


def test_the_caddie_beats_greedy_play():
    starts = [wander(deal, STANDARD, stock_left=7) for deal in range(1, 13)]
    advised = sum(start.after(autoplay(start)).score for start in starts)
    greedy = sum(start.after(autoplay(start, advise_greedily)).score for start in starts)
    assert advised < greedy


def test_a_sorted_pack_gets_a_long_run():
    position = Game(Deal(PACK), Rules("putt-putt")).position
    choices = choices_for(replace(position, stock=position.stock[:1]))
    assert len(choices) == caddie._MOST_STOPS
    assert position.after(choices[0].run.moves).cards_left < 10
