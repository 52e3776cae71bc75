"""A day's deals, and a streak that is not lost on a technicality."""

from datetime import date

import pytest
from golf_core.scoring.kinds import Daily

from golf_core import Level, ParseError, Rules, graded_deals
from golf_core.deals.schedule import find_daily
from golf_core.steps import finish
from tests.support import (
    Clock,
    MemoryStorage,
    export,
    new_deal,
    open_session,
    play,
    play_out,
    records,
)


def visit(storage, when, day=None, level="easy"):
    """Finish a daily deal at this time: the clock's own, unless another day is named."""
    session = open_session(
        storage, f"daily=2026-12-{day or when[:2]}&level={level}", Clock(f"2026-12-{when}")
    )
    play_out(session)
    return session


def streak_at(storage, when):
    return open_session(storage, clock=Clock(f"2026-12-{when}")).streak.length


def test_a_date_has_a_fixed_deal_of_each_level():
    def deal(day, level, rules="standard"):
        return finish(find_daily(day, Rules(rules), level)).number

    days = date(2026, 12, 25), date(2027, 1, 1)
    assert [deal(day, level) for day in days for level in (Level.EASY, Level.MEDIUM)] == [
        386295,
        164773,
        866805,
        370496,
    ]
    assert deal(days[0], Level.MEDIUM, "dead-king") in graded_deals(
        Level.MEDIUM, Rules("dead-king")
    )
    assert len({deal(date(2027, 1, day), Level.EASY) for day in range(1, 32)}) == 31
    with pytest.raises(ParseError, match="an easy, a medium and a hard"):
        deal(days[0], Level.ANY)


def test_any_level_keeps_the_streak_and_past_days_do_not(storage):
    for when, day, level in (("18T09", 18, "easy"), ("19T09", 19, "hard"), ("20T09", 20, "medium")):
        visit(storage, when, day, level)
    visit(storage, "22T09", 21)
    session = visit(storage, "22T10")
    assert (session.streak.length, session.streak.best) == (1, 3)
    assert [streak_at(storage, when) for when in ("23T23", "24T00")] == [1, 0]


def test_a_deal_counts_for_the_day_on_which_it_was_begun(storage):
    visit(storage, "23T09")
    clock = Clock("2026-12-24T23:57")
    session = open_session(storage, "daily=2026-12-24", clock)
    play(session, "d")
    clock.now = clock.now.replace(day=25, hour=0, minute=1)
    play_out(session)
    assert session.streak.length == 2
    elsewhere = open_session(MemoryStorage())
    finish(elsewhere.import_file(export(session)))
    assert elsewhere.streak.length == 2


@pytest.mark.parametrize(("day", "streak"), [(24, 1), (25, 0)])
def test_a_second_try_after_giving_up_counts_on_the_same_day(storage, day, streak):
    session = open_session(storage, "daily=2026-12-24", Clock("2026-12-24T09:00"))
    play(session, "d")
    new_deal(session)
    session.give_up(session.waiting()[0].hole.id)
    session = visit(storage, f"{day}T20", 24, "hard")
    assert (type(session.hole.kind), session.streak.length, session.standing.is_assisted) == (
        Daily,
        streak,
        True,
    )
    assert len(records(session)) == 1


def test_flying_east_over_a_day_costs_nothing_but_staying_at_home_does():
    for zone, streak in (("+11:00", 3), ("-07:00", 1), ("-08:00", 1)):
        storage = MemoryStorage()
        visit(storage, "22T21:00-08:00")
        visit(storage, "23T21:00-08:00")
        assert streak_at(storage, f"25T20:00{zone}") == streak - 1
        assert visit(storage, f"25T20:00{zone}").streak.length == streak


def test_flying_west_or_a_wrong_clock_costs_nothing(storage):
    visit(storage, "24T09:00+11:00")
    visit(storage, "25T09:00+11:00")
    assert streak_at(storage, "24T18:00-08:00") == 2
    open_session(storage, clock=Clock("2031-01-01T09:00"))
    assert visit(storage, "26T09:00-08:00").streak.length == 3


def test_only_tomorrows_deal_can_be_done_ahead(storage):
    for day in (20, 21, 22, 23):
        session = visit(storage, "20T09", day)
    assert (session.streak.length, session.streak.best) == (2, 2)


def test_summer_time_in_new_york_is_no_flight(storage):
    for when in ("12T09:00-05:00", "13T09:00-05:00", "15T09:00-04:00"):
        day = f"2027-03-{when[:2]}"
        session = open_session(storage, f"daily={day}&level=easy", Clock(f"2027-03-{when}"))
        play_out(session)
    assert (session.streak.length, session.streak.best, session.streak.forgiven) == (1, 2, set())


def test_a_deal_that_was_only_opened_on_its_day_does_not_count(storage):
    visit(storage, "23T09")
    open_session(storage, "daily=2026-12-24&level=easy", Clock("2026-12-24T09:00"))
    session = visit(storage, "25T20", day=24)
    assert (session.streak.length, session.streak.played) == (0, {date(2026, 12, 23)})


@pytest.mark.parametrize("way", ["left", "on the table", "half played"])
def test_a_deal_that_was_played_ahead_keeps_the_streak_when_it_is_played_on_its_day(storage, way):
    session = open_session(storage, "daily=2026-12-25&level=easy", Clock("2026-12-22T09:00"))
    play(session, "d") if way == "half played" else play_out(session)
    if way == "left":
        visit(storage, "23T09")
    session = open_session(storage, "daily=2026-12-25&level=easy", Clock("2026-12-25T09:00"))
    assert session.streak.length == 0
    if way == "on the table":
        session.restart()
    play_out(session)
    assert (session.streak.length, session.standing.record.in_time) == (1, True)


def test_a_deal_that_was_begun_in_time_holds_the_streak_through_the_next_day(storage):
    visit(storage, "22T09")
    visit(storage, "23T09")
    play(open_session(storage, "daily=2026-12-24", Clock("2026-12-24T23:58")), "d")
    assert streak_at(storage, "25T00:02") == 2
    streak = visit(storage, "25T09").streak
    assert (streak.length, streak.day_needed) == (3, date(2026, 12, 24))
    assert streak_at(storage, "26T09") == 1
    assert visit(storage, "26T09", 24, "hard").streak.length == 4
