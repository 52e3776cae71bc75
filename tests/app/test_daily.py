"""Coming back on a new day, and the calendar."""

from datetime import date

import pytest

from golf_core import Level, Rules
from golf_core.session.kinds import DAILY_TITLE
from tests.app import do
from tests.app.player import Player, buttons_in, regular
from tests.app.said import ANY, said
from tests.app.support import december, names, on
from tests.benchmarks.keen_player import long_history
from tests.support import LOSS, MemoryStorage, best_line, hasty_line, records, results
from web.app.dialogs import daily as daily_dialog
from web.app.dialogs import next_steps
from web.app.dialogs import statistics as statistics_dialog
from web.app.text import daily, ending, holes, labels, review, sharing, table, terms, tour
from web.app.text.phrase import details
from web.app.widgets import days


def offers(level):
    return said(sharing.SHARE, daily.TODAYS_LEVEL(level=level), tour.THE_TOUR)


def test_a_new_day_offers_todays_deal_and_the_streak_in_one_tap_until_it_is_done():
    player = on(24, query="daily=2026-12-24&level=medium")
    player.skip_to_end()
    assert daily.TODAYS_DEAL not in player.talk
    player = on(25, player.storage)
    assert player.talk.endswith(
        said(daily._NEEDS_TODAY(1), daily.TODAYS_DEAL, next_steps._NEXT_DEAL)
    )
    assert daily._NEEDS_TODAY(1) in player.heard
    player.press(daily.TODAYS_DEAL())
    assert (player.view.title, player.view.subtitle) == (daily.TODAYS_DEAL(), said(Level.MEDIUM))
    player.skip_to_end()
    assert (player.session.streak.length, daily.IS_READY in player.talk) == (2, False)


@pytest.mark.parametrize(
    ("query", "moves", "is_offered"),
    [
        ("", "", True),
        ("deal=2", LOSS, True),
        ("", "d", False),
        ("daily=2026-12-24", "", True),
        ("course=1", "", True),
        ("course=1", "d", False),
    ],
)
def test_only_a_free_table_gets_the_offer(query, moves, is_offered):
    player = on(24, query=query)
    player.play(moves)
    again = on(25, player.storage)
    assert (again.view.moves, daily.TODAYS_DEAL() in again.talk) == (moves, is_offered)


def test_a_hole_that_is_finished_after_midnight_keeps_its_own_ending():
    player = on(24, query="deal=2")
    player.play(LOSS[:-1])
    player = on(25, player.storage)
    player.play(LOSS[-1])
    assert player.talk.endswith(said(next_steps._NEXT_DEAL, review.TRY_THAT_MOVE, review.REVIEW))


def test_a_win_on_todays_deal_leads_to_the_next_level_that_is_not_played():
    player = on(25, regular().storage, "daily=2026-12-25&level=easy")
    player.skip_to_end(best_line)
    assert player.talk.endswith(offers(Level.MEDIUM))
    player.press(daily.TODAYS_LEVEL(level=Level.MEDIUM))
    assert (player.view.title, player.view.subtitle) == (daily.TODAYS_DEAL(), said(Level.MEDIUM))
    assert player.session.settings.level is Level.EASY
    player.skip_to_end(best_line)
    player = on(25, player.storage, "daily=2026-12-25&level=easy")
    player.skip_to_end(best_line)
    assert player.talk.endswith(offers(Level.HARD))


@pytest.mark.parametrize(
    ("query", "line", "offer"),
    [
        ("daily=2026-12-25&level=hard", best_line, offers(Level.EASY)),
        (
            "daily=2026-12-25&level=medium",
            hasty_line,
            said(review.TRY_THAT_MOVE, sharing.SHARE, tour.THE_TOUR),
        ),
        ("daily=2026-12-23&level=medium", best_line, offers(Level.EASY)),
        (
            "daily=2026-12-25&level=easy&embed=1",
            best_line,
            said(sharing.SHARE, next_steps._NEXT_DEAL, review.REVIEW),
        ),
    ],
    ids=["hardest", "lost", "past", "framed"],
)
def test_every_daily_ending_has_a_way_to_play_on(query, line, offer):
    player = on(25, regular().storage, query)
    player.skip_to_end(line)
    assert player.talk.endswith(offer)
    assert (daily.TOMORROW in player.standing) == ("12-25" in query)


def test_after_all_three_comes_another_deal_and_the_next_day_starts_on_easy_again():
    player = on(24, regular().storage, "daily=2026-12-24&level=easy")
    for offer in (daily.TODAYS_LEVEL(level=Level.MEDIUM), daily.TODAYS_LEVEL(level=Level.HARD)):
        player.skip_to_end(best_line)
        player.press(offer)
    player.skip_to_end(best_line)
    assert player.talk.endswith(said(sharing.SHARE, next_steps._NEXT_DEAL, tour.THE_TOUR))
    player = on(25, player.storage)
    player.press(daily.TODAYS_DEAL())
    assert (player.view.title, player.view.subtitle) == (daily.TODAYS_DEAL(), said(Level.EASY))


@pytest.mark.parametrize(
    ("day", "title"), [(23, DAILY_TITLE(day=december(23))), (25, daily.TODAYS_DEAL())]
)
def test_a_daily_deals_heading_leads_to_that_days_other_levels(day, title):
    player = on(25, query=f"daily=2026-12-{day}&level=hard")
    player.do(do.open_heading())
    player.press(said(Level.MEDIUM))
    assert (player.view.title, player.view.subtitle) == (title, said(Level.MEDIUM))


