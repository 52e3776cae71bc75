"""What Share sends, and how many taps that takes."""

import pytest

from tests.app import do
from tests.app.player import SITE, Player, regular
from tests.app.said import said
from tests.support import BOARD_LINK, LOSS, WIN
from web.app.dialogs import more, share
from web.app.model.effects import ShareText
from web.app.text import sharing, terms


@pytest.mark.parametrize("name", ["Sam", ""])
def test_the_name_is_asked_for_once_and_after_that_one_tap_sends(name):
    player = regular("deal=2")
    player.play(WIN)
    player.press(sharing.SHARE())
    assert player.sent == []
    player.fill(name=name)
    player.press(sharing.SHARE())
    player.do(do.close())
    again = player.reloaded()
    again.press(sharing.SHARE())
    assert again.sent == player.sent
    assert ("&rival=Sam&" in again.sent[0]) == bool(name)


def test_what_was_sent_stays_on_show_and_can_be_copied():
    player = Player("deal=2")
    player.do(do.share_game())
    (text,) = player.sent  # No name is needed for cards that have no result.
    assert " ".join(text.split()) in player.panel
    player.press(share._COPY)
    assert player.effects == [ShareText(text, prefer_sheet=False)]
    for is_copied in (True, False):
        player.do(do.report_copy(is_copied))
        assert player.view.dialog.is_problem != is_copied


@pytest.mark.parametrize("moves", ["", WIN], ids=["invitation", "result"])
def test_the_title_of_an_entered_board_says_that_the_cards_are_ones_own(moves):
    player = Player(BOARD_LINK)
    player.play(moves)
    title = sharing._TITLE(game=sharing._GOLF_SOLITAIRE(), cards=terms.BOARD())
    assert player.share().splitlines()[0] == title


@pytest.mark.parametrize(
    ("query", "moves", "label", "link"),
    [
        ("deal=2", WIN, more._SHARE_REPLAY(), f"deal=2&rules=standard&moves={WIN}&replay=1"),
        ("deal=2", "3d", more._SHARE_POSITION(), "deal=2&rules=standard&moves=3d"),
    ],
)
def test_replays_and_positions_are_under_more(query, moves, label, link):
    player = Player(query)
    player.play(moves)
    player.open("more")
    player.press(label)
    assert player.sent[0].splitlines()[2:] == [f"{SITE}?{link}"]


def test_a_win_at_a_second_try_says_that_it_had_help_and_challenges_with_the_first():
    player = Player("deal=2")
    player.play(LOSS)
    player.do(do.restart())
    player.play(WIN)
    text = player.share()
    assert said(sharing._CLEARED, sharing._HAD_HELP) in text
    assert text.endswith(LOSS)
