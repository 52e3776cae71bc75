"""What the screen shows is said, without ambiguity."""

from golf_core import Level
from tests.app import do
from tests.app.player import Player
from tests.app.said import ANY, Text, said
from tests.app.support import deal_name
from tests.support import LOSS, WIN
from web.app.dialogs import next_steps
from web.app.dialogs import review as review_dialog
from web.app.model.effects import Announce
from web.app.text import advice, ending, goal, review, speech, table


def test_an_arrival_says_the_goal_the_keys_and_what_was_set_aside():
    player = Player("deal=2")
    assert (goal._GOAL in player.heard, speech.KEYS in player.heard) == (True, True)
    player.play("3")
    player.do(do.new_deal())
    arrived = speech.ARRIVED(hole=Level.EASY, details=deal_name(ANY))
    assert player.heard.startswith(said(speech.SET_ASIDE(hole=deal_name(2)), arrived))
    assert player.heard.endswith(speech.BUTTONS(labels=[table.BACK_TO_HOLE]))


def test_an_ending_is_said_whole_and_can_be_asked_for_again():
    player = Player("deal=2")
    player.session.take_advice()
    player.play(LOSS)
    result = said(ending._NO_MORE_MOVES, ending._BEAT_PAR)
    decided = ending._KEPT_FROM_CLEARING(number=7)
    buttons = speech.BUTTONS(labels=[next_steps._NEXT_DEAL, review.TRY_THAT_MOVE, review.REVIEW])
    *earlier, last = (each.text for each in player.effects if isinstance(each, Announce))
    assert last == said(result, decided, ending._ASSISTED, buttons)
    assert not any(speech.BUTTONS in Text(each) or result in each for each in earlier)
    player.do(do.read_standing())
    assert player.heard.startswith(said(result, decided, ending._ASSISTED))


def test_an_ending_that_is_found_behind_a_dialog_is_said_when_the_dialog_closes():
    player = Player("deal=2")
    player.play(LOSS[:-1])
    player.start(do.play(LOSS[-1]))
    player.open("menu")
    assert not player.heard
    player.do(do.close())
    assert ending._KEPT_FROM_CLEARING(number=7) in player.heard
    assert speech.BUTTONS in player.heard


def test_after_a_dialog_only_the_last_of_another_tabs_moves_is_said():
    player = Player("deal=2")
    player.play("3")
    other = player.reloaded()
    player.open("menu")
    for move in "dd":
        other.play(move)
        player.do(do.catch_up())
    player.do(do.close())
    assert player.heard == said(speech.MOVED_ELSEWHERE, speech.summary(other.session.game))


def test_quiet_words_are_said_once_when_they_appear():
    player = Player(f"deal=2&moves={WIN}&replay=1")
    player.do(do.step())
    assert player.heard.endswith(table.REPLAY_PROGRESS(46, made=1))
    player.do(do.read_column("1"))
    assert table.REPLAY_PROGRESS not in player.heard


def test_a_lesson_says_its_name_and_each_card_of_its_answer():
    player = Player("deal=2")
    player.play(LOSS)
    player.open("review")
    player.press(review_dialog._TRY_IT())
    assert player.heard.startswith(review.LESSON_OF(number=1, last=ANY))
    retry = player.app.screen.advice
    run = retry.lesson.better or "d"
    for made, move in enumerate(run, 1):
        player.play(move)
        assert retry.start.position.after(run[:made]).top in player.heard
        assert (review.YES in player.heard) == (made == 1)


def test_the_best_line_says_a_cards_column_straight_after_it():
    player = Player("deal=2")
    player.do(do.ask_best_line())
    card = player.session.game.position.after(WIN[0]).top
    assert said(advice._LINE_PLAYS(card=card), speech._IN_COLUMN(column=WIN[0])) in player.heard


def test_a_step_through_a_game_says_the_move_that_was_made():
    player = Player("deal=2")
    player.play(LOSS)
    player.open("review")
    player.do(do.walk_to(1))
    player.do(do.redo())
    assert player.heard.startswith(speech._DREW)
