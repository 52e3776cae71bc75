"""Medals, challenges, imports and the streak all follow from one history of tries."""

import json
from datetime import date, timedelta

import pytest

from golf_core import Game, Level
from golf_core.deals.tour import TOUR, Medal
from golf_core.session import notices as session_notices
from golf_core.session.kinds import DAILY_TITLE
from tests.app import do
from tests.app.player import Player, buttons_in, without_reviews
from tests.app.said import Text, said
from tests.app.support import (
    SAM,
    STUCK,
    all_draws,
    answer,
    both_scored,
    challenge_with,
    deal_name,
    december,
    finish_round,
    loss_to,
    mentions_the_streak,
    named,
    names,
    on,
    played,
    sent,
    tour_list,
    turn,
    visit,
    win_over,
)
from tests.benchmarks.keen_player import long_history
from tests.support import (
    LOSS,
    WIN,
    Clock,
    MemoryStorage,
    best_line,
    export,
    hasty_line,
    results,
    size,
    statistics,
)
from web.app.dialogs import challenge as challenge_dialog
from web.app.dialogs import daily as daily_dialog
from web.app.dialogs import more, next_steps, past, scorecard
from web.app.dialogs import statistics as statistics_dialog
from web.app.dialogs import tour as tour_dialog
from web.app.dialogs.dialog import DIALOGS
from web.app.text import challenge, daily, ending, holes, labels, notices, table, tour
from web.app.text.phrase import details
from web.app.view.page import view

DAILY = "daily=2026-12-25&level=easy"
SEEN_BEFORE = table.SEEN_BEFORE
BRONZE = tour.EARNS[Medal.BRONZE]()
DATED_DEAL = details(said(december(25)), deal_name(2))
NEAR_WIN = WIN[:30] + "d" * 10  # It leaves 11 cards.


def exchange_files(one, other):
    files = export(one.session), export(other.session)
    for player, file in zip((other, one), files, strict=True):
        player.do(do.import_file(file))


@without_reviews
def shown_in(player, dialog):
    player.open(dialog)
    panel = player.panel
    player.do(do.close())
    return panel


@without_reviews
def listed_challenges(player):
    """Return the text of each row under Challenges in Statistics."""
    player.open("statistics")
    buttons = list(buttons_in(player.markup))
    player.do(do.close())
    return [name for name, does in buttons if does and does.name == "open-challenge"]


# Help


def assert_won_with_help(player):
    assert player.talk.startswith(
        ending._WIN if player.session.game.position.score else ending._WIN_ON_LAST_CARD
    )
    assert player.view.subtitle.endswith(labels.WITH_HELP())


def test_repeating_the_solutions_of_a_course_earns_no_medal():
    player, lines = Player("tour=3&course=12"), []
    player.do(do.close())
    for _ in range(9):
        player.do(do.ask_best_line())
        while not player.session.game.position.is_over:
            player.press(table.STEP())
        lines.append(player.view.moves)
        player.do(do.next_hole())
    player = visit(player, "tour=3&course=12")
    for line in lines:
        assert SEEN_BEFORE in player.talk
        player.play(line)
        assert_won_with_help(player)
        player.do(do.next_hole())
    assert said(scorecard._NO_MEDAL, TOUR[2].name, scorecard._MEDAL_WINS(0)) in player.panel
    assert "★" not in tour_list(player)


def test_playing_todays_deal_after_watching_its_replay_is_with_help_and_says_so_first():
    friend = played(DAILY, best_line)
    friend.open("more")
    player = Player(sent(friend, more._SHARE_REPLAY()))
    player.press(table.TO_THE_END())
    player.open("daily")
    player.press(said(Level.EASY))
    assert (player.view.title, player.view.moves) == (daily.TODAYS_DEAL(), "")
    assert (SEEN_BEFORE in player.talk, SEEN_BEFORE in player.heard) == (True, True)
    player.play(friend.view.moves)
    assert_won_with_help(player)
    assert [each.assisted for each in results(player.session)] == [True]


