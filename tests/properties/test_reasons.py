"""Every fact that the coach states is true of the position, counted here in the plainest way."""

from dataclasses import replace
from itertools import pairwise
from random import Random

import pytest

from golf_core import Game, judge_move, review_line
from golf_core.advice.coach import find_lessons, find_tip
from golf_core.advice.reasons import Fact, find_fork, find_reason
from golf_core.game.rules import ALL_RULES, Rules, RuleSet
from golf_core.search.solver import best_score
from golf_core.steps import finish
from tests.plain_search import lay_out, wander
from tests.support import hasty_line

pytestmark = pytest.mark.slow


def runs_from(position, run=""):
    yield run
    for move in position.plays:
        yield from runs_from(position.after(move), run + move)


def turned(position):
    return [replace(position, waste=(card,)) for card in position.stock]


def ranks_in_columns(position):
    return [card.rank for column in position.columns for card in column]


def assert_is_true(reason, start, better_run, other_run):
    ends = start.after(better_run), start.after(other_run)
    rank, fits = reason.rank, start.rules.ranks_after

    def could_carry(end):
        unplayed = ranks_in_columns(end) + [card.rank for card in end.stock]
        return [each for each in unplayed if rank in fits(each)]

    measures = {
        Fact.CLEARS_TABLE: lambda end: end.cards_left,
        Fact.CARDS: lambda end: len(end.waste) - len(start.waste),
        Fact.OUTS: lambda end: sum(bool(each.plays) for each in turned(end)),
        Fact.HARD_CARD: lambda end: [c.rank for c in end.waste[len(start.waste) :]].count(rank),
        Fact.TALLEST: lambda end: max(map(len, end.columns)),
        Fact.KEEPS_LAST: lambda end: len(could_carry(end)),
        Fact.KEEPS_SCARCE: lambda end: len(could_carry(end)),
        Fact.NEXT_RUN: lambda end: round(
            10 * sum(max(map(len, runs_from(each))) for each in turned(end)) / len(end.stock)
        ),
    }
    better, other = map(measures[reason.fact], ends)
    assert (reason.better, reason.other) == (better, other)
    assert better < other if reason.fact in (Fact.CLEARS_TABLE, Fact.TALLEST) else better > other
    if reason.fact is Fact.HARD_CARD:
        assert [top for top in type(rank) if rank in fits(top)] == [reason.base]
    if reason.fact in (Fact.KEEPS_LAST, Fact.KEEPS_SCARCE):
        assert (
            rank in ranks_in_columns(ends[0]),
            other < ranks_in_columns(ends[1]).count(rank),
        ) == (True, True)
        assert could_carry(ends[0]).count(reason.base) > could_carry(ends[1]).count(reason.base)
        assert (could_carry(ends[0]) == [reason.base]) is (reason.fact is Fact.KEEPS_LAST)


def assert_fork_is_true(fork, start, *runs):
    ours, theirs = (start.after(run).waste for run in runs)
    place = ours.index(fork.card)
    assert ours[:place] == theirs[:place]
    assert (theirs[place].rank, theirs[place] == fork.card) == (fork.card.rank, False)
    assert any((fork.uncovered, fork.card) in pairwise(column) for column in start.columns)


def test_every_kind_of_fact_is_true_and_needs_no_sight_of_the_stock():
    random, seen = Random(1), set()
    starts = [wander(deal, ALL_RULES[deal % 6], stock_left=deal % 14) for deal in range(1, 500)]
    for start in (*starts, *[lay_out("6C, 7C 6D", top="5C", stock="KC")] * 9):
        runs = list(runs_from(start))
        for _ in range(min(4, len(runs) - 1)):
            better, other = random.sample(runs, 2)
            reason = finish(find_reason(start, better, other))
            shuffled = replace(start, stock=tuple(random.sample(start.stock, len(start.stock))))
            assert finish(find_reason(shuffled, better, other)) == reason
            if reason:
                assert_is_true(reason, start, better, other)
                seen.add(reason.fact)
            if fork := find_fork(start, better, other):
                assert_fork_is_true(fork, start, better, other)
                seen.add("fork")
    assert seen == {*Fact, "fork"}


def test_the_number_of_cards_is_no_reason_where_a_draw_is_as_good():
    game = Game(25, moves="d437717d12d4612d7dd146514d66ddd4d7ddddd")
    review = review_line(game.positions[0], game.moves)
    lessons = finish(find_lessons(game.positions, game.moves, review))
    (lesson,) = (each for each in lessons if "d" in each.fair_moves and each.better)
    assert len(lesson.better) > len(lesson.played)
    assert lesson.reason is None or lesson.reason.fact is not Fact.CARDS


def test_a_lesson_has_one_answer_that_the_caddie_would_give_as_a_hint():
    start = Game(2).position
    moves = hasty_line(start)
    positions = [start.after(moves[:count]) for count in range(len(moves) + 1)]
    lessons = finish(find_lessons(positions, moves, review_line(start, moves)))
    assert len(lessons) == 2
    for lesson in lessons:
        position = positions[lesson.move_index]
        assert finish(find_tip(position)).run == lesson.better
        accepted = [move for move in position.legal_moves if judge_move(position, move) is None]
        assert (list(lesson.fair_moves), moves[lesson.move_index] in accepted) == (accepted, False)
        if lesson.reason:
            assert_is_true(lesson.reason, position, lesson.better, lesson.played)


@pytest.mark.parametrize(
    ("deal", "rules", "moves"),
    [
        (13, "standard", "2d12272357614d4dddddd26d116dd67d1dd5dd"),
        (27, "dead-king", "741dd21d521d63d7dd374d6dd67121ddddd6d"),
    ],
)
def test_a_lesson_costs_only_what_its_better_run_would_have_saved(deal, rules, moves):
    """In each of these holes the caddie's run loses strokes too."""
    game = Game(deal, Rules(RuleSet(rules)), moves)
    review = review_line(game.positions[0], moves)
    lessons = finish(find_lessons(game.positions, moves, review))
    assert sum(lesson.cost for lesson in lessons) < sum(slip.cost for slip in review.slips)
    for lesson in lessons:
        position = game.positions[lesson.move_index]
        ends = (position.after(run) for run in (lesson.played, lesson.better))
        played, better = (best_score(end.after("d") if end.stock else end) for end in ends)
        assert lesson.cost == played - better > 0
