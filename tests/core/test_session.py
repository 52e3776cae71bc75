"""Records, rounds, daily deals and links: nothing is lost and nothing counts twice."""

from datetime import date

import pytest

from golf_core import GolfError, IllegalMoveError, Rules, RuleSet
from golf_core.deals.pars import par
from golf_core.deals.schedule import course_deals
from golf_core.links.link import Link
from golf_core.session import RuleChange, rule_change
from golf_core.steps import finish
from tests.support import (
    BOARD_LINK,
    LOSS,
    LOSS_SCORE,
    WIN,
    WIN_SCORE,
    Clock,
    best_line,
    follow,
    new_deal,
    open_session,
    play,
    play_out,
    records,
    results,
    totals,
)


def test_a_reload_returns_position_undo_history_and_settings(storage, session):
    play(session, WIN[:9])
    session.seek(6)
    session.choose("left_handed", True)
    again = open_session(storage)
    assert (again.game.deal.number, again.game.moves, again.game.line) == (2, WIN[:6], WIN[:9])
    assert again.settings.left_handed


def test_win_undo_win_restart_win_reload_is_one_record(storage, session):
    play(session, WIN)
    session.seek(len(WIN) - 1)
    play(session, WIN[-1])
    session.restart()
    play(session, WIN)
    again = open_session(storage)
    new_deal(again)
    assert [(r.score, r.assisted) for r in results(again)] == [(WIN_SCORE, False)]


def test_a_better_retry_is_assisted_and_keeps_the_clean_result(session):
    play(session, LOSS)
    assert [(r.score, r.assisted) for r in results(session)] == [(LOSS_SCORE, False)]
    for line in (WIN, LOSS):
        session.seek(0)
        play(session, line)
        assert [(r.score, r.assisted) for r in results(session)] == [(WIN_SCORE, True)]
        clean = records(session)[0].clean
        assert (clean.moves, clean.score, clean.assisted) == (LOSS, LOSS_SCORE, False)


@pytest.mark.parametrize(("back_to", "assisted"), [(2, False), (1, True)])
def test_taking_back_a_draw_is_help_and_a_play_is_not(storage, session, back_to, assisted):
    play(session, "3d2")
    session.seek(back_to)
    session.seek(3)
    assert open_session(storage).standing.is_assisted is assisted


def test_undo_cannot_erase_advice(session):
    play(session, "3")
    session.take_advice()
    session.seek(0)
    play(session, WIN)
    assert results(session)[0].assisted


def test_advice_after_the_end_leaves_the_result_clean(session):
    play(session, LOSS)
    session.take_advice()
    assert not session.standing.is_assisted
    new_deal(session)
    assert not results(session)[0].assisted


def test_dropping_a_search_changes_nothing(storage, session):
    play(session, "3d")
    before = dict(storage.entries)
    search = session.start(Link(date(2026, 12, 25)))
    next(search)
    search.close()
    assert (storage.entries, session.game.moves) == (before, "3d")


def test_a_link_with_an_illegal_move_changes_nothing(storage, session):
    before = dict(storage.entries)
    with pytest.raises(IllegalMoveError, match="Move 2"):
        follow(session, "deal=2&moves=31")
    assert storage.entries == before


@pytest.mark.parametrize("replay", ["", "&replay=1"])
def test_watching_someone_elses_win_is_not_a_win(session, replay):
    follow(session, f"deal=2&moves={WIN}{replay}")
    assert session.game.moves == ("" if replay else WIN)
    session.seek(len(WIN))
    new_deal(session)
    assert results(session) == []


def test_replaying_a_past_hole_never_changes_its_record(session):
    play(session, LOSS)
    new_deal(session)
    before = results(session)
    session.replay(before[0])
    assert (session.game.moves, session.game.line) == ("", LOSS)
    play(session, WIN)
    new_deal(session)
    assert results(session) == before


def test_two_tabs_keep_each_others_holes(storage, session):
    other = open_session(storage, "deal=5")
    for first, second in zip(WIN, best_line(other.game.position), strict=False):
        session.play(first)
        other.play(second)
    for tab in (session, other):
        play_out(tab, best_line)
        new_deal(tab)
    assert sorted((r.deal, r.score) for r in results(session)) == [(2, -5), (5, -2)]


def test_a_tab_that_is_behind_joins_the_round_where_it_is(storage):
    ahead = open_session(storage, "course=1")
    play_out(ahead)
    behind, listening = open_session(storage), open_session(storage)
    for _ in range(2):
        ahead.advance()
        play(ahead, "d")
    with pytest.raises(GolfError, match="moved on in another tab"):
        behind.advance()
    listening.catch_up()
    for tab in (behind, listening):
        assert (tab.hole.kind.number, tab.game.moves, tab.waiting()) == (3, "d", [])


def test_a_shared_replay_is_never_recorded(session):
    follow(session, f"deal=2&moves={WIN}&replay=1")
    play(session, WIN)
    new_deal(session)
    assert results(session) == []


def test_advice_on_a_daily_deal_is_not_shed_by_leaving(storage):
    session = open_session(storage, "daily=2026-12-25")
    session.take_advice()
    new_deal(session)
    follow(session, "daily=2026-12-25")
    assert session.standing.is_assisted


def test_a_frame_never_touches_the_players_own_hole(storage, session):
    play(session, "3d")
    frame = open_session(storage, framed=True)
    assert frame.waiting() == []
    follow(frame, "deal=9")
    play(frame, "d")
    new_deal(frame)
    own = open_session(storage)
    assert (own.hole.id, own.game.moves) == (session.hole.id, "3d")