@pytest.mark.parametrize("agrees", [False, True])
def test_a_link_turns_up_the_stock_of_a_begun_game_only_if_the_player_agrees(agrees):
    player = Player(DAILY)
    line = best_line(player.session.game.position)
    player.play(line[:6])
    player = visit(player, f"{DAILY}&open=1")
    assert (player.view.moves, player.view.subtitle, player.view.counter) == (
        line[:6],
        said(Level.EASY),
        "",
    )
    assert said(session_notices.STOCK_STAYS_DOWN, notices.TURN_STOCK_UP) in player.talk
    if agrees:
        player.press(notices.TURN_STOCK_UP())
    player = player.reloaded()
    player.play(line[6:])
    assert (
        labels.OPEN_STOCK() in player.view.subtitle,
        labels.WITH_HELP() in player.view.subtitle,
    ) == (agrees, False)
    assert [(r.won, r.is_open, r.assisted) for r in results(player.session)] == [
        (True, agrees, False)
    ]


@pytest.mark.parametrize("query", [DAILY, f"deal=2&rival-moves={WIN}"], ids=["daily", "challenge"])
def test_a_link_does_not_offer_to_turn_up_the_stock_of_a_finished_game(query):
    player = played(query.partition("&rival")[0], hasty_line)
    assert session_notices.STOCK_STAYS_DOWN not in visit(player, f"{query}&open=1").talk


def test_a_link_with_an_open_stock_does_not_spoil_a_begun_round():
    player = Player("course=1")
    player.play("d")
    player = visit(player, "course=1&open=1")
    assert (player.view.moves, player.view.counter) == ("d", "")
    player.skip_to_end()
    assert [each.is_plain for each in results(player.session)] == [True]


@pytest.mark.parametrize("rival", ["", "&rival-moves=" + "-".join("x" * 9)], ids=["alone", "rival"])
def test_a_medal_is_announced_once_when_it_is_earned(rival):
    player, heard = Player(f"tour=1&course=1{rival}"), []
    player.do(do.close())
    for number in (1, 2, 3):
        player.skip_to_end(best_line)
        heard.append(BRONZE in player.heard)
        if number < 3:
            player.press(next_steps._NEXT_HOLE())
    for line in (all_draws, best_line):
        player.do(do.restart())
        player.skip_to_end(line)
        heard.append(BRONZE in player.heard)
    player.press(next_steps._NEXT_HOLE())
    player.skip_to_end(best_line)
    assert [*heard, BRONZE in player.heard] == [False, False, True, False, False, False]


def test_after_games_with_an_open_stock_statistics_says_why_there_is_no_handicap():
    player = Player()
    turn(player, True)
    for _ in range(6):
        player.skip_to_end()
        player.do(do.new_deal())
    why = said(statistics_dialog._TOO_FEW(5), statistics_dialog._WHAT_COUNTS)
    assert why in shown_in(player, "statistics")


# Challenges


def test_a_challenge_on_a_finished_deal_is_compared_with_the_first_finish_at_once():
    player = played("deal=2", LOSS, WIN)
    player.do(do.new_deal())
    player = visit(player, challenge_with(played("deal=2", NEAR_WIN), "Sam"))
    assert win_over(SAM, 4, 11) in player.talk
    assert (player.view.moves, len(results(player.session))) == (LOSS, 1)


def test_a_challenge_on_cards_last_played_more_than_a_week_ago_is_played_afresh():
    player = played("deal=2", LOSS)
    player.clock.now += timedelta(days=8)
    player = visit(player, f"deal=2&rival=Sam&rival-moves={NEAR_WIN}")
    assert player.talk.startswith(challenge._CHALLENGES_YOU(rival=SAM))
    player.play(WIN)
    assert win_over(SAM, -5, 11) in player.talk


def test_two_who_challenge_each_other_have_one_winner_even_after_a_retry():
    ann, bo = played("deal=2", STUCK), played("deal=2", LOSS)
    first, from_bo = challenge_with(ann, "Ann"), challenge_with(bo, "Bo")
    ann.do(do.restart())
    ann.play(WIN)
    second = challenge_with(ann, "Ann")
    assert loss_to(named("Bo"), 28, 4) in visit(ann, from_bo).talk
    for link in (first, second):
        assert win_over(named("Ann"), 4, 28) in visit(bo, link).talk


