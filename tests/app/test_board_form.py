"""The form shows a board as it is understood, while it is typed."""

import re

from tests.app.player import Player
from tests.support import DATA
from web.app.dialogs import board as view

BOARD = (DATA / "boards/1.txt").read_text()


def typing(text, query="deal=2"):
    player = Player(query)
    player.open("board", board=text)
    return player


def piles(player):
    """The names of the cards in each, by its own name."""
    groups = re.findall(r'role="group" aria-label="(.*?)"(.*?)</div>', player.markup)
    return {name: re.findall('aria-label="(.*?)"', cards) for name, cards in groups}


def test_the_form_names_the_rules_that_it_then_plays_by():
    player = typing(BOARD, "rules=dead-king&must-play=1")
    assert "Rules: Dead King, must play." in player.panel
    assert "All 52 cards are here, read as a column a line." in player.panel
    player.press("Play")
    assert (player.view.deal, str(player.session.game.rules)) == ("board", "dead-king+must-play")


def test_a_part_of_a_board_is_shown_in_its_places():
    player = typing("Waste: 10h\n3: k 5")
    shown = piles(player)
    assert shown["Waste"] == ["Ten of Hearts"]
    assert (shown["Column 1"], shown["Column 3"]) == ([], ["King", "Five"])
    assert (len(shown["Missing"]), shown["Missing"].count("King")) == (49, 3)
    assert "data-problem" not in player.markup


def test_a_board_that_is_only_begun_is_not_called_half_played():
    player = typing("Stock: 8 2 J 7\nWaste: 10\nJ 5 K A 4\n2 K")
    assert "Line 1: The stock needs 16 cards, not 4." in player.panel


def test_a_fault_is_marked_and_the_missing_card_named():
    player = typing(BOARD.replace("4S", "8H"))
    shown = piles(player)
    assert "Line 9: 8H is repeated from line 1." in player.panel
    assert shown["Stock"][0] == shown["Column 7"][4] == "Eight of Hearts, to check"
    assert (player.markup.count("data-marked"), shown["Missing"]) == (2, ["Four of Spades"])
    assert "data-problem" in player.markup


def test_typing_redraws_the_cards_and_never_the_field():
    player = typing("")
    before = player.view.dialog.parts
    player.fill(board=BOARD)
    changed = [new for old, new in zip(before, player.view.dialog.parts, strict=True) if new != old]
    assert [("<textarea" in part, part.count('translate="no"')) for part in changed] == [
        (False, 52)
    ]


def test_a_huge_text_is_read_only_when_it_is_played(monkeypatch):
    player = typing("")
    monkeypatch.setattr(view, "read_board", None)
    player.fill(board=BOARD + "# padding\n" * 6000)
    assert "too long to show" in player.panel
    player.press("Play")
    assert player.view.deal == "board"
