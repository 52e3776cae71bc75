"""Playing, as the view and the announcements tell it."""

import pytest

from golf_core import Level, format_board
from tests.app import do
from tests.app.player import Player
from tests.support import DATA, LOSS, WIN, MemoryStorage, best_line, results
from web.app.dialogs.keys import command_for_key
from web.app.model.effects import Shake, Sound
from web.app.widgets.markup import tag


def test_a_stock_card_has_no_face_until_it_is_turned():
    player = Player("deal=2")
    assert [card.face for card in player.view.cards[36:]] == [None] * 16
    player.play("d")
    assert player.view.cards[36].face == player.session.game.deal.stock[0]
    assert [card.face for card in player.view.cards[37:]] == [None] * 15


def test_a_refused_card_shakes_and_says_why():
    player = Player("deal=2")
    player.play("1")
    assert Shake("1") in player.effects
    assert player.heard == "Only an Ace or a 3 goes on a 2, not a 6."
    assert player.talk == f"{player.heard} How to play"
    assert (player.view.moves, "primary" in player.view.status_actions) == ("", False)


def test_a_column_reads_from_its_exposed_card_down():
    player = Player("deal=2")
    player.do(do.read_column("3"))
    assert player.heard == player.view.pile_names["3"]
    assert player.heard == (
        "Column 3: Ace of Clubs, playable."
        " Under it: Queen of Hearts, Ten of Diamonds, Jack of Diamonds, King of Clubs"
    )


def test_nothing_tells_that_the_win_is_gone_until_asked():
    player = Player("deal=2")
    for move in LOSS[:-1]:
        player.play(move)
        assert (player.talk, player.view.par) == ("", "5")
        assert "win" not in player.heard


def test_traditional_par_is_five_whatever_the_deal():
    player = Player("deal=3")
    player.choose(traditional_par=True)
    player.play(best_line(player.session.game.position))
    assert player.talk.startswith("1 card left. That beats par by 4.")
    player.open("share")
    player.press("My result")
    assert "\nI beat par by 10\n" in player.effects[0].text  # By the standard par, which is 11.


def test_sound_is_off_until_chosen():
    player = Player("deal=2")
    player.play("3")
    assert not [effect for effect in player.effects if isinstance(effect, Sound)]
    player.choose(sound=True)
    player.play("d")
    assert Sound("draw") in player.effects


def test_a_bad_link_leaves_the_saved_hole_on_the_table():
    player = Player("deal=2")
    player.play("3d")
    again = Player("deal=2&rules=<b>x", player.storage)
    assert again.view.moves == "3d"
    assert again.talk.startswith('That link cannot be opened. Unknown rules "<b>x"')
    assert "<b>" not in again.view.status_words


def test_a_link_offers_the_way_back_and_a_reload_keeps_its_moves():
    player = Player("deal=2")
    player.play("3d")
    linked = Player("deal=5", player.storage)
    assert linked.talk.endswith("Back to your game")
    linked.play("dd")
    reloaded = Player("deal=5", player.storage, hole_id=linked.session.hole.id)
    assert reloaded.view.moves == "dd"
    reloaded.open("menu")
    reloaded.press("Deal 2")
    assert (reloaded.view.deal, reloaded.view.moves) == ("2", "3d")


def test_giving_up_a_round_takes_a_second_press():
    player = Player("course=1")
    player.do(do.new_deal())
    player.open("menu")
    for answer, waiting in (("Keep", 1), ("Give up", 0)):
        player.press("Give up Hole 1 of 9")
        player.press(answer)
        assert len(player.session.waiting()) == waiting


def test_only_a_first_visit_offers_help():
    player = Player("deal=2")
    opening = "Play an Ace or a 3 on this 2."
    assert player.talk == f"{opening} How to play"
    assert Player(storage=player.storage).talk == opening


def test_a_move_cancels_the_search_for_a_daily_deal():
    player = Player("deal=2&rules=dead-king&must-play=1")
    player.open("daily")
    player.start(do.play_daily(Level.HARD))
    player.play("3")
    assert (player.view.deal, player.view.moves, results(player.session)) == ("2", "3", [])


def test_new_rules_keep_untouched_cards_and_set_a_begun_hole_aside():
    player = Player("deal=2")
    player.open("difficulty", rule_set="putt-putt", must_play=True)
    assert "you keep the same cards" in player.panel
    player.press("Play by these rules")
    assert (player.view.deal, player.view.subtitle) == ("2", "Putt Putt, must play")
    player.play("3")
    player.open("difficulty", rule_set="standard")
    assert (
        "other cards will be dealt. This game will wait in the menu, under Unfinished."
        in player.panel
    )
    player.press("Play by these rules")
    assert player.view.deal != "2"
    player.press("Back to your game")
    assert player.view.moves == "3"


def test_an_entered_board_plays_saves_and_shares():
    text = (DATA / "boards/24.txt").read_text()
    player = Player()
    player.open("board", board=text.lower())
    player.press("Play")
    player.play(best_line(player.session.game.position))
    player.open("share")
    player.press("Replay")
    friend = Player(player.effects[0].text.partition("?")[2])
    friend.press("To the end")
    for other in (friend, Player(storage=player.storage)):
        assert (other.view.title, other.view.moves) == ("Your own cards", player.view.moves)
        assert format_board(other.session.game.deal) == text


def test_a_shared_result_spoils_nothing():
    player = Player("deal=2")
    player.play(WIN)
    player.open("share")
    player.press("My result")
    assert player.effects[0].text == (
        "Golf, deal 2 (Standard)\nI beat par by 10\n▂▂▅▅▂█▄▄▂▂▁▅\nhttps://golf.example/?deal=2&rules=standard"
    )


@pytest.mark.parametrize(
    ("storage", "told"),
    [
        (None, "won’t let Golf save"),
        (MemoryStorage(quota=0), "Storage is full"),
        (MemoryStorage({"golf.settings": "]"}), "damaged"),
        (MemoryStorage({"golf.version": "5"}), "newer Golf"),
    ],
)
def test_trouble_with_storage_is_said_once(storage, told):
    player = Player("deal=2", storage)
    assert told in player.talk
    player.play("3d")
    assert (player.talk, player.view.moves) == ("", "3d")


def test_the_browsers_own_shortcuts_are_left_alone():
    assert command_for_key("ctrl+z") == do.undo()
    assert [command_for_key(name) for name in ("ctrl+r", "ctrl+1", "ctrl+d")] == [None] * 3


def test_markup_escapes_text_and_attributes():
    made = tag("p", "<i>&", [tag("b", 1), None], data_text='"><script>', hidden=None)
    assert made == '<p data-text="&quot;&gt;&lt;script&gt;">&lt;i&gt;&amp;<b>1</b></p>'
