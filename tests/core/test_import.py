"""An import only adds."""

from datetime import date

import pytest

from golf_core import Deal
from golf_core.links.link import Link
from golf_core.session import Imported
from golf_core.steps import finish
from tests.support import (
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
    totals,
    waiting,
)

DAILY, DAILY_DEAL = "daily=2026-12-25", 195765


def device(query="", moves="", now="2026-12-25T09:00:00"):
    session = open_session(MemoryStorage(), query, Clock(now))
    play(session, moves)
    return session


def carry(source, target):
    """A second import of the same file must find nothing new."""
    data = export(source)
    done = finish(target.import_file(data))
    assert finish(target.import_file(data)) == Imported()
    assert target.take_notices() == []
    return done


def test_the_players_settings_table_and_daily_deal_are_all_kept():
    home, away = device(DAILY, "6"), device(DAILY, "ddd", now="2026-12-25T10:00:00")
    home.choose("sound", True)
    away.choose("theme", "dark")
    follow(away, "deal=2")
    play(away, "3d")
    settings, hole = home.settings, home.hole
    assert carry(away, home) == Imported(unfinished=2)
    assert (home.settings, home.hole.kind, home.game.moves) == (settings, hole.kind, "6")
    assert sorted(waiting(home)) == [(2, "3d"), (DAILY_DEAL, "ddd")]


def test_both_sides_of_a_conflict_can_be_finished_and_the_hole_counts_once():
    home, away = device("deal=2", "3"), device(now="2026-12-25T10:00:00")
    carry(home, away)
    home.seek(0)
    play(home, "5")
    play(away, "d2")
    assert carry(away, home) == Imported(unfinished=1)
    play_out(home)
    home.resume(home.waiting()[0].id)
    assert home.game.line == "3d2"
    play_out(home)
    assert [[each.moves[0] for each in record.tries] for record in records(home)] == [["5", "3"]]


@pytest.mark.parametrize("leaves", ["before", "after"])
def test_a_daily_deal_that_was_finished_elsewhere_leaves_only_its_result(leaves):
    home, away = device(DAILY, "6"), device(DAILY, "6", now="2026-12-25T10:00:00")
    play_out(away)
    if leaves == "before":
        new_deal(home)
    assert carry(away, home) == Imported(results=1)
    assert home.hole.is_new_deal
    assert (home.waiting(), [record.finished for record in results(home)]) == ([], [True])


def test_other_moves_on_a_daily_deal_that_was_finished_elsewhere_stay_as_another_try():
    home, away = device(DAILY, "dd"), device(DAILY, now="2026-12-25T10:00:00")
    play_out(away)
    new_deal(home)
    assert carry(away, home) == Imported(results=1)
    assert (waiting(home), home.history.has_result(home.waiting()[0])) == (
        [(DAILY_DEAL, "dd")],
        True,
    )


def test_of_two_results_the_better_counts_and_the_earlier_is_the_first_finish_on_both_devices():
    on_time, late = device(DAILY), device(DAILY, now="2026-12-28T10:00:00")
    play_out(on_time)
    play_out(late, best_line)
    assert carry(late, on_time) == Imported(bettered=1)
    assert carry(on_time, late) == Imported()
    for each in (on_time, late):
        (record,) = records(each)
        assert (record.first.score, record.best.score, totals(each).games) == (0, -6, 1)
        assert each.streak.days == {date(2026, 12, 25)}


@pytest.mark.parametrize("is_on_table", [False, True])
def test_a_hole_that_was_given_up_elsewhere_is_still_here_to_finish(is_on_table):
    home, away = device("deal=2", WIN[:30]), device()
    carry(home, away)
    hole_id = away.hole.id
    new_deal(away)
    away.give_up(hole_id)
    if not is_on_table:
        new_deal(home)
    carry(away, home)
    new_deal(home)
    home.resume(hole_id)
    play(home, WIN[30:])
    assert [record.score for record in results(home)] == [-5]


def test_a_deal_that_the_player_chose_stays_on_the_table_before_its_first_move():
    home = device()
    finish(home.start(Link(Deal.from_number(617))))
    carry(device("deal=2", "3d"), home)
    assert (home.game.deal.number, waiting(home)) == (617, [(2, "3d")])


def test_a_round_can_be_carried_to_another_device_and_back():
    home, away = device("course=1", "d"), device()
    carry(home, away)
    away.take_advice()
    play(away, "d")
    carry(away, home)
    assert (home.game.moves, home.standing.is_assisted) == ("dd", True)
    for _ in range(2):
        away.advance()
    carry(away, home)
    assert (home.hole.kind.number, home.waiting(), len(results(home))) == (3, [], 2)


def test_moves_on_a_hole_that_its_round_has_passed_elsewhere_stay_on_the_table():
    home, away = device("course=1"), device()
    carry(home, away)
    play(home, "dd")
    play_out(away)
    away.advance()
    assert carry(away, home) == Imported(results=1, unfinished=1)
    assert (home.hole.kind.number, home.game.moves) == (1, "dd")
    assert [each.kind.number for each in home.waiting()] == [2]
    home.advance()
    assert (home.hole.kind.number, home.waiting(), len(results(home))) == (2, [], 1)


@pytest.mark.parametrize("query", ["deal=2", DAILY, "course=1"])
@pytest.mark.parametrize("then", ["other moves", "finished", "given up"])
def test_ones_own_older_backup_brings_nothing(query, then):
    session = device(query, "dd")
    old = export(session)
    session.seek(0)
    play(session, session.game.position.plays[0])
    if then == "finished":
        play_out(session)
    hole_id = session.hole.id
    new_deal(session)
    if then == "given up":
        session.give_up(hole_id)
    before = waiting(session), results(session)
    assert finish(session.import_file(old)) == Imported()
    assert (waiting(session), results(session)) == before


def test_an_old_export_does_not_undo_later_play():
    session = device("deal=2", WIN[:5])
    old = export(session)
    for moves in (WIN[5:9], WIN[9:]):
        play(session, moves)
        assert finish(session.import_file(old)) == Imported()
    new_deal(session)
    assert finish(session.import_file(old)) == Imported()
    assert (session.waiting(), [record.score for record in results(session)]) == ([], [-5])


def test_what_is_played_while_a_file_is_checked_is_kept():
    away = device()
    for _ in range(3):
        new_deal(away)
        play_out(away)
    home = device()
    importing = home.import_file(export(away))
    next(importing)
    play(home, "dd")
    assert finish(importing) == Imported(results=3)
    assert home.game.moves == "dd"


def test_a_copy_of_the_open_hole_that_was_restarted_elsewhere_takes_no_move_back():
    home, away = device("deal=2", WIN[:5]), device()
    carry(home, away)
    play(away, WIN[5:9])
    away.restart()
    carry(away, home)
    assert (home.game.moves, home.game.line) == (WIN[:5], WIN[:9])


@pytest.mark.parametrize("is_seen_here", [True, False])
def test_a_stock_that_was_turned_up_on_either_device_is_help_once_it_is_face_down(is_seen_here):
    first, second = device("deal=7", "d"), device()
    carry(first, second)
    play(second, "d")
    first.turn_stock(is_open=True)
    source, target = (second, first) if is_seen_here else (first, second)
    carry(source, target)
    assert (target.game.moves, target.game.rules.open_stock) == ("dd", False)
    assert target.standing.is_assisted


def test_advice_that_was_taken_elsewhere_on_the_same_moves_comes_with_an_import():
    home, away = device("deal=2", "3d"), device()
    carry(home, away)
    away.take_advice()
    carry(away, home)
    assert (home.game.moves, home.standing.is_assisted) == ("3d", True)
