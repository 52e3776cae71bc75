"""Levels as a player meets them: the first deal, the rota, moving up, and what is kept."""

import json
from datetime import date, timedelta

import pytest

from golf_core import Rules, daily_deal
from golf_core.deals.graded import graded_deals
from golf_core.deals.levels import Level
from golf_core.deals.pars import par
from golf_core.game.rules import ALL_RULES
from golf_core.session import deal_picker
from golf_core.steps import finish
from tests.support import (
    DATA,
    MemoryStorage,
    best_line,
    export,
    follow,
    new_deal,
    open_session,
    play,
    play_out,
    results,
    totals,
)

STORED = json.loads((DATA / "saves/storage-1.json").read_text())


@pytest.fixture
def short_lists(monkeypatch):
    monkeypatch.setattr(deal_picker, "graded_deals", lambda *choice: graded_deals(*choice)[:12])
    monkeypatch.setattr(deal_picker, "listed_daily", lambda *_: 0)


def offered(session):
    return session.history.progress.offered_after(session.hole.id)


def test_a_newcomer_starts_on_easy(storage):
    session = open_session(storage)
    assert session.hole.level is Level.EASY
    assert session.game.deal.number in graded_deals(Level.EASY, Rules())


@pytest.mark.parametrize(
    ("settings", "level"),
    [
        (None, Level.ANY),
        ({"winnable_only": False}, Level.ANY),
        ({"winnable_only": True}, Level.HARD),
    ],
)
def test_a_version_1_player_keeps_the_deals_that_they_had(settings, level):
    storage = MemoryStorage(STORED)
    storage.set("golf.settings", settings and json.dumps(settings))
    for _ in range(2):
        session = open_session(storage)
        new_deal(session)
        assert session.hole.level is level


def test_an_old_result_keeps_its_par_and_a_new_one_gets_todays():
    session = open_session(MemoryStorage(STORED))
    session.advance()
    assert results(session)[-1].par == par(511711)
    session.replay(results(session)[0])
    session.seek(len(session.game.line))
    assert (session.standing.par, par(2)) == (0, 5)


def test_new_deal_avoids_the_coming_daily_deals(storage, monkeypatch):
    dailies = [daily_deal(date(2026, 12, 25) + timedelta(n), "easy").number for n in range(8)]
    monkeypatch.setattr(deal_picker, "graded_deals", lambda *_: [*dailies, 7, 8, 9])
    session, dealt = open_session(storage), set()
    for _ in range(9):
        dealt.add(session.game.deal.number)
        new_deal(session)
    assert dealt == {7, 8, 9}


@pytest.mark.parametrize("rules", ALL_RULES, ids=str)
@pytest.mark.parametrize("level", [Level.EASY, Level.MEDIUM, Level.HARD])
def test_a_level_holds_for_new_deals_and_rounds_under_any_rules(session, level, rules):
    session.choose("rules", rules)
    session.change_level(level)
    new_deal(session)
    dealt = [session.game]
    follow(session, f"course=7&level={level}&rules={rules.rule_set}&must-play={rules.must_play:d}")
    session.advance()
    for game in (*dealt, session.game):
        assert (game.deal.number in graded_deals(level, rules), game.rules) == (True, rules)


@pytest.mark.usefixtures("short_lists")
def test_no_deal_comes_twice_until_the_list_is_used_up_in_any_tab_or_device(storage):
    def deal(session, count):
        for _ in range(count):
            new_deal(session)
            met.append(session.game.deal.number)

    first = open_session(storage)
    met = [first.game.deal.number]
    deal(first, 3)
    deal(open_session(storage), 4)
    elsewhere = open_session(MemoryStorage({"golf.settings": '{"level":"any"}'}))
    finish(elsewhere.import_file(export(first)))
    elsewhere.choose("level", "easy")
    follow(elsewhere, "deal=2")
    deal(elsewhere, 15)
    assert sorted(met[:12]) == sorted(graded_deals(Level.EASY, Rules())[:12])
    assert len(set(met[11:])) == 12


def test_a_links_level_goes_on_from_deal_to_deal_but_is_not_made_the_players_own(storage):
    session = open_session(storage, "level=hard")
    new_deal(session)
    assert (session.hole.level, session.settings.level) == (Level.HARD, Level.EASY)
    follow(session, "daily=2026-12-25")
    new_deal(session)
    assert session.hole.level is Level.EASY


def test_choosing_the_level_that_is_on_the_table_keeps_the_hole(storage):
    session = open_session(storage)
    play(session, "d")
    session.change_level(Level.EASY)
    assert session.game.moves == "d"


def test_wins_with_help_bring_no_offer(storage):
    session = open_session(storage)
    for _ in range(3):
        new_deal(session)
        session.take_advice()
        play_out(session, best_line)
    assert (offered(session), session.history.progress.results) == (None, 3)


def test_an_easy_deal_counts_as_easy_however_it_was_come_by(storage):
    for number in (graded_deals(Level.EASY)[5], graded_deals(Level.MEDIUM)[5], 2):
        session = open_session(storage, f"deal={number}")
        play_out(session)
    assert {record.deal: record.level for record in results(session)}[2] is Level.ANY
    assert {record.level for record in results(session)} == {Level.EASY, Level.MEDIUM, Level.ANY}


def test_the_next_level_is_offered_after_three_wins_in_a_row_and_again_now_and_then(storage):
    session = open_session(storage)

    def offers_after(*wins):
        for won in wins:
            new_deal(session)
            play_out(session, best_line if won else lambda _: "d" * 16)
            play_out(session)
            assert (session.game.position.score <= 0) is won
            yield offered(open_session(storage))

    results = True, True, False, True, True, True, True
    assert list(offers_after(*results)) == [None] * 5 + [Level.MEDIUM, None]
    assert list(offers_after(*[True] * 9)) == [None] * 8 + [Level.MEDIUM]
    for level, above in ((Level.MEDIUM, Level.TRICKY), (Level.TRICKY, Level.HARD)):
        session.change_level(level)
        assert list(offers_after(True, True, True)) == [None, None, above]
    stats = totals(session)
    by_level = {level: (tally.games, tally.wins) for level, tally in stats.by_level.items()}
    assert by_level == {Level.EASY: (16, 15), Level.MEDIUM: (3, 3), Level.TRICKY: (3, 3)}


def test_the_tour_repeats_no_deal_in_ten_rounds_even_if_a_link_named_one(session):
    deals = set()
    for query in ("tour=3&course=1", *["tour=3"] * 9):
        follow(session, query)
        hole_id = session.hole.id
        deals.update(session.round.deals)
        new_deal(session)
        session.give_up(hole_id)
    assert len(deals) == 90
