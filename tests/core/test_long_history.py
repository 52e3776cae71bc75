"""A long history is packed and summarised, and its figures are still those of its tries."""

import json
from datetime import date

import pytest

from golf_core import Level, RuleSet
from golf_core.history.progress import Progress
from golf_core.history.records import in_order
from golf_core.history.statistics import Statistics
from golf_core.history.values import deal_key
from golf_core.links.link import format_link, parse_link
from golf_core.steps import finish
from golf_core.store import shelf
from golf_core.store.save import Save
from golf_core.store.storage import DAMAGED_SAVE
from tests.benchmarks.keen_player import long_history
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
    notices,
    open_session,
    play,
    play_out,
    records,
    results,
    saved,
    size,
    statistics,
)

TODAY = date(2026, 12, 24)


@pytest.fixture
def small_packs(monkeypatch):
    monkeypatch.setattr(shelf, "GAMES_IN_PACK", 4)
    monkeypatch.setattr(shelf, "_GAMES_LEFT_LOOSE", 2)


@pytest.fixture(scope="module")
def thousand():
    return long_history(1000, TODAY)


def packs(storage):
    return [key for key in storage.entries if key.startswith("golf.tries.")]


def play_games(session, count, clock=None):
    for _ in range(count):
        if clock:
            clock.skip(days=2)
        new_deal(session)
        play_out(session)


def assert_true_to_the_tries(storage, clock):
    """A new visit's figures, which come from the summary, are those of a plain count."""
    progress, figures = Progress(), Statistics()
    for record in in_order(saved(storage).shelf.history.records.values()):
        progress.add(record)
        figures.add(record)
    session = open_session(storage, clock=clock)
    assert (statistics(session), session.history.progress) == (figures, progress)
    assert session.take_notices() == []


@pytest.mark.usefixtures("small_packs")
def test_the_figures_stay_true_through_packing_retries_of_old_games_and_imports(storage):
    clock = Clock()
    session = open_session(storage, "deal=2", clock)
    play(session, LOSS)
    old_id = session.hole.id
    session.restart()
    play(session, WIN[:5])
    follow(session, "daily=2027-03-01&level=easy")
    play_out(session)
    for _ in range(14):
        play_games(session, 1, clock)
        assert session.history.is_counted
        assert_true_to_the_tries(storage, clock)
    assert len(packs(storage)) == 3
    session = open_session(storage, clock=clock)
    session.resume(old_id)
    play(session, WIN[5:])
    assert_true_to_the_tries(storage, clock)
    clock.now = Clock("2027-03-01").now
    play_out(open_session(storage, "daily=2027-03-01&level=easy", clock), best_line)
    assert_true_to_the_tries(storage, clock)
    other = open_session(MemoryStorage(), "deal=2", Clock("2026-01-01T09:00"))
    play(other, WIN)
    finish(session.import_file(export(other)))
    assert_true_to_the_tries(storage, clock)
    assert len(records(session)) == 17


@pytest.mark.usefixtures("small_packs")
def test_two_tabs_that_both_pack_lose_nothing_and_count_nothing_twice(storage, monkeypatch):
    clock = Clock()
    tabs = [open_session(storage, clock=clock) for _ in range(2)]
    play_games(tabs[0], 5)
    before = dict(storage.entries)
    play_games(tabs[0], 1)
    first, storage.entries = storage.entries, before  # The second tab has not seen that yet.
    play_games(tabs[1], 2)
    storage.entries = first | storage.entries
    assert len(records(tabs[0])) == 8
    for _ in range(6):
        assert_true_to_the_tries(storage, clock)
        play_games(tabs[1], 1)


@pytest.mark.usefixtures("small_packs")
def test_a_clock_that_is_set_back_keeps_the_figures_true_and_the_first_finish_first(storage):
    clock = Clock()
    session = open_session(storage, clock=clock)
    play_games(session, 8)
    follow(session, "deal=2")
    play(session, LOSS)
    clock.skip(days=-400)
    session.restart()
    play(session, WIN)
    assert records(session)[-1].first.moves == LOSS
    play_games(session, 2)
    assert_true_to_the_tries(storage, clock)


@pytest.mark.usefixtures("small_packs")
@pytest.mark.parametrize("steps_before", [1, 3, 8])
def test_games_that_end_during_a_recount_are_counted(storage, steps_before):
    clock = Clock()
    session = open_session(storage, clock=clock)
    play_games(session, 15, clock)
    storage.set(packs(storage)[0], None)
    session = open_session(storage, clock=clock)
    recount = session.history.recount()
    for _ in range(steps_before):
        next(recount)
    play_games(session, 5)
    finish(recount)
    assert session.history.progress.results == 16
    assert_true_to_the_tries(storage, clock)


