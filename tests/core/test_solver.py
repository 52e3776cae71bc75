import csv

import pytest

from golf_core import Game, Rules, Solution, best_score, solve
from golf_core.game.rules import ALL_RULES, as_rules
from golf_core.search import grid
from golf_core.search.layout import Layout
from golf_core.search.solver import solve_in_steps
from golf_core.search.sweep import BackwardSweep
from golf_core.steps import finish
from tests.plain_search import plain_best_score, plain_stops, wander
from tests.support import DATA

every_rule = pytest.mark.parametrize("rules", ALL_RULES, ids=str)


@pytest.fixture
def always_cut(monkeypatch):
    """Layers are for layouts too large for a plain search, unless the limit is lowered."""
    monkeypatch.setattr(grid, "_LARGEST_UNCUT", 1)
    grid.grid_for.cache_clear()
    yield
    grid.grid_for.cache_clear()


def assert_solves(position, score):
    solution = solve(position)
    end = position.after(solution.moves)
    assert (solution.score, end.score, end.is_over) == (score, score, True)


@every_rule
def test_whole_deals_match_the_reference_scores(rules):
    for row in csv.DictReader((DATA / "best-scores.csv").read_text().splitlines()):
        assert_solves(Game(int(row["deal"]), rules).position, int(row[str(rules)]))


@every_rule
def test_positions_in_mid_hole_match_a_plain_search(rules):
    for deal in range(1, 25):
        position = wander(deal, rules, stock_left=deal % 6)
        score = plain_best_score(position)
        assert_solves(position, score)
        assert best_score(position) == score


@every_rule
@pytest.mark.usefixtures("always_cut")
def test_sets_cut_into_layers_match_a_plain_search(rules):
    for deal in range(25, 37):
        position = wander(deal, rules, stock_left=deal % 6)
        assert_solves(position, plain_best_score(position))


@every_rule
def test_the_ends_of_best_lines_match_a_plain_search(rules):
    for deal in (2, 654):
        start = Game(deal, rules).position
        position = start.after(solve(start).moves[:-16])
        assert_solves(position, plain_best_score(position))


@every_rule
def test_taking_one_hint_at_a_time_reaches_the_best_score(rules):
    position = start = Game(4, rules).position
    while not position.is_over:
        position = position.after(solve(position).moves[0])
    assert position.score == best_score(start)


@pytest.mark.parametrize("deal", [2, 10, 971])
def test_a_finished_hole_keeps_its_score(deal):
    start = Game(deal).position
    end = start.after(solve(start).moves)
    assert solve(end) == Solution(end.score, "")


@pytest.mark.parametrize(
    ("deal", "rules", "won"),
    [(10, "standard", True), (4, "standard", True), (4, "dead-king", False)],
)
def test_a_score_of_zero_or_less_is_a_win(deal, rules, won):
    assert solve(Game(deal, as_rules(rules)).position).won is won


def test_searches_can_take_turns_or_be_dropped():
    first, second = Game(2).position, Game(3, Rules("putt-putt"), "7").position
    paused = solve_in_steps(first)
    for _ in range(40):
        next(paused)
    next(solve_in_steps(second))
    assert solve(second).won
    assert finish(paused) == solve(first)


@every_rule
@pytest.mark.parametrize(("deal", "stock_left"), [(2, 16), (3, 12), (4, 8), (5, 3), (6, 1)])
def test_the_backward_sweep_agrees_with_the_forward_one(rules, deal, stock_left):
    position = wander(deal, rules, stock_left)
    stops = list(plain_stops(position))[:4]
    scores = [best_score(stop.after("d")) for stop in stops]
    sweep = BackwardSweep(
        Layout.from_position(position), [Layout.from_position(stop).heights for stop in stops]
    )
    first, *rest = (card.rank for card in position.stock)
    for target in (min(scores) - 1, min(scores)):
        finish(sweep.aim_for(max(target, 0), rest[: len(rest) + min(target, 0)]))
        assert sweep.succeeds(first) == [score <= target for score in scores]
