"""The summaries always tell what the records tell, and the handicap means what it says."""

from random import Random
from statistics import fmean

import pytest
from golf_core.scoring.handicap import cards_beyond_par, handicap_trend
from golf_core.scoring.statistics import Totals
from golf_core.session.values import summary

from golf_core import Game, Level, RuleSet, par, pick_deals
from golf_core.dice import Dice
from golf_core.simulated.players import PLAYERS
from golf_core.simulated.simulation import Simulation
from golf_core.steps import finish
from tests.support import (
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
    totals,
)


@pytest.fixture
def session(storage, monkeypatch):
    monkeypatch.setattr(summary, "RECENT", 3)
    session = open_session(storage, clock=Clock())
    finish(session.history.recount())
    return session


def play_hole(session, moves, assisted=False):
    follow(session, "deal=2")
    if assisted:
        session.take_advice()
    play(session, moves)


def assert_true_to_the_records(session):
    for unassisted in (False, True):
        plain = Totals()
        for record in records(session):
            plain.add(record.without_help() if unassisted else record)
        assert totals(session, unassisted=unassisted) == plain


def test_totals_stay_true_through_retries_of_old_holes_and_imports(session):
    random = Random(1)
    play_hole(session, LOSS)
    old_id = session.hole.id
    session.restart()
    play(session, WIN[:5])
    for _ in range(8):
        play_hole(session, random.choice([WIN, LOSS]), assisted=random.random() < 0.3)
        assert_true_to_the_records(session)
    session.resume(old_id)
    play(session, WIN[5:])
    assert_true_to_the_records(session)
    other = open_session(MemoryStorage(), clock=Clock("2026-01-01T09:00"))
    play_hole(other, WIN)
    finish(session.import_file(export(other)))
    assert_true_to_the_records(session)
    assert (totals(session).holes, session.history.counts_every_record()) == (10, True)


def test_statistics_read_only_the_latest_records(session, storage, monkeypatch):
    for _ in range(9):
        play_hole(session, LOSS)
    read, get = [], storage.get
    monkeypatch.setattr(storage, "get", lambda key: read.append(key) or get(key))
    assert totals(session).holes == 9
    assert sum(key.startswith("golf.record.") for key in read) == 3


def test_a_summary_that_missed_a_result_is_found_out_and_mended(session, storage):
    play_hole(session, WIN)
    stale = storage.get("golf.summary.standard")
    play_hole(session, LOSS)
    storage.set("golf.summary.standard", stale)
    assert (totals(session).holes, session.history.counts_every_record()) == (1, False)
    finish(session.history.recount())
    assert_true_to_the_records(session)


def test_the_handicap_comes_from_the_last_twenty_holes_without_help(storage):
    session = open_session(storage, clock=Clock())

    def trend():
        return finish(session.history.find_handicap()).trend

    for _ in range(4):
        play_hole(session, LOSS)
    play_hole(session, WIN, assisted=True)
    assert trend() == []
    play_hole(session, LOSS)
    assert trend() == [4 - par(2)]
    for _ in range(19):
        play_hole(session, WIN)
    assert (len(trend()), trend()[-1]) == (20, (4 - 20 * par(2)) / 20)
    assert totals(session, RuleSet.STANDARD).holes == 25


def test_simulated_players_come_out_in_order_and_easy_deals_flatter_none():
    def handicap(player, level):
        beyond = [
            cards_beyond_par(score, goal)
            for number, goal in pars[level].items()
            for score in Simulation(Game(number).position, player).scores(4, Dice(5, number))
        ]
        return fmean(handicap_trend(beyond[:end])[-1] for end in range(20, len(beyond) + 1, 20))

    levels = Level.EASY, Level.ANY
    pars = {level: {n: par(n) for n in pick_deals(level, count=60, seed=5)} for level in levels}
    easy, plain = ([handicap(player, level) for player in PLAYERS] for level in levels)
    for novice, club, careful in (easy, plain):
        assert novice - 1 > club > careful + 1
    assert all(on_easy > on_plain for on_easy, on_plain in zip(easy, plain, strict=True))


def is_cache(key):
    return key.startswith(("golf.days", "golf.progress", "golf.summary."))


@pytest.mark.parametrize("text", [None, "{cut", "[]"], ids=["deleted", "damaged", "misshapen"])
def test_losing_the_caches_loses_nothing(storage, text):
    for day in range(20, 25):
        session = open_session(storage, f"daily=2026-12-{day}&level=easy", Clock(f"2026-12-{day}"))
        finish(session.history.recount())
        play_out(session)
    for _ in range(3):
        new_deal(session)
        play_out(session, best_line)
    before = session.history.progress, session.streak.played, totals(session)
    for key in filter(is_cache, list(storage.entries)):
        storage.set(key, text)
    session = open_session(storage, clock=Clock("2026-12-25T09:00"))
    assert (session.streak.length, session.streak.best) == (5, 5)
    finish(session.history.recount())
    assert (session.history.progress, session.streak.played, totals(session)) == before
    assert (bool(before[0].offer_id), session.take_notices()) == (True, [])


@pytest.mark.parametrize("steps_before", range(1, 7))
@pytest.mark.parametrize("is_retry", [False, True], ids=["a new hole", "a better result"])
def test_a_hole_that_ends_during_a_recount_is_counted(storage, steps_before, is_retry):
    session = open_session(storage)
    for _ in range(3):
        play_hole(session, LOSS)
    recount = session.history.recount()
    for _ in range(steps_before):
        next(recount)
    session.restart() if is_retry else follow(session, "deal=2")
    play(session, WIN)
    finish(recount)
    assert session.history.progress[:2] == (3 if is_retry else 4, 12)
    assert_true_to_the_records(session)
