"""A round's scorecard, and the lists of unfinished and finished games."""

import pytest

from golf_core import Level, Rules
from golf_core.session.kinds import DAILY_TITLE
from tests.app import do
from tests.app.player import Player
from tests.app.said import ANY, said
from tests.app.support import december
from tests.support import best_line, results
from web.app.dialogs import more, past, scorecard
from web.app.dialogs import statistics as statistics_dialog
from web.app.dialogs.keys import command_for_key
from web.app.text import labels, sharing
from web.app.text.phrase import details
from web.app.widgets import scorecard as card_table


def at_last_hole(query="course=1&level=easy"):
    player = Player(query)
    while player.session.hole.kind.number < player.session.round.length:
        player.do(do.next_hole())
    return player


def test_leaving_a_hole_asks_first_and_the_card_marks_it():
    player = Player("course=1")
    player.open("scorecard")
    player.press(scorecard._LEAVE_HOLE())
    assert scorecard._ASK_LEAVE(35) in player.panel
    player.press(scorecard._STAY)
    assert (player.view.dialog, results(player.session)) == (None, [])
    player.open("scorecard")
    player.press(scorecard._LEAVE_HOLE())
    player.press(scorecard._LEAVE_IT)
    player.open("scorecard")
    assert said(labels.SCORE, "35 † 35") in player.panel
    assert card_table._ABOUT_MARKS["†"](mark="†") in player.panel


def test_a_round_that_is_given_up_on_its_last_hole_is_not_complete():
    player = at_last_hole()
    player.play("d")
    round_, hole_id = player.session.round, player.session.hole.id
    player.do(do.new_deal())
    player.do(do.give_up(hole_id))
    player.open("statistics")
    assert (past._ROUNDS in player.panel, statistics_dialog._BEST_ROUND in player.panel) == (
        False,
        False,
    )
    assert (len(results(player.session)), player.session.history.scorecard(round_).is_complete) == (
        9,
        False,
    )


def test_an_18_hole_card_shows_its_total():
    player = at_last_hole("course=1&holes=18")
    player.do(do.next_hole())
    assert said(labels.HOLES, "18/18", card_table.TOTAL, 18 * 35, scorecard._TO_PAR) in player.panel


@pytest.mark.parametrize("query", ["course=1", "tour=3"])
def test_a_round_offers_no_new_deal_and_its_key_only_goes_on_from_a_finished_hole(query):
    player = at_last_hole(query)
    before = player.app.place
    player.do(command_for_key("n"))
    assert (player.view["#new hidden"], player.app.place) == (True, before)
    player.skip_to_end(best_line)
    assert player.view["#new hidden"]
    player.do(command_for_key("n"))
    assert (sharing.SHARE() in player.panel, player.session.round) == (True, None)
    assert not player.view["#new hidden"]


def test_unfinished_daily_deals_show_their_levels():
    player = Player()
    for level in (Level.EASY, Level.HARD):
        player.do(do.play_daily(level))
        player.play("d")
    player.do(do.new_deal())
    player.open("more")
    title, hard = (
        DAILY_TITLE(day=december(25)),
        details(said(Level.HARD), said(Rules()), more._CARDS_LEFT(35)),
    )
    assert said(title, hard, labels.GO_ON, title, details(said(Level.EASY), ANY)) in player.panel
