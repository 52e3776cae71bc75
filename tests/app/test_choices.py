"""The player's level and rules are theirs, and only their own choice changes them."""

import json

import pytest

from golf_core import Level, Rules
from golf_core.deals.puzzles import puzzle_setup
from golf_core.session import notices as session_notices
from tests.app import do
from tests.app.player import Player
from tests.app.said import said
from tests.support import DATA, MemoryStorage, best_line, records, results
from web.app.dialogs import daily as daily_dialog
from web.app.dialogs import erase, next_steps, settings
from web.app.dialogs import rules as rules_dialog
from web.app.text import table
from web.app.text.phrase import details

PUTT_PUTT = Rules("putt-putt")
PUZZLE = puzzle_setup(1)


def dealt(player):
    return player.session.hole.level, player.session.game.rules


def visit(player, query):
    return Player(query, player.storage, player.app.visit.framed, clock=player.clock)


def choose(player, level, rule_set="standard"):
    player.open("rules", rule_set=rule_set)
    player.press(rules_dialog._PLAY_BY_THESE_RULES())
    player.open("difficulty")
    player.press(level)


def open_puzzle(player):
    player.do(do.play_puzzle(1))
    return player


def open_tutorial(player):
    player.do(do.play_opening())
    return player


@pytest.mark.parametrize(
    "detour",
    [
        open_puzzle,
        open_tutorial,
        lambda player: visit(player, "deal=5&rules=dead-king"),
        lambda player: visit(player, "course=1&level=hard"),
        lambda player: visit(player, "daily=2026-12-25&rules=standard"),
    ],
    ids=["puzzle", "tutorial", "a friend's deal", "a friend's round", "a friend's daily deal"],
)
def test_new_deal_goes_back_to_the_players_choice_after_a_detour(detour):
    player = Player()
    choose(player, Level.MEDIUM, "putt-putt")
    player = detour(player)
    assert player.session.game.rules != PUTT_PUTT
    player.open("daily")
    assert details(daily_dialog._TODAY(), said(PUTT_PUTT)) in player.panel
    player.do(do.new_deal())
    assert dealt(player) == (Level.MEDIUM, PUTT_PUTT)


@pytest.mark.parametrize("query", ["", "level=easy"], ids=["dealt", "from a link"])
def test_finishing_an_older_hole_does_not_bring_its_level_back(query):
    player = Player(query)
    player.play(best_line(player.session.game.position)[0])
    choose(player, Level.MEDIUM)
    player.press(table.BACK_TO_HOLE())
    player.skip_to_end(best_line)
    player.press(next_steps._NEXT_DEAL())
    assert dealt(player) == (Level.MEDIUM, Rules())


def test_a_link_with_only_rules_or_a_level_holds_from_deal_to_deal_and_is_not_saved():
    player = Player("level=hard&rules=putt-putt")
    for _ in range(2):
        player.do(do.new_deal())
        player = player.reloaded()
        assert dealt(player) == (Level.HARD, PUTT_PUTT)
    assert (player.session.settings.level, player.session.settings.rules) == (Level.EASY, Rules())


def test_a_frame_starts_on_standard_rules_and_then_keeps_its_tables():
    player = Player()
    choose(player, Level.EASY, "putt-putt")
    frame = Player("", player.storage, framed=True)
    assert frame.session.game.rules == Rules()
    frame.send({"type": "golf:new", "deal": 5, "rules": "dead-king"})
    frame.do(do.new_deal())
    assert (frame.session.game.rules, player.session.settings.rules) == (
        Rules("dead-king"),
        PUTT_PUTT,
    )


