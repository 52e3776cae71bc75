"""Help is advice, or knowing the stock."""

import pytest

from golf_core import Level, Rules, graded_deals
from golf_core.links.link import Link, Series
from golf_core.session import deal_picker
from golf_core.steps import finish
from tests.support import (
    BOARD_LINK,
    LOSS,
    WIN,
    Clock,
    MemoryStorage,
    best_line,
    export,
    follow,
    new_deal,
    open_session,
    play,
    play_out,
    records,
    results,
)


def give_up(session):
    hole_id = session.hole.id
    new_deal(session)
    session.give_up(hole_id)


# A link, what the player does with it, and whether that shows the stock or is advice.
LOOKS = {
    "a finish": ("deal=2", lambda session: play(session, LOSS), True),
    "a try that drew": ("deal=2", lambda session: (play(session, "3d"), give_up(session)), True),
    "a try that did not": ("deal=2", lambda session: (play(session, "3"), give_up(session)), False),
    "a hint": ("deal=2", lambda session: session.take_advice(), True),
    "an open stock": ("deal=2&open=1", lambda _: None, True),
    "a replay": (f"deal=2&moves={WIN}&replay=1", lambda session: session.seek(2), True),
    "its first move": (f"deal=2&moves={WIN}&replay=1", lambda session: session.seek(1), False),
    "a position": ("deal=2&moves=3d", lambda _: None, True),
    "other rules": ("deal=2&rules=putt-putt", lambda session: play(session, "d"), True),
    "the same cards typed in": (BOARD_LINK, lambda session: play(session, "d"), True),
    "other cards": ("deal=3", play_out, False),
}


@pytest.mark.parametrize("look", LOOKS)
@pytest.mark.parametrize("days", [0, 6, 8])
def test_what_was_seen_of_the_cards_is_help_for_seven_days(storage, look, days):
    (query, do, is_help), clock = LOOKS[look], Clock()
    session = open_session(storage, query, clock)
    do(session)
    new_deal(session)
    clock.skip(days=days)
    session = open_session(storage, "deal=2", clock)
    assert session.standing.is_spoiled is (is_help and days < 7)
    play(session, WIN)
    assert results(session)[-1].assisted is (is_help and days < 7)


def test_a_numbered_deal_is_remembered_when_it_is_typed_in(session):
    play(session, LOSS)
    follow(session, BOARD_LINK)
    assert session.standing.is_spoiled


@pytest.mark.parametrize("framed", [False, True])
@pytest.mark.parametrize(("watched", "is_help"), [(3, False), (20, True)])
def test_a_replay_in_another_tab_is_help_once_it_gets_ahead(
    storage, session, framed, watched, is_help
):
    play(session, WIN[:3])
    open_session(storage, f"deal=2&moves={WIN}&replay=1", framed=framed).seek(watched)
    session.catch_up()
    play(session, WIN[3:])
    assert results(session)[0].assisted is is_help


def test_what_was_seen_on_another_device_comes_with_an_import(session):
    other = open_session(MemoryStorage(), f"deal=2&moves={WIN}&replay=1")
    other.seek(9)
    new_deal(other)
    finish(session.import_file(export(other)))
    assert session.standing.is_spoiled


def test_a_deal_that_the_game_picked_is_always_fresh(storage, monkeypatch):
    monkeypatch.setattr(deal_picker, "graded_deals", lambda *_: graded_deals(Level.EASY)[:1])
    session = open_session(storage)
    for _ in range(2):
        play_out(session, best_line)
        new_deal(session)
    assert [each.assisted for each in results(session)] == [False, False]


@pytest.mark.parametrize(
    ("course", "is_help"),
    [(Series(1, 9), True), (Series(1, 9, is_suggested=True), False)],
    ids=["named", "suggested"],
)
def test_so_is_a_round_that_it_picked(storage, course, is_help):
    session = open_session(storage, "deal=538712")
    play_out(session)
    finish(session.start(Link(course)))
    assert (session.game.deal.number, session.standing.is_assisted) == (538712, is_help)


@pytest.mark.parametrize("advice", [False, True])
def test_with_an_open_stock_only_advice_counts(storage, advice):
    session = open_session(storage, "deal=2&open=1")
    play(session, "3d2d")
    session.seek(0)
    if advice:
        session.take_advice()
    give_up(session)
    follow(session, "deal=2&open=1")
    play(session, WIN)
    assert results(session)[-1].assisted is advice


def test_turning_the_stock_down_is_help_even_when_it_is_empty(storage):
    session = open_session(storage, "deal=2&open=1")
    play(session, "d" * 16)
    finish(session.change_rules(Rules()))
    play_out(session)
    assert (results(session)[0].is_open, results(session)[0].assisted) == (False, True)


def test_a_win_with_the_stock_turned_up_does_not_hide_the_loss_before_it(session):
    play(session, LOSS)
    session.restart()
    session.turn_stock(is_open=True)
    play(session, WIN)
    (record,) = records(session)
    assert (record.best.is_open, record.clean.moves, record.medal_win) == (True, LOSS, None)


def test_a_stored_answer_never_changes(session):
    play(session, WIN)
    follow(session, f"deal=2&moves={LOSS}&replay=1")
    session.seek(30)
    earlier = open_session(MemoryStorage(), "deal=2", Clock("2026-12-24T09:00"))
    play(earlier, LOSS)
    finish(session.import_file(export(earlier)))
    assert [(each.moves, each.assisted) for each in results(session)] == [
        (LOSS, False),
        (WIN, False),
    ]