def test_someone_who_opens_a_reply_first_sees_both_scores_and_is_offered_the_cards():
    link = challenge_with(played("deal=2", WIN), "Ann")
    third = Player(answer(link, NEAR_WIN, name="Bo")[1])
    ranking = challenge_dialog._PLAYERS(2), 1, named("Ann"), -5, 2, named("Bo"), 11
    assert third.panel == said(
        challenge_dialog._PLAY_TO_JOIN, deal_name(2), *ranking, table.PLAY_THESE_CARDS
    )
    assert names(third) == [table.PLAY_THESE_CARDS()]
    third.press(table.PLAY_THESE_CARDS())
    assert (third.view.deal, third.session.game.line, challenge.WATCH in third.talk) == (
        "2",
        "",
        False,
    )
    third.play(LOSS)
    place = challenge._YOUR_PLACE(place=2, players=3)
    assert said(place, both_scored(4, -5, named("Ann"))) in third.talk
    assert challenge_dialog._PLAYERS(3) in visit(third, link).panel


def test_a_corrected_name_and_a_second_challenge_make_one_list_that_gives_the_place():
    sender = played("deal=2", LOSS)
    friend, reply = answer(challenge_with(sender), WIN, name="Sma")
    sender = visit(sender, reply)
    sender = visit(sender, sent(friend, challenge.SEND_BACK(), name="Sam"))
    sender = visit(sender, "deal=2")
    sender.play(WIN[:30] + "d" + best_line(Game(2, moves=WIN[:30] + "d").position))
    sender = visit(sender, answer(challenge_with(sender), STUCK, name="Cy")[1])
    assert sender.panel.startswith(said(challenge._YOUR_PLACE(place=2, players=3), deal_name(2)))
    rows = 1, SAM, -5, 2, challenge.YOU, 4, 3, named("Cy"), 28
    assert said(challenge_dialog._PLAYERS(3), *rows, "") in sender.panel
    place = challenge.PLACE(place=2, players=3)
    assert listed_challenges(sender) == [said(past._FRIENDS(2), DATED_DEAL, 4, place)]


# Imports


def test_a_clean_win_and_a_later_open_loss_are_the_same_clean_win_on_both_devices():
    phone, laptop = (
        played(DAILY, best_line),
        Player(f"{DAILY}&open=1", clock=Clock("2026-12-25T18")),
    )
    laptop.play("d" * 16)
    laptop.skip_to_end()
    exchange_files(phone, laptop)
    for device in (phone, laptop):
        assert [(r.won, r.is_plain) for r in results(device.session)] == [(True, True)]
        assert said(Level.EASY, holes._WON, ending.TRY_AGAIN) in shown_in(device, "daily")
    assert shown_in(phone, "statistics") == shown_in(laptop, "statistics")
    remarks = details(said(december(25)), said(Level.EASY), past._DAILY())
    assert shown_in(laptop, "statistics").endswith(said(remarks, holes._WON))


def test_a_challenge_that_is_answered_on_two_devices_is_one_entry_with_one_winner():
    link = challenge_with(played("deal=2", LOSS), "Sam")
    phone, laptop = played(link, STUCK), Player(link, clock=Clock("2026-12-25T18"))
    laptop.play(WIN)
    exchange_files(phone, laptop)
    result = challenge._VERSUS(own=28, theirs=4), challenge._SHORT_VERDICTS[1]
    for device in (phone, laptop):
        assert listed_challenges(device) == [said(SAM, DATED_DEAL, *result)]
        assert loss_to(SAM, 28) in visit(device, link).talk


@pytest.mark.parametrize("query", ["deal=2", DAILY, "course=1", f"deal=2&rival-moves={WIN}"])
@pytest.mark.parametrize("later", ["plays on", "finishes", "goes another way", "gives up"])
def test_ones_own_older_backup_adds_nothing(query, later):
    player = Player(query)
    line = hasty_line(player.session.game.position)
    player.play(line[:6])
    backup, hole_id = export(player.session), player.view.hole_id
    if later == "goes another way":
        player.do(do.restart())
        player.play("d" * 3)
    else:
        player.play(line[6:] if later == "finishes" else line[6:9])
    player.do(do.new_deal())
    if later == "gives up":
        player.do(do.give_up(hole_id))
        player.do(do.close())
    before = shown_in(player, "menu"), export(player.session)
    player.do(do.import_file(backup))
    assert player.talk.startswith(said(notices._IMPORTED, notices._NOTHING_NEW))
    assert (shown_in(player, "menu"), export(player.session)) == before


