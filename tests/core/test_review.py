import pytest

from golf_core import (
    Game,
    IllegalMoveError,
    ParseError,
    Review,
    Sight,
    Slip,
    advise,
    best_score,
    judge_move,
    review_line,
    solve,
)
from golf_core.game.rules import ALL_RULES
from tests.plain_search import lay_out, wander
from tests.support import hasty_line

every_rule = pytest.mark.parametrize("rules", ALL_RULES, ids=str)


@every_rule
def test_a_review_gives_the_best_score_after_every_move(rules):
    start = Game(2, rules).position
    game = Game(2, rules, hasty_line(start))
    review = review_line(start, game.moves)
    assert review.reachable == tuple(map(best_score, game.positions))
    assert sum(slip.cost for slip in review.slips) == game.position.score - best_score(start) > 0
    for slip in review.slips:
        before = game.positions[slip.index]
        assert slip.played == game.moves[slip.index]
        assert best_score(before.after(slip.better)) == best_score(before)
        assert best_score(before.after(slip.played)) == best_score(before) + slip.cost


def test_the_best_line_has_no_slips():
    start = Game(2).position
    moves = solve(start).moves
    assert review_line(start, moves) == Review((-5,) * (len(moves) + 1), ())


def test_an_unfinished_line_can_be_reviewed():
    start = Game(2).position
    assert review_line(start, "") == Review((-5,), ())
    assert review_line(start, "3d22") == Review((-5, -5, -5, -5, -3), (Slip(3, "2", "d", 2),))


def test_illegal_moves_are_refused():
    start = Game(2).position
    with pytest.raises(IllegalMoveError):
        review_line(start, "31")
    with pytest.raises(IllegalMoveError):
        judge_move(start, "1")
    with pytest.raises(ParseError, match="not one move"):
        judge_move(start, "3d")


def test_wasting_the_last_queen_is_a_mistake():
    position = lay_out("QC, KC 5C", top="JC", stock="4D JD JH JS 6D")
    assert judge_move(position, "1") == "d"


def test_passing_over_the_last_card_is_a_mistake():
    assert judge_move(lay_out("6C", top="5C", stock="5D 5H 7C"), "d") == "1"


def test_a_guess_that_turns_out_badly_is_no_mistake():
    position = lay_out("9C 4C, 9D 6C", top="5C", stock="3C TC TD 7C")
    assert best_score(position.after("1")) != best_score(position.after("2"))
    assert judge_move(position, "1") is judge_move(position, "2") is None


def test_another_order_of_the_same_cards_is_no_mistake():
    position = lay_out("6C, 6D, 7C, KC", top="5C", stock="QC 9C")
    assert judge_move(position, "1") is judge_move(position, "2") is None


@every_rule
def test_the_caddie_never_blames_its_own_move(rules):
    for deal in range(1, 9):
        position = wander(deal, rules, stock_left=deal)
        move = advise(Sight.from_position(position)).run[:1] or "d"
        assert judge_move(position, move) is None