def test_another_go_at_a_finished_daily_deal_is_another_try_with_help():
    player = on(25, query="daily=2026-12-25&level=medium")
    player.play("d" * 16)
    player.skip_to_end()
    player.do(do.new_deal())
    player.do(do.play_daily(Level.MEDIUM))
    assert (player.view.title, player.view.subtitle) == (daily.TODAYS_DEAL(), said(Level.MEDIUM))
    assert table.SEEN_BEFORE() in player.talk
    player.skip_to_end(best_line)
    (record,) = records(player.session)
    assert [(each.won, each.assisted) for each in record.tries] == [(False, False), (True, True)]


def test_only_a_finished_level_offers_another_try():
    player = on(25, query="daily=2026-12-25&level=easy")
    player.skip_to_end()
    player.do(do.open_heading())
    (easy,) = (name for name in names(player) if name.startswith(Level.EASY))
    (medium,) = (name for name in names(player) if name.startswith(Level.MEDIUM))
    assert easy.endswith(ending.TRY_AGAIN)
    assert medium == said(Level.MEDIUM, daily_dialog._NOT_PLAYED, labels.PLAY)


@pytest.mark.parametrize("line", [best_line, hasty_line])
def test_another_try_at_the_deal_on_the_table_starts_it_again_and_keeps_the_result(line):
    player = on(25, query="daily=2026-12-25&level=easy")
    player.skip_to_end(line)
    session, deal = player.session, player.session.game.deal
    before = results(session)
    player.do(do.open_heading())
    player.do(do.play_daily(Level.EASY))
    assert (session.game.deal, len(session.game.moves)) == (deal, 0)
    assert (results(session), session.streak.length) == (before, 1)


def test_a_try_that_is_under_way_is_offered_to_be_continued():
    player = on(25, query="daily=2026-12-25&level=easy")
    player.skip_to_end()
    player.do(do.restart())
    player.play("d")
    player.do(do.open_heading())
    (easy,) = (name for name in names(player) if name.startswith(Level.EASY))
    player.press(said(Level.EASY))
    assert (easy.endswith(labels.GO_ON), len(player.session.game.moves)) == (True, 1)


def test_a_dialog_left_open_overnight_starts_the_new_days_deal():
    player = on(24)
    player.open("daily")
    player.clock.now = player.clock.now.replace(day=25)
    player.press(said(Level.HARD))
    assert player.view.deal == "195765"


def test_the_calendar_shows_each_days_result_and_opens_past_days():
    storage = on(20).storage
    for day, line in ((21, best_line), (22, lambda _: "d" * 16), (24, best_line)):
        player = on(day, storage, f"daily=2026-12-{day}&level=easy")
        player.skip_to_end(line)
        player.skip_to_end()
    player = on(25, storage)
    player.open("daily")
    listed = [
        name for name in names(player) if name.startswith(terms.DATE(day=ANY, month=ANY, year=2026))
    ]
    expected = [
        days._PLAYED(day=december(21), result=holes._WON),
        days._PLAYED(day=december(22), result=holes._CARDS_LEFT(33)),
        days._UNPLAYED(day=december(23)),
        days._PLAYED(day=december(24), result=holes._WON),
        days._UNPLAYED(day=december(25)),
    ]
    assert listed[:7] == listed[-7:]  # The week leads, and the month follows.
    assert listed[-5:] == expected
    assert player.panel.startswith(said(daily._IN_A_ROW(1), daily_dialog._BEST_STREAK(days=2)))
    player.press(daily_dialog._LATER_MONTH())
    player.press(daily_dialog._EARLIER_MONTH())
    player.press(days._UNPLAYED(day=date(2026, 11, 30)))
    player.press(said(Level.MEDIUM))
    assert (player.view.title, player.session.hole.level) == (
        DAILY_TITLE(day=date(2026, 11, 30)),
        Level.MEDIUM,
    )
    player.open("statistics")
    assert said(statistics_dialog._STREAK, 1, statistics_dialog._BEST_STREAK, 2) in player.panel


def test_the_calendar_opens_at_once_and_its_results_follow():
    player = Player("", MemoryStorage(long_history(2000)))
    player.open("daily")
    player.start(do.show_month("2026-10-01"))
    unread = sum(days._UNPLAYED in name for name in names(player))
    player.settle()
    assert sum(days._UNPLAYED in name for name in names(player)) < unread


@pytest.mark.parametrize("news", [do.catch_up(), do.report_hidden(False)])
def test_an_open_calendar_gains_a_result_from_another_tab(news):
    player = on(24)
    player.open("daily")
    on(24, player.storage, "daily=2026-12-23&level=easy").skip_to_end(best_line)
    player.do(news)
    assert days._PLAYED(day=december(23), result=holes._WON) in names(player)


def test_the_calendar_goes_back_no_further_than_dates_do():
    player = on(24, query="daily=0001-01-01")
    player.do(do.open_heading())
    months = dict(buttons_in(player.markup))
    assert (months[daily_dialog._EARLIER_MONTH()], months[daily_dialog._LATER_MONTH()]) == (
        None,
        do.show_month("0001-02-01"),
    )


@pytest.mark.parametrize("level", ["easy", "hard"])
def test_a_shared_daily_gives_a_friend_with_other_rules_the_same_cards(level):
    player = Player(f"daily=2026-12-25&level={level}")
    player.skip_to_end()
    title, *_, link = player.share().splitlines()
    assert title == sharing._TITLE(
        game=sharing._GOLF_SOLITAIRE,
        cards=details(DAILY_TITLE(day=december(25)), said(Level(level))),
    )
    assert f"?daily=2026-12-25&level={level}&rules=standard&" in link
    friend = Player(link.partition("?")[2], Player("rules=putt-putt").storage)
    assert (friend.view.deal, friend.session.game.rules) == (player.view.deal, Rules())