@pytest.mark.slow
def test_an_import_that_runs_out_of_room_keeps_what_matters_and_says_what_was_left_out():
    owner = Player("tour=1&course=1", clock=Clock("2026-01-01T09"))
    finish_round(owner, wins=3)
    owner.do(do.play_puzzle(1))
    owner.skip_to_end(best_line)
    owner = Player("", MemoryStorage(owner.storage.entries))
    keen = Player("", MemoryStorage(long_history(1000, date(2026, 12, 25))))
    owner.do(do.import_file(export(keen.session)))

    player = Player()
    player.storage.quota = size(player.storage.entries) + size(owner.storage.entries) // 3
    player.open("settings")
    player.do(do.import_file(export(owner.session)))
    report = Text(player.view.dialog.note)
    assert player.view.dialog.is_problem

    player = visit(player, "")
    kept, whole = results(player.session), results(owner.session)
    assert kept[-100:] == whole[-100:]
    left_out = notices._NO_ROOM(1009 - len(kept)), notices._NO_ROOM_FOR_FRIENDS(13)
    assert report.startswith(said(notices._IMPORTED, notices._RESULTS(len(kept))))
    assert report.endswith(said(*left_out, notices._KEEP_FILE))
    player.do(do.open_course(1))
    assert tour_dialog._BEST(3) in player.panel
    assert (player.session.streak.length, len(player.session.history.solved)) == (50, 1)
    player.do(do.close())
    player.skip_to_end()
    assert len(results(visit(player, "").session)) == len(kept) + 1


# The streak


@pytest.fixture
def gap():
    """A storage in which the 22nd and the 23rd count, and the 24th has not been played."""
    storage = MemoryStorage()
    for day in (22, 23):
        on(day, storage, f"daily=2026-12-{day}&level=easy").skip_to_end()
    return storage


@pytest.mark.parametrize(
    "query",
    ["", "deal=2", DAILY, "daily=2026-12-26", "puzzle=1", "course=1", f"deal=2&rival-moves={WIN}"],
)
def test_yesterdays_deal_is_offered_whenever_it_would_mend_the_streak(gap, query):
    player = on(25, gap, query)
    if query:
        player.skip_to_end()
    assert daily._NEEDS_YESTERDAY(2) in player.heard
    assert player.view.menu_mark
    player.press(daily.YESTERDAYS_DEAL())
    assert player.view.title == DAILY_TITLE(day=december(24))
    player.skip_to_end()
    assert daily.YESTERDAYS_DEAL not in player.talk
    assert daily._NEEDS_YESTERDAY not in player.talk
    assert player.session.streak.length == (4 if query == DAILY else 3)


def test_a_round_and_a_list_of_friends_offer_it_too(gap):
    player = on(25, gap, "course=1")
    finish_round(player, wins=0)
    assert said(daily._NEEDS_YESTERDAY(2), daily.YESTERDAYS_DEAL) in player.panel
    on(25, gap, f"deal=2&rival-moves={WIN}").play(LOSS)
    assert daily.YESTERDAYS_DEAL() in on(25, gap, f"deal=2&rival-moves={STUCK}").panel


def test_it_is_not_offered_once_it_is_too_late_to_mend_anything(gap):
    player = on(26, gap, "deal=2")
    player.play(LOSS)
    assert (mentions_the_streak(player), player.view.menu_mark) == (False, None)
    assert said(daily._NO_STREAK, daily_dialog._BEST_STREAK(days=2)) in shown_in(player, "daily")


# Reading the storage


class CountingStorage(MemoryStorage):
    reads = 0

    def get(self, key):
        self.reads += 1
        return super().get(key)

    def keys_after(self, start):
        self.reads += 1
        return super().keys_after(start)