@pytest.mark.usefixtures("small_packs")
def test_an_old_challenge_and_an_old_round_are_found_in_their_packs(storage):
    clock = Clock()
    session = open_session(storage, "deal=2", clock)
    play(session, LOSS)
    own = format_link(session.challenges.send_hole())
    follow(session, "course=1")
    for _ in range(3):
        session.advance()
    play_games(session, 15, clock)
    session = open_session(storage, clock=clock)
    match = finish(session.links.follow(parse_link(f"deal=2&reply-to={LOSS}&rival-moves={WIN}")))
    assert (match.own.total, match.rival.total) == (4, -5)
    assert len(open_session(storage, own, clock).standing.match.contest.friends) == 1
    assert len(open_session(storage, "course=1", clock).standing.scorecard.played) == 3


def test_a_visit_reads_only_the_latest_packs(thousand, monkeypatch):
    storage, read = MemoryStorage(thousand), set()
    monkeypatch.setattr(storage, "get", lambda key: read.add(key) or storage.entries.get(key))
    session = open_session(storage)
    play_out(session)
    assert statistics(session).all_games[RuleSet.STANDARD].games == 1001
    assert 0 < len(read.intersection(packs(storage))) <= 5 < len(packs(storage)) / 3


@pytest.mark.usefixtures("small_packs")
@pytest.mark.parametrize("is_board", [False, True])
def test_a_search_reads_only_the_pack_that_has_the_deal(storage, is_board):
    session = open_session(storage, BOARD_LINK if is_board else "deal=2", clock := Clock())
    wanted = deal_key(session.game.deal)
    play_out(session)
    play_games(session, 15, clock)
    own = Save(storage).shelf
    before = set(own.history.records)
    finish(own.search([wanted]))
    found = [record.best.deal for game, record in own.history.records.items() if game not in before]
    assert (found.count(wanted), len(found)) == (1, shelf.GAMES_IN_PACK)


def test_a_game_takes_under_35_characters_so_that_150_000_fit_in_chromium(thousand):
    growing = {key: text for key, text in thousand.items() if key != "golf.summary"}
    assert size(growing) / 1000 < 35


@pytest.mark.parametrize("text", [None, "{cut", "[]", "{}"])
def test_losing_the_summary_loses_nothing(thousand, text):
    storage = MemoryStorage(thousand)
    storage.set("golf.summary", text)
    assert open_session(storage).streak.length == 50
    assert_true_to_the_tries(storage, Clock())


def test_a_release_with_another_figure_counts_the_packed_games_again(thousand, monkeypatch):
    summary = json.loads(thousand["golf.summary"])
    del summary["statistics"]["all_games"]["standard"]["longest_run"]
    storage = MemoryStorage(thousand | {"golf.summary": json.dumps(summary)})
    monkeypatch.setattr("golf_core.store.shelf._FIGURES", "with the longest run")
    assert not open_session(storage).history.is_counted
    assert_true_to_the_tries(storage, Clock())


@pytest.mark.parametrize("damage", [lambda text: text[:-400], lambda text: "雪" + text, str.upper])
def test_a_damaged_pack_is_kept_and_costs_only_its_own_games(thousand, damage):
    storage = MemoryStorage(thousand)
    key = sorted(packs(storage))[5]
    storage.set(key, text := damage(storage.get(key)))
    session = open_session(storage)
    assert len(records(session)) == 1000 - shelf.GAMES_IN_PACK
    assert notices(session) == [DAMAGED_SAVE]
    assert list(session.history.unreadable().values()) == [text]
    assert_true_to_the_tries(storage, Clock())


def test_a_full_storage_can_be_exported_erased_and_imported(thousand):
    storage = MemoryStorage(thousand)
    session = open_session(storage)
    storage.quota = size(storage.entries) + 500
    before, file = results(session), export(session)
    session.erase_games()
    done = finish(session.import_file(file))
    assert (done.results, done.games_without_room, done.friends) == (1000, 0, 13)
    assert results(open_session(storage)) == before


def test_with_too_little_room_the_medals_puzzles_streak_and_newest_games_come(thousand):
    source = open_session(MemoryStorage(thousand), "tour=3", Clock("2026-01-01T09:00"))
    for _ in range(5):
        play_out(source, best_line)
        source.advance()
    follow(source, "puzzle=3")
    play_out(source, best_line)
    storage = MemoryStorage(quota=13_000)
    done = finish(open_session(storage).import_file(export(source)))
    assert (done.results + done.games_without_room, done.friends_without_room) == (1005, 13)
    session = open_session(storage)
    kept = results(session)
    assert 200 < len(kept) == done.results < 600
    assert kept[5:] == results(source)[5 - len(kept) :]
    assert (session.history.progress.tour_wins, 3 in session.history.solved) == ({3: 5}, True)
    assert (session.streak.length, session.streak.best) == (50, 50)
    session.change_level(Level.MEDIUM)
    play_out(session)
    assert (session.is_unsaved, len(results(open_session(storage)))) == (False, len(kept) + 1)
