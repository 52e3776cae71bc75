"""Every screen agrees about the streak, and says so while it needs a deal."""

import re

import pytest

from golf_core import Level, RuleSet
from tests.app import do
from tests.app.player import Player, buttons_in
from tests.app.said import ANY, said
from tests.app.support import december, mentions_the_streak, on
from tests.support import LOSS, WIN, Clock, best_line
from web.app.dialogs import daily as daily_dialog
from web.app.dialogs import next_steps
from web.app.text import daily, labels
from web.app.text.phrase import details
from web.app.text.values import show
from web.app.widgets import days

NEEDS_TODAY = daily._NEEDS_TODAY(1)


@pytest.fixture
def storage():
    """A streak of one day, which is the 24th."""
    player = on(24, query="daily=2026-12-24&level=easy")
    player.skip_to_end()
    return player.storage


def day_styles(player):
    """The style of each day of December, by its number."""
    cells = re.findall(r'class="day ([^"]*)"[^>]*aria-label="([^"]*)"', player.markup)
    return {
        day: style
        for style, name in cells
        for day in range(1, 32)
        if re.search(rf"(?<!\d){said(december(day))}", name)
    }


@pytest.mark.parametrize(
    "query",
    [
        *("deal=2", "course=1", "puzzle=1", "daily=2026-12-20", "daily=2026-12-28"),
        *(f"deal=2&rival-moves={WIN}", f"deal=2&reply-to={LOSS}&rival-moves={WIN}"),
    ],
    ids=lambda query: query[:16],
)
def test_every_ending_offers_the_deal_that_the_streak_needs(storage, query):
    if "reply-to" in query:
        on(25, storage, "deal=2").play(LOSS)
    player = on(25, storage, query)
    player.skip_to_end()
    assert (NEEDS_TODAY in player.standing, NEEDS_TODAY in player.heard) == (True, True)
    assert len(list(buttons_in(player.markup))) <= 3
    assert player.view.menu_mark
    player.press(daily.TODAYS_DEAL())
    player.skip_to_end()
    assert (player.session.streak.length, player.view.menu_mark) == (2, None)


def test_so_does_the_end_of_a_round(storage):
    player = on(25, storage, "course=1")
    for _ in range(9):
        player.do(do.next_hole())
    assert NEEDS_TODAY in player.panel
    player.press(daily.TODAYS_DEAL())
    assert player.view.title == daily.TODAYS_DEAL()


def test_a_frame_keeps_to_its_hosts_game(storage):
    frame = on(25, storage, "embed=1&deal=2")
    frame.play(LOSS)
    assert (mentions_the_streak(frame), frame.view.menu_mark) == (False, None)


def test_yesterdays_deal_that_is_lost_in_the_morning_offers_todays():
    player = on(24, query="daily=2026-12-24&level=medium")
    player.play("d")
    player = on(25, player.storage)
    player.skip_to_end()
    assert NEEDS_TODAY in player.heard
    player.press(daily.TODAYS_DEAL())
    assert (player.view.title, player.view.subtitle) == (daily.TODAYS_DEAL(), said(Level.MEDIUM))


@pytest.mark.parametrize(
    ("query", "onward"),
    [("puzzle=1", next_steps._NEXT_PUZZLE()), ("course=1", next_steps._NEXT_HOLE())],
)
def test_coming_back_to_a_solved_puzzle_or_a_round_offers_todays_deal(query, onward):
    player = on(24, query=query)
    player.skip_to_end(best_line)
    assert on(25, player.storage).talk.endswith(said(daily.IS_READY, daily.TODAYS_DEAL, onward))


def test_the_offer_goes_on_with_a_deal_that_was_begun(storage):
    on(25, storage, "daily=2026-12-25&level=hard&rules=putt-putt").play("d")
    player = on(25, storage, "deal=2")
    player.play(LOSS)
    player.press(daily.TODAYS_DEAL())
    assert (player.view.subtitle, player.view.moves) == (
        details(said(Level.HARD), said(RuleSet.PUTT_PUTT)),
        "d",
    )


def test_just_after_midnight_the_calendar_says_that_a_begun_deal_still_counts(storage):
    player = Player("daily=2026-12-25&level=easy", storage, clock=Clock("2026-12-25T23:58"))
    player.play("d")
    player.clock.now = Clock("2026-12-26T00:02").now
    player.do(do.open_heading())
    assert said(december(25), Level.EASY, daily.STARTED, labels.GO_ON) in player.panel
    assert daily_dialog._CAN_COUNT in player.panel
    assert days._STARTED(day=december(25)) in player.markup
    player.do(do.choose_day(""))
    player.press(said(Level.EASY))
    player.skip_to_end()
    assert daily._NEEDS_YESTERDAY(1) in player.heard
    player.press(daily.YESTERDAYS_DEAL())
    player.skip_to_end()
    assert player.session.streak.length == 3


def test_days_that_counted_look_different_from_days_played_late(storage):
    for day, line in ((21, best_line), (22, lambda _: "d" * 16)):
        player = on(25, storage, f"daily=2026-12-{day}&level=easy")
        player.skip_to_end(line)
        player.skip_to_end()
    player.open("daily")
    styles = day_styles(player)
    assert (styles[21], styles[22], "late" in styles[24]) == ("won late", "lost late", False)
    player.press(days._PLAYED_LATE(day=december(22), result=ANY))
    assert daily_dialog._TOO_LATE in player.panel


@pytest.mark.parametrize(("first", "week"), [(7, (6, 0)), (6, (5, 6)), (1, (0, 1)), (0, (0, 1))])
def test_the_week_starts_on_the_visitors_own_day(first, week):
    player = Player(first_weekday=first)
    player.open("daily")
    month = show(december(1), "month")
    assert said(month, *(days.WEEKDAYS[day] for day in week)) in player.panel
    assert player.markup.count("<span></span>") == (2 - (first or 1)) % 7  # The 1st is a Tuesday.


def test_a_return_to_a_finished_deal_says_once_what_the_streak_needs():
    player = on(24, query="daily=2026-12-24&level=easy")
    player.skip_to_end(best_line)
    player = on(25, player.storage)
    assert (daily._NEEDS_TODAY(1) in player.talk, player.standing) == (True, "")
