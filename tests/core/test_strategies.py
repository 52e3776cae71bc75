"""Strategies, the built-in players, and measuring one against the others."""

from dataclasses import replace
from math import inf

import pytest

from golf_core import (
    PLAYERS,
    Advice,
    Game,
    GolfError,
    IllegalMoveError,
    Performance,
    Sight,
    autoplay,
    graded_deals,
    measure,
)
from golf_core.game.rules import ALL_RULES

QUICK_PLAYERS = [name for name in PLAYERS if name != "caddie"]


def leftmost(sight):
    return sight.plays[:1]


def test_a_strategy_sees_the_same_whatever_the_order_of_the_stock():
    start = Game(2).position
    first_sights = []
    for position in (start, replace(start, stock=start.stock[::-1])):
        seen = []
        autoplay(position, lambda sight, seen=seen: seen.append(sight) or leftmost(sight))
        first_sights.append(seen[0])
    assert first_sights[0] == first_sights[1] == Sight.from_position(start)


def test_a_sight_can_try_a_run_but_not_a_draw():
    start = Game(2, moves="3d2d").position
    sight = Sight.from_position(start)
    assert (sight.plays, sight.after("644")) == (
        start.plays,
        Sight.from_position(start.after("644")),
    )
    with pytest.raises(IllegalMoveError, match="does not know the next card"):
        sight.after("6d")
    with pytest.raises(IllegalMoveError, match="Only an Eight or a Ten goes on a Nine"):
        sight.after("61")


def test_a_move_an_empty_string_and_advice_are_all_answers():
    def whole_run(sight):
        run = ""
        while move := leftmost(sight.after(run)):
            run += move
        return Advice(run, stops_short=False)

    start = Game(2).position
    with_draws = autoplay(start, lambda sight: leftmost(sight) or "d")
    assert autoplay(start, leftmost) == autoplay(start, whole_run) == with_draws


@pytest.mark.parametrize("rules", ALL_RULES, ids=str)
@pytest.mark.parametrize("name", QUICK_PLAYERS)
def test_each_player_finishes_under_all_rules_and_repeats_itself(name, rules):
    for deal in range(1, 6):
        start = Game(deal, rules).position
        moves = autoplay(start, PLAYERS[name])
        assert start.after(moves).is_over
        assert autoplay(start, name) == moves


def test_the_players_win_easy_deals_in_order_of_skill_and_only_habits_win_tricky_ones():
    novice, club, careful = measure("novice", graded_deals("easy")[:80], beside=["club", "careful"])
    assert novice.win_interval[1] < club.win_rate < careful.win_interval[0]
    thoughtful, careful = measure("thoughtful", graded_deals("tricky")[:30], beside="careful")
    assert (thoughtful.wins, careful.wins < 7) == (30, True)


def test_a_comparison_holds_each_players_own_results_and_prints_as_a_table():
    results = measure(leftmost, range(1, 6), "putt-putt", beside=[PLAYERS["greedy"]])
    starts = [Game(deal, "putt-putt").position for deal in range(1, 6)]
    scores = [start.after(autoplay(start, leftmost)).score for start in starts]
    assert (results[0].games, results[0].mean_score) == (5, sum(scores) / 5)
    assert [line.split()[0] for line in str(results).splitlines()] == [
        "Player",
        "leftmost",
        "greedy",
    ]


def test_the_intervals_are_wilsons_and_the_normal_one():
    performance = Performance("", {0: 81, 4: 182})
    # Newcombe's first example, in "Two-sided confidence intervals for the single proportion".
    assert performance.win_interval == pytest.approx((0.2553, 0.3662), abs=5e-5)
    assert performance.score_interval == pytest.approx((2.5444, 2.9917), abs=5e-4)
    assert Performance("", {3: 20}).win_interval == pytest.approx((0, 0.1611), abs=5e-5)
    assert Performance("", {3: 1}).score_interval == (-inf, inf)


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ((lambda _: "1", [2]), "<lambda> went wrong on deal 2. Move 1 cannot be made. Only an Ace"),
        ((lambda _: None, [2]), "Expected a strategy to return moves"),
        ((lambda _: 3, [2]), 'not the int "3"'),
        (("expert",), 'Unknown player "expert": choose from novice, club'),
        ((7, [2]), "Expected a strategy, which is a function"),
        ((leftmost, 500), "Expected deals, such as range"),
        ((leftmost, [2], "standard", None), "Expected a strategy"),
        ((leftmost, []), "There are no deals"),
    ],
)
def test_a_slip_says_what_went_wrong(arguments, words):
    with pytest.raises(GolfError, match=words):
        measure(*arguments)
