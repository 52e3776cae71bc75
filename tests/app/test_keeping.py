"""How safe the save is, and what became of an export."""

import pytest

from golf_core import solve
from golf_core.store.rows import KEPT_DAYS
from golf_core.store.save import Save
from golf_core.store.storage import DENIED
from tests.app import do
from tests.app.player import Player
from tests.app.said import said
from tests.support import LOSS, Clock, results
from web.app.dialogs import erase, settings
from web.app.model.effects import Delivery, Download, OpenOwnTab, RequestLastingStorage
from web.app.model.visit import BeforePython
from web.app.text import notices


def asks(player):
    return any(isinstance(effect, RequestLastingStorage) for effect in player.effects)


def test_lasting_storage_is_asked_for_once_there_is_history_and_then_monthly():
    player = Player("deal=2")
    assert not asks(player)
    player.play(LOSS)
    assert asks(player)
    assert not asks(player.reloaded())
    january = Clock("2027-01-02T09:00")
    assert not asks(Player(storage=player.storage, clock=january, framed=True))
    assert asks(Player(storage=player.storage, clock=january))


def test_the_settings_say_how_safe_the_save_is():
    player = Player()
    player.open("settings")
    assert settings._STORAGE_MAY_GO in player.panel
    assert settings._HOW_TO_INSTALL in player.panel
    denied = Player(storage=None)
    denied.open("settings")
    assert settings._NO_STORAGE in denied.panel


@pytest.mark.parametrize(
    ("delivery", "told"),
    [
        (Delivery.DOWNLOADING, Delivery.DOWNLOADING.value(name="golf-save-2026-12-25.json")),
        (Delivery.SHARED, Delivery.SHARED.value()),
        (Delivery.NOT_SENT, Delivery.NOT_SENT.value()),
    ],
)
@pytest.mark.parametrize("in_dialog", [False, True])
def test_a_file_that_needs_a_tap_waits_for_one_and_the_outcome_is_told(delivery, told, in_dialog):
    player = Player("deal=2")
    player.play("3")
    if in_dialog:
        player.open("settings")
    player.delivery = Delivery.NEEDS_TAP
    player.do(do.export())
    (file,) = (effect for effect in player.effects if isinstance(effect, Download))
    player.delivery = delivery
    player.press(notices.SAVE_THE_FILE())
    assert [each.text for each in player.effects if isinstance(each, Download)] == [file.text]
    assert (player.view.dialog.note if in_dialog else player.talk) == told
    assert notices.SAVE_THE_FILE() not in player.markup


@pytest.mark.parametrize("delivery", [Delivery.DOWNLOADING, Delivery.SHARED])
def test_erase_trusts_an_export_only_once_it_has_been_shown_the_file(delivery):
    player = Player("deal=2")
    player.play(LOSS)
    player.delivery = delivery
    player.open("erase")
    for damage, is_refused in ((slice(-9), True), (slice(None), False)):
        player.press(erase._EXPORT_FIRST())
        (file,) = (effect for effect in player.effects if isinstance(effect, Download))
        assert said(erase._CHECK, erase._ERASE_UNCHECKED) in player.panel
        player.do(do.check_file(file.text.encode()[damage]))
        assert (player.view.dialog.is_problem, len(results(player.session))) == (is_refused, 1)
    player.press(erase._ERASE())
    assert results(player.session) == []


def carried_from(frame, **options):
    """The tab that the frame's button opens."""
    frame.press(notices.KEEP_MY_GAMES())
    (opened,) = (effect for effect in frame.effects if isinstance(effect, OpenOwnTab))
    return Player(early=BeforePython(carried_save=opened.save), **options)


@pytest.mark.parametrize("storage", [..., None], ids=["fleeting", "denied"])
def test_a_frame_that_forgets_offers_its_own_tab_once_and_a_round_goes_on_there(storage):
    frame = Player("course=3", storage, framed=True, forgets_games=True)
    assert notices.KEEP_MY_GAMES() not in frame.talk
    frame.skip_to_end()
    tab = carried_from(frame)
    assert (results(tab.session), len(results(tab.session))) == (results(frame.session), 1)
    assert notices.GAMES_CARRIED() in tab.talk
    assert tab.reloaded().session.round == frame.session.round
    frame.do(do.next_hole())
    frame.skip_to_end()
    assert notices.KEEP_MY_GAMES() not in frame.talk