def test_a_reloaded_frame_keeps_its_moves(storage):
    play(open_session(storage, "deal=2", framed=True), "3d")
    assert open_session(storage, "deal=2", framed=True).game.moves == "3d"


def test_a_round_survives_single_deals_and_keeps_its_rules(storage):
    session = open_session(storage, "course=1&rules=putt-putt")
    play_out(session)
    session.advance()
    play(session, "d")
    follow(session, "rules=dead-king")
    play_out(session)
    session = open_session(storage, "course=1&rules=putt-putt")
    assert (session.hole.kind.number, session.game.moves) == (2, "d")
    assert (session.game.deal, session.game.rules) == (course_deals(1, 9)[1], Rules("putt-putt"))
    assert len(session.history.scorecard(session.round).played) == 1


def test_a_round_adds_up_and_leaving_early_scores_the_cards_left(storage):
    session = open_session(storage, "course=1")
    round_ = session.round
    for number in range(1, 10):
        if number != 4:
            play_out(session, best_line)
        session.advance()
    card = session.history.scorecard(round_)
    left = card.results[3]
    assert (card.is_complete, left.score, left.finished) == (True, 35, False)
    assert card.to_par == card.total - sum(map(par, course_deals(1, 9)))
    assert card._replace(fixed_par=5).to_par == sum(record.score for record in card.played) - 45
    assert (session.round, session.waiting()) == (None, [])
    (listed,) = finish(session.history.list_rounds(RuleSet.STANDARD, without_help=False))
    assert (listed.round, listed.results) == (round_, card.results)


def test_a_daily_deal_resumes_and_then_has_another_try_with_help(storage):
    session = open_session(storage, "daily=2026-12-25")
    play(session, "d")
    new_deal(session)
    follow(session, "daily=2026-12-25")
    assert (session.game.deal.number, session.game.moves) == (195765, "d")
    play_out(session)
    new_deal(session)
    before = results(session)
    follow(session, "daily=2026-12-25")
    play_out(session, best_line)
    (record,) = records(session)
    assert ([record.first], record.best.won, record.best.assisted) == (before, True, True)


def test_statistics_follow_from_the_moves(storage):
    clock = Clock()
    for line in (WIN, WIN, LOSS, WIN):
        session = open_session(storage, "deal=2", clock)
        play(session, line)
    stats = totals(session)
    assert (stats.games, stats.wins, stats.wins_in_a_row, stats.most_in_a_row) == (4, 3, 1, 2)
    assert (stats.mean_score, stats.at_par, stats.best_score) == (-2.75, 4, -5)
    assert stats.over_par == {-10: 3, -1: 1}
    assert stats.longest_run == 12


def test_a_hole_left_early_is_played_and_not_won_and_has_no_score(session):
    def tally():
        return totals(session)

    play(session, "3d")
    left = session.hole.id
    new_deal(session)
    session.give_up(left)
    follow(session, "deal=2")
    assert (tally().games, tally().wins, tally().finished) == (1, 0, 0)
    play(session, LOSS)
    assert (tally().games, tally().wins, tally().mean_score) == (2, 0, LOSS_SCORE)
    assert (tally().at_par / tally().games, list(tally().scores)) == (0.5, [4])


def test_a_restart_is_help_only_once_a_move_follows(storage, session):
    play(session, WIN[:30])
    session.restart()
    session = open_session(storage)
    assert (session.standing.is_assisted, session.hole.undo_target) == (True, 30)
    session.seek(30)
    assert not session.standing.is_assisted
    session.restart()
    for count in range(1, 31):
        session.seek(count)
    assert not session.standing.is_assisted
    session.restart()
    play(session, WIN)
    assert results(session)[0].assisted


def test_a_friend_further_east_can_send_tomorrows_deal(session):
    follow(session, "daily=2026-12-26")
    assert session.hole.day == date(2026, 12, 26)


@pytest.mark.parametrize(
    ("query", "moves", "change", "same_cards"),
    [
        ("deal=2", "", RuleChange.SAME_CARDS, True),
        ("deal=2", "3", RuleChange.NEW_DEAL, False),
        (BOARD_LINK, "", RuleChange.SAME_CARDS, True),
        (BOARD_LINK, "3d", RuleChange.SAME_CARDS, True),
        ("daily=2027-01-01", "", RuleChange.SAME_DAY, False),
        ("course=1", "", RuleChange.NEW_DEAL, False),
    ],
    ids=lambda value: str(value)[:20],
)
def test_other_rules_deal_the_cards_that_were_promised(storage, query, moves, change, same_cards):
    session = open_session(storage, query)
    play(session, moves)
    before, would_wait = session.game.deal, bool(moves or session.round)
    assert rule_change(session.hole, Rules("putt-putt")) is change
    finish(session.change_rules(Rules("putt-putt")))
    assert (session.game.rules, session.game.deal == before) == (Rules("putt-putt"), same_cards)
    assert (len(session.waiting()), session.standing.is_assisted) == (would_wait, "d" in moves)


def test_playing_a_replays_cards_goes_on_with_a_game_that_was_begun_on_them(session):
    play(session, "3d")
    begun = session.hole.id
    follow(session, f"deal=2&moves={WIN}&replay=1")
    session.play_watched()
    assert (session.hole.id, session.game.moves, session.waiting()) == (begun, "3d", [])
