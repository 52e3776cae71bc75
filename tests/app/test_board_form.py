"""The form shows a board as it is understood, while it is typed."""

import re

from golf_core import Rank, Rules, problems
from golf_core.text import parse_card
from tests.app.player import Player
from tests.app.said import said
from tests.app.support import names
from tests.support import DATA
from web.app.dialogs import board as board_dialog
from web.app.text import advice, labels, speech
from web.app.widgets import board_preview

BOARD = (DATA / "boards/1.txt").read_text()


def typing(text, query="deal=2"):
    player = Player(query)
    player.open("board", board=text)
    return player


def piles(player):
    """The names of the cards in each, by its own name."""
    groups = re.findall(r'role="group" aria-label="(.*?)"(.*?)</div>', player.markup)
    return {name: re.findall('aria-label="(.*?)"', inside) for name, inside in groups}


def cards(*names):
    return [said(parse_card(name)) for name in names]


def column(number):
    return board_preview._COLUMN(number=number)


def test_the_form_names_the_rules_that_it_then_plays_by():
    player = typing(BOARD, "rules=dead-king&must-play=1")
    assert board_dialog._RULES_IN_USE(rules=Rules("dead-king", must_play=True)) in player.panel
    assert board_preview._WHOLE_IN_COLUMNS in player.panel
    player.press(labels.PLAY())
    assert (player.view.deal, str(player.session.game.rules)) == ("board", "dead-king+must-play")


def test_a_part_of_a_board_is_shown_in_its_places():
    player = typing("Waste: 10h\n3: k 5")
    shown = piles(player)
    assert shown[labels.WASTE()] == cards("TH")
    assert (shown[column(1)], shown[column(3)]) == ([], [said(Rank.KING), said(Rank.FIVE)])
    assert (
        len(shown[board_preview._MISSING()]),
        shown[board_preview._MISSING()].count(said(Rank.KING)),
    ) == (49, 3)
    assert "data-problem" not in player.markup


def test_a_board_that_is_only_begun_is_not_called_half_played():
    player = typing("Stock: 8 2 J 7\nWaste: 10\nJ 5 K A 4\n2 K")
    assert problems.IN_LINE(line=1, cause=problems.STOCK_SIZE(4)) in player.panel


def test_a_fault_is_marked_and_the_missing_card_named():
    player = typing(BOARD.replace("4S", "8H"))
    shown = piles(player)
    assert problems.IN_LINE(line=9, cause=problems.REPEATED_CARD(card="8H", line=1)) in player.panel
    assert (
        shown[labels.STOCK()][0]
        == shown[column(7)][4]
        == board_preview._TO_CHECK(card=parse_card("8H"))
    )
    assert (player.markup.count("data-marked"), shown[board_preview._MISSING()]) == (2, cards("4S"))
    assert "data-problem" in player.markup


def test_typing_redraws_the_cards_and_never_the_field():
    player = typing("Waste: 10")
    before = player.view.dialog.parts
    player.fill(board=BOARD)
    changed = [new for old, new in zip(before, player.view.dialog.parts, strict=True) if new != old]
    assert [("<textarea" in part, part.count('translate="no"')) for part in changed] == [
        (False, 52),
        (False, 0),  # The examples have gone.
    ]


def test_a_huge_text_is_read_only_when_it_is_played(monkeypatch):
    player = typing("")
    monkeypatch.setattr(board_preview, "read_board", None)
    player.fill(board=BOARD + "# padding\n" * 6000)
    assert board_preview._TOO_LONG_TO_SHOW in player.panel
    player.press(labels.PLAY())
    assert player.view.deal == "board"


def typed(text):
    player = Player("daily=2026-12-25&level=easy")
    player.open("board", board=text)
    return player


def test_a_table_in_play_gets_a_hint_and_is_never_dealt_or_scored():
    player = typed((DATA / "tables/2.txt").read_text())
    hole = player.session.hole.id
    assert board_preview._WHOLE_TABLE(15) in player.panel
    assert names(player) == [labels.HINT()]
    player.press(labels.HINT())
    first = speech._PLAY(rank=Rank.FOUR, column=2)
    assert advice._PLAY_THEN_DRAW(run=[first]) in player.view.dialog.note
    player.press(board_dialog._MAKE_MOVES())
    assert "Waste: 2S AC 3S 4H" in player.view.dialog.values["board"]
    player.fill(board=player.view.dialog.values["board"] + "10S")
    assert board_preview._WHOLE_TABLE(14) in player.panel
    assert (player.session.hole.id, player.session.standing.is_assisted) == (hole, False)


def test_the_deal_behind_the_form_can_be_copied_only_while_nothing_is_typed():
    assert board_dialog._COPY_THIS_DEAL in typed("").panel
    assert board_dialog._COPY_THIS_DEAL not in typed("Waste: 10").panel


def test_a_refusal_goes_when_the_text_changes_and_a_draft_outlives_the_visit():
    player = typed("Waste: X")
    player.press(labels.PLAY())
    assert player.view.dialog.is_problem
    player.fill(board="Waste: K")
    assert (player.view.dialog.is_problem, player.view.dialog.note) == (False, "")
    player = player.reloaded()
    player.open("board")
    assert player.view.dialog.values["board"] == "Waste: K"


def test_the_examples_can_be_typed_as_shown_and_stay_until_the_text_is_whole():
    whole, in_play = re.findall("<pre.*?>(.*?)</pre>", typing("").markup, re.DOTALL)
    assert board_preview._WHOLE_IN_COLUMNS in typing(whole).panel
    assert board_preview._WHOLE_TABLE(14) in typing(in_play).panel
    assert ["<pre" in typing(text).markup for text in (whole[:40], whole)] == [True, False]
    assert typing("", "deal=2&advice=0").markup.count("<pre") == 1


def test_an_empty_column_leaves_a_gap_and_the_form_asks_for_the_whole_waste():
    player = typing("Waste: 7\nK 5 4\n-\nK J 10 Q\n3 J 6\n4 6 8\n2 Q\nK")
    assert [len(piles(player)[column(n)]) for n in range(1, 8)] == [3, 0, 4, 3, 3, 2, 1]
    assert problems.WASTE_NOT_WHOLE in player.panel
    shown = piles(typing("Waste: 7\nK 5 4\n-\nQ"))
    assert (shown[column(2)], shown[column(3)]) == ([], [said(Rank.QUEEN)])