def test_the_settings_of_such_a_frame_claim_no_saving_and_offer_the_tab():
    frame = Player("deal=2", framed=True, forgets_games=True)
    frame.play("3d")
    frame.open("settings")
    assert (notices.FRAME_FORGETS() in frame.panel, settings._SAVED_HERE in frame.panel) == (
        True,
        False,
    )
    assert carried_from(frame).view.moves == "3d"


def test_a_tab_that_cannot_save_either_does_not_say_that_the_games_are_safe():
    frame = Player("deal=2", framed=True, forgets_games=True)
    frame.play(LOSS)
    tab = carried_from(frame, storage=None)
    assert (DENIED in tab.talk, notices.GAMES_CARRIED() in tab.talk) == (True, False)


def exported(player):
    player.do(do.export())
    return next(each.text.encode() for each in player.effects if isinstance(each, Download))


def verdict_on(data, player):
    player.open("erase")
    player.do(do.check_file(data))
    assert erase._EXPORT_FIRST in player.panel
    return player.view.dialog.note


def verdict_on_export_after(query, change):
    """What Erase says of a file that was exported before the player did something more."""
    player = Player(query)
    data = exported(player)
    change(player)
    return verdict_on(data, Player("", player.storage))


@pytest.mark.parametrize("data", [b"", b"\x89PNG", b"Dear diary"])
def test_erase_says_that_another_kind_of_file_lacks_the_games(data):
    assert verdict_on(data, Player()) == erase._WRONG_FILE()


def test_erase_knows_that_a_finished_game_in_a_file_does_not_hold_a_second_try():
    player = Player("deal=2")
    player.play(LOSS)
    data = exported(player)
    player.do(do.undo())
    assert verdict_on(data, player) == erase._WRONG_FILE()


def test_erase_vouches_for_a_friend_whose_name_an_import_would_tidy():
    player = Player(f"deal=2&rival=Al&rival-moves={LOSS}")
    entries = player.storage.entries
    entries.update({key: text.replace('"Al"', '" Al"') for key, text in entries.items()})
    player = player.reloaded()
    assert b'" Al"' in (data := exported(player))
    assert verdict_on(data, player) == erase._RIGHT_FILE()


def test_erase_notices_a_game_that_another_tab_ends_during_the_check():
    player = Player("deal=2")
    player.play(LOSS)
    data = exported(player)
    player.open("erase")
    player.start(do.check_file(data))
    Player("deal=3", player.storage).skip_to_end()
    player.settle()
    assert player.view.dialog.note == erase._WRONG_FILE()


def test_erase_takes_its_word_back_when_another_tab_ends_a_game():
    player = Player("deal=2")
    player.play(LOSS)
    assert verdict_on(exported(player), player) == erase._RIGHT_FILE()
    Player("deal=3", player.storage).skip_to_end()
    player.do(do.catch_up())
    assert player.view.dialog.note == erase._WRONG_FILE()


@pytest.mark.parametrize(
    ("query", "change"),
    [
        ("deal=2", lambda player: player.play(LOSS)),
        ("deal=2", lambda player: player.play("d")),
        ("deal=2", lambda player: Player("deal=2", player.storage, framed=True).play("d")),
        ("deal=2", lambda player: Player(f"deal=2&rival-moves={LOSS}", player.storage)),
        ("puzzle=1", lambda player: player.play(solve(player.session.game).moves)),
        ("deal=2", lambda player: Save(player.storage).put(KEPT_DAYS, {player.session.today})),
    ],
    ids=["a result", "a move", "a move in a frame", "a friend's result", "a puzzle", "a streak"],
)
def test_erase_does_not_vouch_for_an_export_that_lacks_a_later_game(query, change):
    assert verdict_on_export_after(query, change) == erase._WRONG_FILE()


@pytest.mark.parametrize(
    "change",
    [
        lambda player: player.choose(theme="dark"),
        lambda player: player.do(do.new_deal()),
        lambda player: player.session.take_advice(),  # As an ending does when its sentence comes.
    ],
    ids=["a setting", "a new deal", "advice"],
)
def test_erase_vouches_for_an_export_when_no_game_has_changed(change):
    assert verdict_on_export_after("deal=2", change) == erase._RIGHT_FILE()
