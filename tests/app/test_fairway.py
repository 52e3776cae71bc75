"""The fairway, the celebration of a win, and what the table stops saying."""

import pytest

from golf_core import Game
from golf_core.deals.puzzles import LAST_PUZZLE
from tests.app import do
from tests.app.player import Player
from tests.support import LOSS, WIN, best_line


def test_the_ball_moves_as_cards_are_cleared_and_a_run_is_one_shot():
    player = Player("deal=2")
    assert player.view.fairway == (0, 0, round(30 / 35, 3))
    player.play(LOSS[:4])
    assert player.view.run == 2
    assert player.view.fairway[:2] == (round(3 / 35, 3), round(1 / 35, 3))
    player.do(do.restart())
    player.play(WIN)
    assert player.view.fairway.ball == 1


def test_one_card_left_is_singular():
    player = Player("deal=2")
    player.play(WIN[:-1])
    assert (player.view.cards_left, player.view.cards_word) == (1, "card left")


@pytest.mark.parametrize(
    ("query", "with_help", "cheer"),
    [
        ("deal=2", False, "perfect"),
        ("deal=2", True, "win"),
        (f"puzzle={LAST_PUZZLE}", False, "win"),
        ("puzzle=1", False, None),
    ],
)
def test_a_win_is_celebrated_in_proportion(query, with_help, cheer):
    player = Player(query)
    if with_help:
        player.session.take_advice()
    player.play_out(best_line)
    assert (player.view.status, player.view.cheer) == ("won", cheer)


def test_a_win_fans_out_its_longest_run_in_order():
    player = Player("deal=2")
    player.play(WIN)
    fanned = sorted((card.i, card.face) for card in player.view.cards if card.place == "arch")
    run = max(WIN.split("d"), key=len)
    played = Game(2, moves=WIN[: WIN.index(run) + len(run)]).position.waste
    assert [face for _, face in fanned] == list(played[-len(run) :])


def test_a_puzzle_shows_one_waste_card_and_no_stock():
    view = Player("puzzle=50").view
    assert [card.place for card in view.cards].count("waste") == 1
    assert (view.is_puzzle, view.labels_piles) == (True, False)


def test_the_opening_instruction_stops_after_three_wins():
    player = Player("deal=2")
    for _ in range(3):
        assert "on this" in player.talk
        player.play_out(best_line)
        player.do(do.new_deal())
    assert "on this" not in player.talk


def king_showing(rules):
    """Return a player who has an Ace on the waste, and the move that offers it a King."""
    for deal in range(1, 500):
        position = Game(deal).position
        ranks = [column[-1].rank for column in position.columns]
        if position.top.rank == 1 and 13 in ranks:
            return Player(f"deal={deal}&rules={rules}"), str(ranks.index(13) + 1)
    raise AssertionError


def test_refusing_a_king_on_an_ace_mentions_putt_putt_once():
    player, move = king_showing("standard")
    player.play(move)
    assert "Putt Putt rules allow it" in player.talk
    player = player.reloaded()
    player.play(move)
    assert player.talk.startswith("Only a 2 goes on an Ace, not a King.")
    assert "Putt Putt" not in player.talk


def test_under_dead_king_nothing_is_promised_for_a_king():
    deal = next(deal for deal in range(1, 500) if Game(deal).position.top.rank == 13)
    talk = Player(f"deal={deal}&rules=dead-king").talk
    assert talk.startswith("No card fits on this King. Tap the stock to draw another.")
