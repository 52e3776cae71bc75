"""The caddie's hints, the solver's line and the review, as the page offers them."""

import pytest

from golf_core import Game
from golf_core.game.rules import ALL_RULES
from golf_core.search.solver import best_score
from golf_core.text import parse_card
from tests.app import do
from tests.app.player import Player, text_of
from tests.app.said import said
from tests.support import LOSS, WIN, results
from web.app.model.advice import Hint
from web.app.text import advice, runs, speech, table
from web.app.text.values import show


def test_a_hint_marks_its_run_in_order_and_the_hole_as_assisted():
    player = Player("deal=2")
    player.play("3d2d")
    assert not player.session.standing.is_assisted
    player.do(do.ask_hint())
    run = player.app.screen.advice.run
    marked = sorted((card.order, card.face) for card in player.view.cards if card.mark == "hint")
    assert [face for _, face in marked] == list(Game(2, moves="3d2d" + run).position.waste[5:])
    assert speech._PLAY(rank=marked[0][1].rank, column=run[0]) in player.heard
    assert player.session.standing.is_assisted


def test_a_hint_stays_while_it_is_followed():
    player = Player("deal=2&moves=3d2d")
    player.app.show_advice(Hint("644"))
    player.play("6")
    run = [show(parse_card("8H"), "sign"), "7"]
    assert player.talk.startswith(said(advice._PLAY_THEN_DRAW(run=run), advice._OUTS(9, stock=14)))
    player.play("44")
    assert player.talk.startswith(said(advice._DRAW_ANYWAY, advice._OUTS(9, stock=14)))
    player.play("1")
    assert (player.talk, player.app.screen.advice) == (runs.IN_A_ROW(4), None)


def test_copying_the_board_out_is_advice():
    player = Player("deal=2")
    player.open("board")
    player.do(do.copy_board())
    assert player.session.standing.is_assisted


@pytest.mark.parametrize("asking", [do.ask_hint(), do.ask_best_line(), do.ask_outlook()])
def test_a_move_cancels_advice_and_it_leaves_no_mark(asking):
    player = Player("deal=2")
    player.start(asking)
    player.play("3")
    assert (player.talk, player.session.standing.is_assisted) == ("", False)
    assert not any(card.mark for card in player.view.cards)


@pytest.mark.parametrize("rules", ALL_RULES, ids=str)
@pytest.mark.parametrize("deal", [1, 4, 10, 971])
def test_following_the_best_line_reaches_the_best_score(deal, rules):
    player = Player(f"deal={deal}&rules={rules.rule_set}&must-play={rules.must_play:d}")
    player.do(do.ask_best_line())
    while player.view.status == "playing":
        step = (
            advice._LINE_DRAWS if player.app.screen.advice.moves[0] == "d" else advice._LINE_PLAYS
        )
        assert player.talk.startswith(step)
        assert step in player.heard
        player.press(table.STEP())
    (record,) = results(player.session)
    assert (record.score, record.assisted) == (best_score(Game(deal, rules).position), True)


def test_leaving_the_line_hides_it_and_a_dialog_pauses_it():
    player = Player("deal=2")
    player.do(do.ask_best_line())
    player.press(advice.PLAY_OUT())
    player.play("1")
    assert advice.PAUSE() in player.talk
    player.open("more")
    assert advice.PLAY_OUT() in player.talk
    player.do(do.close())
    player.play(next(m for m in "3d" if m != player.app.screen.advice.moves[0]))
    assert player.app.screen.advice is None


def test_take_me_back_goes_to_the_last_position_that_can_be_won():
    player = Player("deal=2")
    player.play(WIN[:4])
    player.do(do.ask_outlook())
    assert player.talk == said(advice._CAN_WIN, advice.BEST_LINE)
    player.do(do.restart())
    player.play(LOSS[:30])
    player.do(do.ask_outlook())
    assert player.talk.startswith(advice._CANNOT_WIN)
    player.press(advice.TAKE_ME_BACK())
    game = player.session.game
    assert best_score(game.position) <= 0 < best_score(game.positions[len(game.moves) + 1])


def test_take_me_back_takes_back_one_move_where_one_will_do():
    moves = "132d55464d1d1dd12dd422d765d41d5d7367636d472d7"
    player = Player("deal=1147902")
    player.play(moves)
    player.do(do.ask_outlook())
    player.press(advice.TAKE_ME_BACK())
    assert (player.view.moves, best_score(player.session.game.position) <= 0) == (moves[:-1], True)


@pytest.mark.parametrize("query", ["level=easy", "level=tricky", "tour=6&course=1"])
def test_hints_follow_the_habits_that_the_level_rewards_and_the_review_agrees(query):
    player, reasons = Player(query), []
    player.do(do.close())
    while player.view.status == "playing":
        player.do(do.ask_hint())
        reasons.append(player.app.screen.advice.reason)
        player.play(player.app.screen.advice.marked[0])
    assert (player.view.status, any(reasons)) == ("won", True)
    player.open("review")
    assert player.app.screen.findings.lessons == []


def test_stronger_help_follows_on_from_a_hint():
    player = Player("deal=2")
    player.play(WIN[:-9])
    player.open("more")
    assert advice.CAN_I_WIN not in player.panel
    player.do(do.ask_hint())
    player.press(advice.CAN_I_WIN())
    player.press(advice.BEST_LINE())
    assert player.talk == said(
        advice._LINE_PLAYS(card=parse_card("4C")), table.STEP, advice.PLAY_OUT, advice.HIDE
    )


def test_the_card_counter_is_exact():
    player = Player("deal=1")
    assert player.view.counter == ""
    player.choose(card_counter=True)
    assert text_of(player.view.counter) == said(
        "A 0 2 2 3 1 4 0 5 0 6 4 7 1 8 4 9 1 10 1 J 1 Q 1 K 0",
        table._DRAW_CHANCE(outs=13, stock=16),
    )


def test_the_card_counter_gives_no_odds_once_the_game_is_won():
    player = Player("deal=2")
    player.choose(card_counter=True)
    player.play(WIN)
    assert (
        player.view["#stock-left text"],
        table._DRAW_CHANCE in text_of(player.view.counter),
    ) == (
        5,
        False,
    )