TABLES = [
    *("", DAILY, "course=1", "tour=3", "puzzle=1", "embed=1&deal=2", "deal=2&open=1"),
    *(f"deal=2&rival-moves={WIN}", "course=1&rival-moves=" + "-".join("x" * 9)),
]


@pytest.fixture(scope="module")
def history():
    return long_history(400, date(2026, 12, 24))


@pytest.mark.parametrize("query", TABLES, ids=lambda query: query[:20])
@without_reviews
def test_drawing_the_table_or_any_dialog_reads_nothing(history, query):
    class Watchful(Player):
        def draw(self, shown):
            before = self.storage.reads
            assert (view(self.app), self.storage.reads) == (shown, before)
            super().draw(shown)

    player, opened = Watchful(query, CountingStorage(history)), set()
    for _ in ("at the start", "at the end"):
        for key in DIALOGS:
            player.open(key)
            opened.add(player.view.dialog and player.view.dialog.key)
            player.do(do.close())
        player.play_out()
    for kind in ("open-challenge", "open-past-round", "open-replay"):
        player.open("statistics")
        player.do(next(c for _, c in buttons_in(player.markup) if c and c.name == kind))
    assert opened >= DIALOGS.keys() - {"review"}


@pytest.mark.parametrize("query", TABLES, ids=lambda query: query[:20])
def test_an_ordinary_move_makes_at_most_five_reads(history, query):
    player, reads = Player(query, CountingStorage(history)), []
    player.do(do.close())
    for move in best_line(player.session.game.position)[:-1]:
        player.storage.reads = 0
        player.start(do.play(move))
        reads.append(player.storage.reads)
        player.settle()
    assert max(reads) <= 5


# Links that earlier releases sent


def test_an_old_challenge_opens():
    friend = Player(f"deal=2&rules=standard&rival=Sam&rival-assisted=1&rival-moves={WIN}")
    friend.play(LOSS)
    assert loss_to(SAM, 4, -5, helped=(False, True)) in friend.talk


def test_an_old_reply_which_does_not_name_the_challenger_opens_for_everyone():
    reply = f"deal=2&rules=standard&rival=Sam&reply-to={LOSS}&rival-moves={WIN}"
    assert loss_to(SAM, 4, -5) in visit(played("deal=2", LOSS), reply).talk
    assert said(1, SAM, -5, 2, challenge._UNNAMED, 4, table.PLAY_THESE_CARDS) in Player(reply).panel
    friend = played(f"deal=2&rules=standard&rival=Ann&rival-moves={LOSS}", WIN)
    assert win_over(named("Ann"), -5, 4) in visit(friend, reply).talk


@pytest.mark.parametrize(("retry", "score"), [(WIN, -5), (LOSS, 4)], ids=["best", "bettered"])
@pytest.mark.parametrize("is_imported", [False, True], ids=["stored", "imported"])
def test_a_reply_to_a_retry_that_version_3_sent_is_compared_with_that_retry(
    retry, score, is_imported
):
    record = [["single"], 2, "standard", "any", WIN, -5, -5, 5, "A", "2026-12-24T09:01:42"]
    old = {
        "record.1a2ac6dc9f0e3e": [*record, STUCK, 28],
        "sent.fdf44d05": [{"name": "", "moves": retry, "assisted": "1"}],
        "challenged.fdf44d05": "1a2ac6dc9f0e3e",
    }
    if is_imported:
        sender, file = Player(), {"format": "golf-save", "version": 3, "entries": old}
        sender.do(do.import_file(json.dumps(file).encode()))
    else:
        entries = {f"golf.{name}": json.dumps(value) for name, value in old.items()}
        sender = Player("", MemoryStorage(entries | {"golf.version": "3"}))
    reply = f"deal=2&rival=Sam&reply-to-assisted=1&reply-to={retry}&rival-moves={NEAR_WIN}"
    sender = visit(sender, reply)
    for page in (sender, sender.reloaded()):
        shown = win_over(SAM, score, 11, helped=(True, False))
        assert (shown in page.talk, challenge.SEND_BACK() in page.talk) == (True, False)
    assert statistics(sender.session).all_games["standard"].games == 1
