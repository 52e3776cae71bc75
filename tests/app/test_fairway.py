"""The fairway, the celebration of a win, and what the table stops saying."""

import re

import pytest

from golf_core import Game, Rank, problems
from golf_core.deals.tour import TOUR
from tests.app import do
from tests.app.player import Player
from tests.support import WIN, best_line, hasty_line
from web.app.text import challenge, rival, table, tour


def test_the_ball_moves_as_cards_are_cleared_and_each_run_leaves_one_trace():
    player = Player("deal=2")
    assert (player.view["#ball --at"], player.view["#par-peg --at"]) == (0, round(30 / 35, 3))
    player.play("3d22")
    shown = player.view
    assert (shown["#ball --from"], shown["#ball --at"]) == (round(1 / 35, 3), round(3 / 35, 3))
    assert (shown["#traces d"], shown["#shot d"]) == ("M0 0q10-26 20 0", "M20 0q20-44 40 0")
    player.do(do.restart())
    player.play(WIN)
    shown, runs = player.view, [len(run) for run in WIN.split("d") if run]
    arcs = [(int(x) // 20, int(y)) for y, x in re.findall(r"q\d+-(\d+) (\d+)", shown["#traces d"])]
    assert ([cards for cards, _ in arcs], shown["#ball --at"], "q" in shown["#shot d"]) == (
        runs,
        1,
        False,
    )
    assert sorted(set(arcs)) == [(1, 26), (3, 62), (4, 78), (12, 188)]


@pytest.mark.parametrize("query", ["tour=3", f"deal=2&rival-moves={WIN}"])
def test_the_rivals_ball_moves_only_when_the_player_ends_a_run_and_is_announced(query):
    player = Player(query)
    player.do(do.close())
    name, theirs = challenge._UNNAMED(), WIN
    if player.session.round:
        name, theirs = tour.COMPUTER(), TOUR[2].opponents_game(player.session.game.deal).moves
    runs, cleared = [len(run) for run in theirs.split("d")], 0
    for move in hasty_line(player.session.game.position):
        assert player.view["#rival --at"] == round(cleared / 35, 3)
        player.play(move)
        if move == "d" and player.view.status == "playing":
            cleared += runs.pop(0) if runs else 0
            standing = rival._HAS_LEFT if cleared < 35 else rival._HAS_CLEARED
            assert standing(35 - cleared, rival=name) in player.heard
        elif player.view.status == "playing":
            assert name not in player.heard
    shown = player.view
    assert (shown["#rival-name text"], shown["#rival --at"]) == (
        name,
        round((cleared + sum(runs)) / 35, 3),
    )
    assert (name if player.session.round else challenge._YOUR_FRIEND) in player.heard
    player.do(do.restart())
    player.do(do.read_standing())
    assert (player.view["#rival --at"], rival._HAS_LEFT(35, rival=name) in player.heard) == (
        0,
        True,
    )


def test_the_flag_has_the_holes_number_and_the_day_passes_over_a_round():
    player, seen = Player("course=1"), []
    for _ in range(10):
        seen.append((player.view["#flag-number text"], player.view["#sky --hour"]))
        player.do(do.next_hole())
    assert [flag for flag, _ in seen] == [*range(1, 10), ""]
    assert [hour for _, hour in seen] == [0, 0.12, 0.25, 0.38, 0.5, 0.62, 0.75, 0.88, 1, 0.25]


@pytest.mark.parametrize(
    ("query", "with_help", "cheer"),
    [
        ("deal=2", False, "perfect"),
        ("deal=2", True, "win"),
        (f"deal=2&moves={WIN[:-4]}ddddd", True, "last-card"),
        ("puzzle=1", False, "puzzle"),
    ],
)
def test_a_win_is_celebrated_in_proportion(query, with_help, cheer):
    player = Player(query)
    if with_help:
        player.session.take_advice()
    player.play_out(best_line)
    assert (player.view.status, player.view["#felt data-cheer"]) == ("won", cheer)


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
    assert (view["#felt data-puzzle"], view["#felt data-named"]) == (True, False)


def test_the_opening_instruction_stops_after_three_wins():
    def is_instructed():
        instructions = table._NOTHING_PLAYS, table._MANY_FIT, *table._FIRST_MOVES.values()
        return any(each in player.talk for each in instructions)

    player = Player("deal=2")
    for _ in range(3):
        assert is_instructed()
        player.play_out(best_line)
        player.do(do.new_deal())
    assert not is_instructed()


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
    assert table.PUTT_PUTT_ALLOWS in player.talk
    player = player.reloaded()
    player.play(move)
    assert player.talk.startswith(problems.ONE_FITS(low=Rank.TWO, top=Rank.ACE, offered=Rank.KING))
    assert table.PUTT_PUTT_ALLOWS not in player.talk


def test_under_dead_king_nothing_is_promised_for_a_king():
    deal = next(deal for deal in range(1, 500) if Game(deal).position.top.rank == 13)
    talk = Player(f"deal={deal}&rules=dead-king").talk
    assert talk.endswith(table._NOTHING_PLAYS(top=Rank.KING))
