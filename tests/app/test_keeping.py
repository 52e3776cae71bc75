"""How safe the save is, and what became of an export."""

import pytest

from tests.app import do
from tests.app.player import Player
from tests.support import LOSS, Clock
from web.app.model.effects import Delivery, Download, RequestLastingStorage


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
    assert "may delete your games" in player.panel
    assert "Add to Home Screen" in player.panel
    player.do(do.report_storage_lasts())
    assert "will keep your games" in player.panel
    denied = Player(storage=None)
    denied.open("settings")
    assert "Nothing is being saved" in denied.panel


@pytest.mark.parametrize(
    ("delivery", "told"),
    [
        (
            Delivery.DOWNLOADING,
            "Exported. Look for golf-save-2026-12-25.json in your downloads.",
        ),
        (Delivery.SHARED, "Exported."),
        (Delivery.CANCELLED, "Nothing was exported."),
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
    player.press("Save the file")
    assert file in player.effects
    assert (player.view.dialog.note if in_dialog else player.talk) == told
    assert "Save the file" not in player.markup
