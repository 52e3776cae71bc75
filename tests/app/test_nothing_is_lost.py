"""Nothing is scored, replaced or dropped behind the player's back, as the page shows it."""

import json

import pytest

from golf_core import Rules, RuleSet, problems
from golf_core.session import notices as session_notices
from tests.app import do
from tests.app.player import Player
from tests.app.said import ANY, said
from tests.app.support import deal_name, hole_of
from tests.support import DATA, LOSS, WIN, export, results, size
from web.app.dialogs import board as board_dialog
from web.app.dialogs import more, next_steps
from web.app.dialogs import rules as rules_dialog
from web.app.dialogs import statistics as statistics_dialog
from web.app.dialogs.dialog import DIALOGS
from web.app.model.effects import Delivery, Download
from web.app.text import advice, ending, labels, notices, sharing, table
from web.app.text.phrase import details, sentence
from web.app.view.page import view

EXPORTED = (DATA / "saves/export-1.json").read_bytes()


def test_a_hole_that_a_second_tab_leaves_waits_under_unfinished():
    first = Player("deal=2")
    first.play(WIN[:30])
    second = Player(storage=first.storage)
    second.do(do.new_deal())
    second.play("d")
    second.open("more")
    row = deal_name(2), details(said(Rules()), more._CARDS_LEFT(11)), labels.GO_ON
    assert second.panel.endswith(said(more._UNFINISHED, *row))
    assert results(second.session) == []


def test_the_way_back_outlasts_a_message_and_a_reload():
    player = Player("deal=2")
    player.play("3d2d6441")
    player.do(do.new_deal())
    player.play(next(m for m in "1234567" if m not in player.session.game.position.plays))
    assert player.talk.startswith(problems.ONE_FITS)
    assert table.BACK_TO_HOLE() in player.talk
    player = player.reloaded()
    player.press(table.BACK_TO_HOLE())
    assert (player.view.moves, results(player.session)) == ("3d2d6441", [])


@pytest.mark.parametrize("attempt", [WIN[:20], LOSS[:20]])
def test_a_second_try_comes_back(attempt):
    player = Player("deal=2")
    player.play(LOSS)
    player.do(do.restart())
    player.play(attempt)
    player.do(do.new_deal())
    player.press(table.BACK_TO_HOLE())
    assert player.view.moves == attempt


def test_a_solved_board_keeps_its_cards_under_other_rules():
    player = Player()
    player.open("board", board=(DATA / "boards/24.txt").read_text())
    player.press(board_dialog._SOLVE)
    deal = player.session.game.deal
    player.open("rules", rule_set="putt-putt")
    player.press(rules_dialog._PLAY_BY_THESE_RULES())
    assert (player.session.game.deal, player.view.subtitle) == (deal, said(RuleSet.PUTT_PUTT))
    assert player.session.standing.is_assisted


def test_a_board_that_is_being_typed_outlasts_the_dialog():
    player = Player()
    player.open("board", board="Talon: 8H")
    player.do(do.close())
    player.open("board")
    assert player.view.dialog.values["board"] == "Talon: 8H"


@pytest.mark.parametrize(
    "undo", [lambda p: p.do(do.undo()), lambda p: p.press(table.UNDO_RESTART(number=30))]
)
def test_a_restart_by_accident_is_one_step_back_and_no_mark(undo):
    player = Player("deal=2")
    player.play(WIN[:30])
    player.do(do.restart())
    assert player.view["#undo aria-disabled"] == "false"
    undo(player)
    player.play(WIN[30:])
    assert [(record.won, record.assisted) for record in results(player.session)] == [(True, False)]


@pytest.mark.parametrize(
    "command",
    [do.ask_hint(), do.ask_best_line(), do.ask_outlook(), do.import_file(b""), do.export()],
    ids=lambda command: command.name,
)
def test_the_result_outlasts_any_message(command):
    player = Player("deal=2")
    player.play(LOSS)
    player.do(command)
    assert player.talk.startswith(said(ending._NO_MORE_MOVES, ending._BEAT_PAR))
    assert next_steps._NEXT_DEAL() in player.talk


@pytest.mark.parametrize("source", ["best line", "replay"])
def test_one_step_too_many_does_nothing(source):
    player = Player(f"deal=2&moves={WIN}&replay=1" if source == "replay" else "deal=2")
    if source == "best line":
        player.do(do.ask_best_line())
    for _ in range(len(WIN) + 2):
        player.press(table.STEP())
    assert (player.view.deal, player.view.status) == ("2", "won")
    assert player.talk.endswith(said(table.STEP, table.DONE))
    player.press(table.DONE())
    assert table.STEP() not in player.talk


def test_one_step_too_many_in_an_unfinished_replay_does_nothing():
    player = Player("deal=5")
    player.play("d")
    player = Player("deal=2&moves=3d2&replay=1", player.storage)
    for _ in range(5):
        player.press(table.STEP())
    assert player.talk == said(table.REPLAY_PROGRESS(3, made=3), table.STEP, table.DONE)


def test_statistics_open_the_result_that_they_show():
    player = Player("deal=2")
    player.play(LOSS)
    player.do(do.restart())
    player.play(WIN)
    for unassisted, moves in ((True, LOSS), (False, WIN)):
        player.open("statistics", unassisted=unassisted)
        player.press(deal_name(2))
        player.press(table.TO_THE_END())
        assert (player.view.moves, player.session.standing.is_assisted) == (moves, not unassisted)


def test_a_result_that_does_not_fit_in_the_storage_says_so():
    player = Player("deal=2")
    player.storage.quota = size(player.storage.entries)
    player.play(WIN)
    assert ending._NOT_SAVED in player.talk


