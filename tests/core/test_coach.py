"""The move that decided a game, and the other moves that mattered."""

from statistics import mean

import pytest

from golf_core import Game, Level, Rules, pick_deals
from golf_core.advice.advisers import turn_at
from golf_core.deals.tour import TOUR
from golf_core.game.rules import ALL_RULES
from golf_core.simulated.players import CLUB, NOVICE
from golf_core.steps import finish
from tests.coached import (
    deciding_move,
    ends_better,
    hinted_score,
    leads_to,
    named_habits,
    new_adviser,
    review,
    simulated_game,
)
from tests.support import LOSS, best_line

pytestmark = pytest.mark.slow


def assert_is_judged_truly(game, *how):
    decisions, adviser = review(game, *how), new_adviser(game, *how)
    decided = [each for each in decisions if each.decided]
    assert decided == decisions[: len(decided)] == list(filter(None, [deciding_move(game, *how)]))
    assert all(ends_better(game, each, *how) for each in decisions)
    # Only the move that won is praised, and no run is in a review twice.
    assert all(each.is_right == (each.decided and game.position.score <= 0) for each in decisions)
    assert len({game.line.count("d", 0, each.move_index) for each in decisions}) == len(decisions)

    def hint_wins_after(count):
        if game.positions[count].is_over:
            return not game.positions[count].cards_left
        run = finish(adviser.advise(turn_at(game, count)))
        return leads_to(adviser, game.positions[count], run) <= 0

    for each in decided:
        if each.is_right:
            assert each.score <= 0 < each.score + each.cost
        else:
            assert hint_wins_after(each.move_index)
            assert not hint_wins_after(each.move_index + 1)
    return decided


def assert_a_loss_that_hints_win_has_its_move(game, *how):
    decided = assert_is_judged_truly(game, *how)
    if game.position.cards_left and hinted_score(new_adviser(game, *how), game.positions[0]) <= 0:
        assert decided


@pytest.mark.parametrize("level", [Level.EASY, Level.MEDIUM, Level.TRICKY])
@pytest.mark.parametrize("rules", ALL_RULES, ids=str)
def test_a_graded_game_is_judged_by_where_hints_lead(level, rules):
    for deal in pick_deals(level, rules, 8, seed=1):
        for player in (NOVICE, CLUB):
            assert_a_loss_that_hints_win_has_its_move(simulated_game(deal, player, rules), level)


@pytest.mark.parametrize("course", TOUR, ids=lambda course: str(course.number))
def test_so_is_a_game_on_the_tour(course):
    for deal in course.pool[::9]:
        game = simulated_game(deal, CLUB, course.rules)
        assert_a_loss_that_hints_win_has_its_move(game, course.level, course.number)


@pytest.mark.parametrize("is_open", [False, True])
def test_a_shuffle_or_an_open_stock_is_judged_by_the_solver(is_open):
    for deal in range(1, 7):
        assert_is_judged_truly(simulated_game(deal, CLUB, Rules(open_stock=is_open)), Level.ANY)


def test_a_move_that_only_makes_a_win_smaller_is_not_the_one_that_lost():
    for deal in pick_deals(Level.EASY, count=150, seed=1):
        assert_a_loss_that_hints_win_has_its_move(simulated_game(deal, NOVICE), Level.EASY)


@pytest.mark.parametrize("course", TOUR[2:7], ids=lambda course: str(course.number))
def test_an_ending_on_the_tour_names_the_courses_habit(course):
    losses, wins = named_habits(course)
    assert min(len(losses), len(wins)) > 60
    assert mean(losses) >= (0.5 if course.number == 7 else 0.9)
    assert mean(wins) >= 0.85 or course.number == 7


@pytest.mark.parametrize("level", Level)
def test_the_solutions_own_line_gets_no_lesson(level):
    for deal in pick_deals(level, count=12, seed=1):
        game = Game(deal, moves=best_line(Game(deal).position))
        assert all(each.is_right for each in review(game, level))


def test_a_move_that_no_habit_explains_is_a_close_call():
    deciding = deciding_move(Game(2, moves=LOSS), Level.ANY)
    assert (deciding.move_index, deciding.reason, deciding.habit) == (6, None, None)


def test_no_move_decides_a_game_that_is_not_over():
    game = Game(2, moves=LOSS[:20])
    decisions = review(game, Level.ANY)
    assert decisions
    assert not any(each.decided for each in decisions)
