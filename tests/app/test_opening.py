"""The guided opening, and taking over what the page showed before Python started."""

import json

import pytest

from golf_core import Game, graded_deals
from golf_core.deals.opening import OPENING_DEAL, OPENING_MOVES
from golf_core.dice import Dice
from golf_core.simulated.players import NOVICE
from golf_core.simulated.simulation import Simulation
from tests.app import do
from tests.app.player import Player
from tests.app.said import said
from tests.app.support import GUIDED, marked
from tests.support import LOSS, best_line, results
from web.app.dialogs import help as help_dialog
from web.app.dialogs import review as review_dialog
from web.app.model.visit import BeforePython
from web.app.text import guide, runs, table
from web.app.text.guide import LINES


def test_the_deal_is_an_easy_one_that_a_novice_often_wins():
    assert OPENING_DEAL in graded_deals("easy")
    assert Simulation(Game(OPENING_DEAL).position, NOVICE).wins(200, Dice(7)) >= 90


def test_a_first_win_after_the_opening_counts_and_is_not_assisted():
    player = Player(early=BeforePython(OPENING_MOVES, is_guided=True))
    player.play(best_line(player.session.game.position))
    (record,) = results(player.session)
    assert (record.won, record.assisted, record.level) == (True, False, "easy")


@pytest.mark.parametrize(
    ("leaving", "talk"), [(do.play("d"), LINES[-1]()), (do.dismiss(), runs.IN_A_ROW(3))]
)
def test_any_legal_move_works_and_ends_the_guide_as_skip_does(leaving, talk):
    player = Player(early=BeforePython(OPENING_MOVES[:3], is_guided=True))
    player.play("7")  # It does not fit.
    assert len(marked(player)) == 1
    player.do(leaving)
    assert (marked(player), player.view.moves[:3], player.talk) == ([], OPENING_MOVES[:3], talk)


def test_the_guide_goes_on_after_an_undo_or_a_reload():
    player = Player(early=BeforePython(OPENING_MOVES[:2], is_guided=True))
    player.do(do.undo())
    assert player.talk == said(LINES[1], guide.SKIP)
    player.do(do.redo())
    player = player.reloaded()
    assert (player.talk, len(marked(player))) == (said(LINES[2], guide.SKIP), 1)
    player.play("d")
    player.do(do.undo())
    assert player.talk == said(LINES[2], guide.SKIP)


@pytest.mark.parametrize("is_skipped", [True, False], ids=["skipped", "finished"])
def test_a_guide_that_has_ended_stays_away(is_skipped):
    player = Player(early=BeforePython(OPENING_MOVES[:2], is_guided=True))
    if is_skipped:
        player.press(guide.SKIP())
    else:
        player.play(OPENING_MOVES[2:])
    player.do(do.undo())
    assert (marked(player), marked(player.reloaded())) == ([], [])


def test_the_rule_is_heard_first():
    assert Player(early=GUIDED).heard.startswith(LINES[0])


def test_how_to_play_starts_it_again_as_practice_and_the_hole_waits():
    player = Player("deal=2")
    player.play("3")
    player.open("help")
    player.press(help_dialog._START())
    assert (player.view.deal, player.talk) == (
        str(OPENING_DEAL),
        said(LINES[0], guide.SKIP, table.BACK_TO_HOLE),
    )
    player.play(best_line(player.session.game.position))
    assert (results(player.session), len(player.session.waiting())) == ([], 1)
    player.press(table.BACK_TO_HOLE())
    assert (player.view.deal, player.view.moves) == ("2", "3")


def test_a_link_outranks_an_opening_that_the_boot_script_began():
    assert Player("deal=2", early=GUIDED).view.deal == "2"


def test_the_picture_has_no_stock_face():
    player = Player("deal=2")
    text = json.dumps(player.view.picture.plain())
    position = player.session.game.position
    assert [card for card in position.stock if f'"{card}"' in text or said(card) in text] == []
    assert f'"{position.top}"' in text


def test_no_picture_is_kept_of_a_frame_or_a_lesson():
    assert not Player("deal=2", framed=True).view.is_saved
    player = Player("deal=2")
    player.play(LOSS)
    player.open("review")
    assert player.view.is_saved
    player.press(review_dialog._TRY_IT())
    assert not player.view.is_saved