def test_moves_made_during_an_import_are_kept():
    player = Player()
    deal = player.view.deal
    player.open("settings")
    player.start(do.import_file(EXPORTED))
    for command in (do.close(), do.play("d"), do.play("d")):
        player.start(command)
    assert results(player.session) == []
    player.settle()
    assert (player.view.deal, player.reloaded().view.moves) == (deal, "dd")
    assert player.talk == said(
        notices._IMPORTED, notices._RESULTS(6), notices._UNFINISHED(2), notices._TOOK_SETTINGS
    )


def test_an_export_and_a_second_import_during_an_import_all_finish():
    other = Player("deal=2")
    other.play(LOSS)
    player = Player()
    player.open("settings")
    for command in (do.import_file(EXPORTED), do.import_file(export(other.session)), do.export()):
        player.start(command)
    player.settle()
    (download,) = (effect for effect in player.effects if isinstance(effect, Download))
    assert len({each["game"] for each in json.loads(download.text)["entries"]["tries"]}) == 7
    assert player.view.dialog.note.startswith(
        Delivery.DOWNLOADING.value(name="golf-save-2026-12-25.json")
    )
    assert notices._RESULTS(1) in player.talk


def test_an_export_does_not_wipe_the_report_of_an_import():
    player = Player("deal=2")
    for command in (do.import_file(EXPORTED.replace(b'"table"', b'"chair"')), do.export()):
        player.start(command)
    player.settle()
    assert player.talk.startswith(notices._IMPORTED())
    entry = problems.IN_ENTRY(given='"chair"', cause=problems.UNKNOWN_ENTRY)
    assert said(notices._LEFT_OUT(1), sentence(entry)) in player.talk
    assert Delivery.DOWNLOADING.value(name="golf-save-2026-12-25.json") in player.talk


def test_an_empty_file_gets_a_message():
    player = Player()
    player.open("settings")
    player.do(do.import_file(b""))
    assert player.view.dialog.note == notices.NOT_IMPORTED(cause=problems.EMPTY_FILE)


def test_settings_chosen_in_two_tabs_both_hold():
    first = Player()
    second = Player(storage=first.storage)
    second.open("settings")
    first.choose(theme="dark")
    second.fill(sound=True)
    for shown in (second.view.dialog.values, first.reloaded().view.settings._asdict()):
        assert (shown["theme"], shown["sound"]) == ("dark", True)


def test_a_chosen_theme_outlasts_the_one_in_the_address():
    player = Player("theme=dark&deal=2")
    player.choose(sound=True)
    assert player.reloaded().view.settings.theme == "dark"
    player.choose(theme="light")
    assert (player.reloaded().view.settings.theme, player.view.address[-7:]) == ("light", "?deal=2")


@pytest.mark.parametrize("hinted", [False, True])
def test_a_result_shared_from_statistics_keeps_its_mark(hinted):
    player = Player("deal=2")
    if hinted:
        player.session.take_advice()
    player.play(WIN)
    player.open("statistics")
    player.press(deal_name(2))
    player.press(table.TO_THE_END())
    player.session.take_advice()  # As its review would.
    assert (sharing._HAD_HELP() in player.share()) is hinted


def test_a_tab_says_why_its_round_has_gone():
    first = Player("course=1")
    first.play("d")
    second = Player(storage=first.storage)
    second.do(do.new_deal())
    second.open("more")
    second.press(more._GIVE_UP_NAMED(hole=hole_of(1)))
    second.press(more._GIVE_UP())
    first.do(do.catch_up())
    assert first.talk.startswith(session_notices.ENDED_GAME)
    assert session_notices.ENDED_GAME in first.heard


def test_a_tap_in_a_tab_that_is_behind_is_not_played_on_other_cards():
    first = Player("deal=2")
    second = Player(storage=first.storage)
    first.play("3d")
    second.play("d")
    assert (second.view.moves, second.talk.startswith(problems.HOLE_MOVED_ON)) == ("3d", True)


def test_the_hole_that_is_crowded_out_is_named_and_advice_hides_neither_that_nor_the_way_back():
    player = Player("deal=2")
    for _ in range(11):
        player.play("d")
        player.do(do.new_deal())
    news = session_notices.CROWDED_OUT(10, deal=deal_name(2))
    assert player.talk == said(news, table.BACK_TO_HOLE)
    player.do(do.ask_hint())
    assert player.talk.startswith(said(news, ANY, advice.CAN_I_WIN))
    assert player.talk.endswith(said(advice.CAN_I_WIN, table.BACK_TO_HOLE))
    player.open("statistics")
    assert labels.LEFT_EARLY in player.panel
    assert statistics_dialog._MEAN_SCORE not in player.panel


def test_only_the_latest_import_is_reported():
    player = Player("deal=2")
    for data in (b"", b"{", b"[]", b"7"):
        player.do(do.import_file(data))
    assert player.talk.count(notices.NOT_IMPORTED) == 1
    assert problems.NOT_A_SAVE_FILE in player.talk


def test_drawing_any_view_of_a_damaged_save_writes_nothing():
    player = Player("deal=2")
    player.play(LOSS)
    for key in DIALOGS:
        player.open(key)
        sound = dict(player.storage.entries)
        damaged = dict.fromkeys(sound, "{cut") | {"golf.hole.other": "?", "golf.puzzles": "?"}
        player.storage.entries = dict(damaged)
        view(player.app)
        assert player.storage.entries == damaged
        player.storage.entries = sound