def test_erasing_offers_an_export_first_and_leaves_only_the_settings():
    player = Player("daily=2026-12-25")
    player.skip_to_end()
    frame = Player("deal=2", player.storage, framed=True)
    frame.play("3")
    player.do(do.play_puzzle(1))
    player.skip_to_end(best_line)
    choose(player, Level.MEDIUM)
    player.play("d")
    player.storage.set("golf.damaged.1.table", "]")
    player.open("settings")
    player.press(erase.EraseDialog.title())
    player.press(erase._EXPORT_FIRST())
    (file,) = [effect for effect in player.effects if hasattr(effect, "name")]
    player.press(erase._ERASE_UNCHECKED())
    assert erase._ERASED() in player.talk
    for session in (player.session, player.reloaded().session):
        assert (records(session), session.waiting(), session.game.moves) == ([], [], "")
        assert (session.streak.length, len(session.history.solved)) == (0, 0)
        assert (session.settings.level, session.history.unreadable()) == (Level.MEDIUM, {})
    assert not any("framed" in key for key in player.storage.entries)
    player.do(do.import_file(file.text.encode()))
    assert (len(results(player.session)), player.session.streak.length) == (1, 1)
    assert erase._ERASED not in player.talk
    assert session_notices.ERASED_GAMES not in player.talk


@pytest.mark.parametrize("query", ["course=1", "deal=2"])
def test_another_tab_does_not_bring_erased_games_back(query):
    other = Player(query)
    other.skip_to_end()
    player = visit(other, "deal=3")
    player.open("erase")
    player.press(erase._ERASE())
    other.do(do.restart())
    assert session_notices.ERASED_GAMES in other.talk
    other.play("d")
    assert (other.session.round, other.session.game.moves) == (None, "d")
    assert records(other.reloaded().session) == []


@pytest.mark.parametrize(
    ("query", "framed"), [("rules=dead-king", False), ("deal=3&rules=dead-king", True)]
)
def test_choosing_only_a_level_does_not_save_a_links_or_a_hosts_rules(query, framed):
    player = Player()
    choose(player, Level.EASY, "putt-putt")
    guest = Player(query, player.storage, framed)
    guest.open("difficulty")
    guest.press(said(Level.HARD))
    guest.do(do.new_deal())
    assert dealt(guest) == (Level.HARD, Rules("dead-king"))
    player.do(do.catch_up())
    assert (player.session.settings.level, player.session.settings.rules) == (Level.HARD, PUTT_PUTT)


@pytest.mark.parametrize(
    "on_table",
    [
        {"deal": 5, "rules": "dead-king", "link": "deal=5&rules=dead-king"},
        {"kind": ["puzzle", 1], "deal": PUZZLE.deal, "moves": PUZZLE.moves, "link": "puzzle=1"},
    ],
    ids=["link", "puzzle"],
)
def test_an_upgrade_takes_the_rules_from_the_players_own_deal(on_table):
    old = json.loads((DATA / "saves/storage-2.json").read_text(encoding="utf-8"))
    hole = json.loads(old["golf.hole.1a2ae198404048"]) | on_table
    own = json.loads(old["golf.hole.1a2ae198404048"]) | {"rules": "putt-putt", "level": "medium"}
    entries = {
        "golf.version": 2,
        "golf.settings": {"level": "medium"},
        "golf.table": "b",
        "golf.hole.a": own | {"link": ""},
        "golf.hole.b": hole | {"cursor": len(hole["moves"])},
    }
    player = Player("", MemoryStorage({key: json.dumps(each) for key, each in entries.items()}))
    assert (player.view.hole_id, player.session.settings.rules) == ("b", PUTT_PUTT)


def test_losing_the_version_leaves_the_chosen_rules_alone():
    player = Player()
    choose(player, Level.MEDIUM, "putt-putt")
    visit(player, "rules=dead-king")
    player.storage.set("golf.version", None)
    assert visit(player, "").session.settings.rules == PUTT_PUTT


def test_a_setting_that_is_changed_in_cleared_storage_is_saved_with_the_version():
    player = Player()
    player.storage.entries.clear()
    player.session.choose("sound", True)
    assert player.storage.get("golf.version") == "4"


def test_a_frame_offers_no_erasing():
    frame = Player(framed=True)
    frame.open("settings")
    assert (settings._EXPORT in frame.panel, erase.EraseDialog.title in frame.panel) == (
        True,
        False,
    )
