"""The rules, against the table in docs/playing.md and deals known from other programs."""

import pytest

from golf_core import (
    Deal,
    Game,
    IllegalMoveError,
    ParseError,
    Position,
    Rank,
    Rules,
    RuleSet,
    Status,
)
from golf_core.text.boards.tokens import parse_card
from golf_core.text.boards.writing import format_board
from tests.support import DATA, LOSS, WIN


def position(columns, top, stock="", rules="standard", must_play=False):
    def cards(text):
        return tuple(map(parse_card, text.split()))

    piles = [cards(column) for column in columns.split("|")]
    piles += [()] * (7 - len(piles))
    return Position(Rules(rules, must_play), tuple(piles), cards(top), cards(stock))


@pytest.mark.parametrize("number", [1, 24, 617, 31999, 32000, 1000000, 2147483647])
def test_numbered_deals_match_other_programs(number):
    assert format_board(Deal.from_number(number)) == (DATA / f"boards/{number}.txt").read_text()


@pytest.mark.parametrize("number", [0, -1, 2**31, True, 1.0, "1"])
def test_other_deal_numbers_are_refused(number):
    with pytest.raises(ParseError, match="from 1 to 2147483647"):
        Deal.from_number(number)


def test_a_deal_needs_the_whole_pack():
    cards = Deal.from_number(1).cards
    with pytest.raises(ParseError, match="52 cards once"):
        Deal((cards[1], *cards[1:]))


@pytest.mark.parametrize(
    ("rule_set", "on_king", "on_ace"),
    [("standard", "Q", "2"), ("dead-king", "", "2"), ("putt-putt", "AQ", "2K")],
)
def test_what_goes_on_each_rank(rule_set, on_king, on_ace):
    fits = ["".join(r.letter for r in Rules(rule_set).ranks_after(top)) for top in Rank]
    middle = ["A3", "24", "35", "46", "57", "68", "79", "8T", "9J", "TQ", "JK"]
    assert fits == [on_ace, *middle, on_king]


def test_rules_are_given_by_name_or_member():
    assert Rules("dead-king") == Rules(RuleSet.DEAD_KING)
    with pytest.raises(ParseError, match="standard, dead-king, putt-putt"):
        Rules("klondike")


@pytest.mark.parametrize(
    ("start", "move", "reason"),
    [
        (position("QS", "KH", "2C", "dead-king"), "1", "Nothing goes on a King in these rules"),
        (position("AS", "KH", "2C"), "1", "Only a Queen goes on a King, not an Ace"),
        (position("7S", "7H", "2C"), "1", "Only a Six or an Eight goes on a Seven, not another"),
        (position("8S", "7H", "2C"), "2", "Column 2 is empty"),
        (position("8S", "7H"), "d", "The stock is empty"),
        (position("", "7H", "2C"), "d", "The game is already won"),
        (
            position("8S", "7H", "2C", must_play=True),
            "d",
            "In these rules you must play a card when you can",
        ),
    ],
)
def test_an_illegal_move_says_why(start, move, reason):
    assert move not in start.legal_moves
    with pytest.raises(IllegalMoveError) as refusal:
        start.after(move)
    assert str(refusal.value) == reason


@pytest.mark.parametrize("move", ["0", "8", "D", " ", "٣"])
def test_text_that_is_no_move_is_a_parse_error(move):
    with pytest.raises(ParseError, match="is not a move"):
        Game(2).play(move)


@pytest.mark.parametrize(
    ("end", "status", "score"),
    [
        (position("", "7H", "2C 3C"), Status.WON, -2),
        (position("", "7H"), Status.WON, 0),
        (position("2S 9S|KD", "7H"), Status.LOST, 3),
        (position("2S 8S|KD", "7H"), Status.PLAYING, 3),
        (position("9S", "7H", "2C"), Status.PLAYING, 1),
    ],
)
def test_how_a_hole_ends_and_scores(end, status, score):
    assert (end.status, end.score) == (status, score)


def test_a_refused_line_changes_nothing():
    game = Game(2, moves="3d")
    with pytest.raises(IllegalMoveError, match="Move 3 cannot be made"):
        game.play("2d3")
    assert (game.line, game.position) == ("3d", Game(2, moves="3d").position)


def test_undo_goes_all_the_way_back_from_a_finished_hole():
    game = Game(2, moves=WIN)
    assert (game.position.status, game.position.score) == (Status.WON, -5)
    for _ in WIN:
        game.undo()
    assert game.position == Game(2).position
    with pytest.raises(IllegalMoveError, match="no move to undo"):
        game.undo()


def test_restart_keeps_the_moves_to_redo_until_another_is_made():
    game = Game(2, moves=LOSS)
    game.restart()
    game.play(LOSS[0])
    game.redo()
    assert (game.moves, game.line) == (LOSS[:2], LOSS)
    game.restart()
    game.play("d")
    assert game.line == "d"
    with pytest.raises(IllegalMoveError, match="no move to redo"):
        game.redo()


def test_runs_are_counted_between_draws():
    game = Game(2, moves="3d2d6441d74")
    assert (game.run, game.longest_run) == (2, 4)
