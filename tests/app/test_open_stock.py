"""Playing with the stock face up."""

import pytest

from golf_core import Game, Level, best_score
from golf_core.advice import wordings
from golf_core.session import RuleChange
from tests.app import do
from tests.app.player import Player, text_of
from tests.app.said import said
from tests.app.support import (
    answer,
    both_scored,
    challenge_with,
    deal_name,
    played,
    sent,
    turn,
    visit,
)
from tests.coached import review
from tests.support import LOSS, WIN, best_line, records, results, statistics
from web.app.dialogs import rules as rules_dialog
from web.app.dialogs import statistics as statistics_dialog
from web.app.text import advice, challenge, ending, labels, speech
from web.app.text.phrase import details
from web.app.text.values import percent


def test_the_stock_can_be_seen_and_heard_in_order():
    player, stock = Player("deal=2&open=1"), Game(2).position.stock
    shown = text_of(player.view.counter).replace("10", "T").split()[:32:2]
    assert shown == [card.rank.letter for card in stock]
    ranks = [card.rank for card in stock]
    assert player.view["#pile-d aria-label"] == speech._OPEN_STOCK(16, ranks=ranks)
    player.play("d")
    assert speech._COMING in player.heard
    assert player.view["#pile-d aria-label"] == speech._OPEN_STOCK(15, ranks=ranks[1:])
    assert Player("deal=2").view["#pile-d aria-label"] == speech._STOCK(16)


def test_following_its_hints_reaches_the_best_score():
    player = Player("deal=2&open=1")
    while not player.session.game.position.is_over:
        if not player.app.screen.advice:
            player.do(do.ask_hint())
        assert wordings.CAN_WIN.advice in player.talk or advice._CLEARS in player.talk
        player.play(player.app.screen.advice.marked[0])
    assert player.session.game.position.score == -5


def test_its_review_finds_the_costliest_moves():
    player = Player("deal=2&open=1")
    player.play(LOSS)
    player.open("review")
    positions, decisions = Game(2, moves=LOSS).positions, player.app.screen.findings.decisions
    best = list(map(best_score, positions))
    costly = [n for n in range(len(LOSS)) if best[n] < best[n + 1]]
    every = review(Game(2, "standard+open", LOSS), "any")
    assert (sorted(each.move_index for each in every), every[:3]) == (costly, decisions)
    assert best[every[0].move_index] <= 0 < best[every[0].move_index + 1]


def test_results_say_so_have_their_own_row_and_stay_out_of_the_handicap():
    player = Player()
    assert rules_dialog._RULE_CHANGES[RuleChange.STOCK_TURNS_UP] in turn(player, True)
    for _ in range(5):
        player.skip_to_end(best_line)
        assert labels.OPEN_STOCK() in player.view.subtitle
        player = player.reloaded()
        player.do(do.new_deal())
    assert [(each.is_open, each.assisted) for each in results(player.session)] == [
        (True, False)
    ] * 5
    player.open("statistics")
    assert said(statistics_dialog._AT_PAR, labels.OPEN_STOCK, 5, percent(1)) in player.panel
    assert said(Level.EASY, 5) not in player.panel
    assert statistics(player.session).handicap.games == 0


@pytest.mark.parametrize(
    ("query", "moves"),
    [("deal=2", "3"), ("course=1", ""), (f"deal=2&rival-moves={WIN}", "")],
    ids=["begun", "round", "challenge"],
)
def test_turning_it_up_later_is_not_help_but_makes_a_try_with_an_open_stock(query, moves):
    player = Player(query)
    player.play(moves)
    assert rules_dialog._RULE_CHANGES[RuleChange.STOCK_TURNS_UP] in turn(player, True)
    assert player.view.moves == moves
    player.skip_to_end()
    assert labels.OPEN_STOCK() in player.view.subtitle
    assert [(each.is_open, each.assisted) for each in results(player.session)] == [(True, False)]
    assert statistics(player.session).handicap.games == 0


def test_against_a_friend_who_could_not_see_it_an_open_stock_is_shown_as_help():
    friend = Player(f"deal=2&rival-moves={LOSS}")
    turn(friend, True)
    friend.play(WIN)
    assert both_scored(-5, 4, helped=(True, False)) in friend.talk
    assert "rival-assisted=1" in sent(friend, challenge.SEND_BACK())


@pytest.mark.parametrize("is_on_table", [True, False])
def test_a_friends_open_stock_is_named_beside_a_finish_without_one(is_on_table):
    player = played("deal=2", LOSS)
    if not is_on_table:
        player.do(do.new_deal())
    shown = visit(player, f"deal=2&open=1&rival-moves={WIN}")
    assert both_scored(4, -5) in shown.talk
    assert shown.standing == ending._ONLY_THEIR_STOCK()


def test_turning_it_down_counts_as_help():
    player = Player("deal=2&open=1")
    player.session.choose("rules", "standard+open")
    assert rules_dialog._RULE_CHANGES[RuleChange.STOCK_TURNS_DOWN] in turn(player, False)
    player.skip_to_end()
    assert [(each.is_open, each.assisted) for each in results(player.session)] == [(False, True)]


def test_a_look_at_a_daily_deals_stock_is_remembered():
    player = Player("daily=2026-12-25&level=easy&open=1")
    hole_id = player.session.hole.id
    player.do(do.new_deal())
    player.do(do.give_up(hole_id))
    player.do(do.play_daily(Level.EASY))
    assert (player.session.game.rules.open_stock, player.session.standing.is_assisted) == (
        False,
        True,
    )


def test_a_second_try_with_it_open_leaves_the_first_result_in_the_handicap():
    player = Player("deal=2")
    player.play(LOSS)
    player.do(do.restart())
    turn(player, True)
    player.play(WIN)
    (record,) = records(player.session)
    assert (record.best.score, record.best.is_open) == (-5, True)
    assert (record.clean.score, record.clean.is_open) == (4, False)
    assert statistics(player.session).handicap.games == 1


def test_links_challenges_and_rounds_carry_it_and_a_link_does_not_change_the_setting():
    sender = Player("deal=2&open=1")
    sender.play(LOSS)
    friend, reply = answer(challenge_with(sender), WIN)
    assert both_scored(-5, 4) in friend.talk
    assert (friend.view.subtitle, friend.standing) == (
        details(deal_name(2), labels.OPEN_STOCK()),
        challenge.LOWER_WINS(),
    )
    assert Player(reply).view.subtitle == details(deal_name(2), labels.OPEN_STOCK())
    friend.do(do.new_deal())
    assert not friend.session.game.rules.open_stock
    player = Player("course=1&open=1")
    player.do(do.next_hole())
    assert (player.session.game.rules.open_stock, player.share()[-7:]) == (True, "&open=1")


def test_a_host_asks_for_it_and_is_told_and_a_contest_does_not_offer_it():
    frame = Player("embed=1&advice=0", framed=True)
    frame.open("difficulty")
    assert labels.OPEN_STOCK not in frame.panel
    frame.open("rules")
    assert labels.OPEN_STOCK not in frame.panel
    told = [
        frame.send({"type": "golf:new", **extra})[0]["open"]
        for extra in ({"open": True}, {"deal": 5}, {"open": False})
    ]
    assert told == [True, True, False]


def test_in_a_round_it_is_turned_for_one_hole_and_says_so():
    player = Player("course=1&open=1")
    assert rules_dialog._THIS_HOLE_ONLY in turn(player, False)
    player.do(do.next_hole())
    assert player.session.game.rules.open_stock
