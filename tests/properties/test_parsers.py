"""Any input either loads or gives the one documented error."""

import io
import json
from contextlib import redirect_stderr, redirect_stdout, suppress
from unittest.mock import patch

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from golf_core import (
    Deal,
    GolfError,
    ParseError,
    format_board,
    hint,
    parse_board,
    parse_card,
    parse_table,
    read_link,
)
from golf_core.cli import main
from golf_core.links.challenge import Challenge, clean_name
from golf_core.links.link import Link, format_link, parse_link
from golf_core.steps import finish
from golf_core.text.decoding import decode_text
from tests.app.player import Player
from tests.support import DATA, WIN, MemoryStorage, export, open_session

pytestmark = pytest.mark.slow

BOARD = (DATA / "boards/1.txt").read_text()
STORED = json.loads((DATA / "saves/storage-1.json").read_text())
EXPORTED = (DATA / "saves/export-1.json").read_text()
_PUZZLER = Player("puzzle=40", MemoryStorage({"golf.puzzles": '"1f"'}))
PUZZLES_EXPORTED, PUZZLES_STORED = export(_PUZZLER.session).decode(), _PUZZLER.storage.entries
STORED_3 = json.loads((DATA / "saves/storage-3.json").read_text())
EXPORTED_3 = (DATA / "saves/export-3.json").read_text()
TABLE = (DATA / "tables/2.txt").read_text()
LINKS = [
    "deal=2&rules=dead-king&must-play=1&moves=5d22&replay=1",
    "daily=2026-12-25&rules=putt-putt",
    "course=12&holes=18",
    "puzzle=120&advice=0&lang=de",
    "daily=today",
    "tour=3&course=12&open=1&look=slate",
    "level=tricky&open=1",
    "daily=2026-12-25&level=easy",
    f"deal=2&rival=Zo%C3%AB&rival-assisted=1&rival-moves={WIN}",
    f"deal=2&reply-to-assisted=1&reply-to={WIN}&rival-moves={WIN}",
    "course=3&level=medium&rival-moves=" + "-".join(["ddx"] * 9),
    "board=" + "".join(map(str, Deal.from_number(1).cards)),
]

json_values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=20),
    lambda inner: st.lists(inner, max_size=7) | st.dictionaries(st.text(max_size=8), inner),
    max_leaves=8,
)


@st.composite
def garbled(draw, text):
    """The text with a few stretches replaced: far likelier than noise to get deep into a parser."""
    for _ in range(draw(st.integers(1, 3))):
        start = draw(st.integers(0, len(text)))
        slip = draw(st.text('0123456789dATKCHS-&=%:" \n', max_size=3) | st.text(max_size=3))
        text = text[:start] + slip + text[start + draw(st.integers(0, 4)) :]
    return text


@st.composite
def retyped(draw, value):
    """The JSON value with one of its parts swapped for any other."""
    if not isinstance(value, list | dict) or not value or draw(st.integers(0, 5)) == 0:
        return draw(json_values)
    value = value.copy()
    place = draw(st.sampled_from(list(value) if isinstance(value, dict) else range(len(value))))
    value[place] = draw(retyped(value[place]))
    return value


SPELLINGS = [
    str,
    lambda card: card.name,
    lambda card: card.suit + card.rank.letter,
    lambda card: card.rank.letter,
    lambda card: str(card.rank.value),
]


@st.composite
def typed_boards(draw):
    """A deal, and the lines of one of the many ways to type it."""
    deal = Deal.from_number(draw(st.integers(1, 10**6)))
    spellings = draw(st.lists(st.sampled_from(SPELLINGS), min_size=1, max_size=2))
    gap = draw(st.sampled_from([" ", ", ", "\t", " | "]))

    def typed(cards):
        return gap.join(spellings[card.rank % len(spellings)](card) for card in cards)

    by_rows = draw(st.booleans())
    label = draw(st.sampled_from(["", "- ", "{}: ", "{} ", "Row {} " if by_rows else "Col {}\n"]))
    piles = zip(*deal.columns, strict=True) if by_rows else deal.columns
    tableau = [label.format(number) + typed(pile) for number, pile in enumerate(piles, 1)]
    if "{}" in label and not by_rows:
        tableau = draw(st.permutations(tableau))
    width = draw(st.integers(1, 16))
    stock = "\n".join(typed(deal.stock[start : start + width]) for start in range(0, 16, width))
    parts = ["\n".join(tableau), f"Stock: {stock}", f"Waste: {typed([deal.starter])}"]
    return deal, "\n".join(draw(st.permutations(parts)))


@given(typed_boards())
def test_a_typed_board_is_read_rightly(board):
    deal, text = board
    assert [card.rank for card in parse_board(text).cards] == [card.rank for card in deal.cards]


@given(typed_boards(), st.data())
def test_a_board_that_lost_a_line_is_refused_or_still_right(board, data):
    deal, text = board
    lines = text.splitlines()
    del lines[data.draw(st.integers(0, len(lines) - 1))]
    with suppress(ParseError):
        read = parse_board("\n".join(lines))
        assert [card.rank for card in read.cards] == [card.rank for card in deal.cards]


CHATTER = ["of", "Jo's", "A", "10", "7", "1:", "(", "Talon:", "waste", "deck", "king", "spades"]


@st.composite
def remarks(draw):
    """A line that is full of a board's words, but of which no more than half is cards."""
    first = draw(st.sampled_from(["draw", "discard", "layout", "spades", "7d the", "KH stock ="]))
    return " ".join([first, *draw(st.lists(st.sampled_from(CHATTER), max_size=3))])


@given(st.integers(1, 10**6), st.data())
def test_the_plain_form_reads_whatever_stands_around_it(number, data):
    deal = Deal.from_number(number)
    *headers, columns = format_board(deal).split("\n", 2)
    label = data.draw(st.sampled_from(["", "{}: ", "Column {} "]))
    lines = [label.format(n) + column for n, column in enumerate(columns.splitlines(), 1)]
    for header in headers:
        before = data.draw(st.sampled_from(["", "3:\n", "# stock\n"]))
        after = data.draw(st.sampled_from([": ", " ", ":\n", ":\n1. "]))
        lines.insert(data.draw(st.integers(0, len(lines))), before + header.replace(": ", after))
    above, below = (data.draw(st.lists(remarks(), max_size=2)) for _ in range(2))
    assert parse_board("\n".join([*above, *lines, *below])) == deal


damaged_boards = garbled(BOARD) | typed_boards().flatmap(lambda board: garbled(board[1]))


@given(damaged_boards, st.integers(0, 400))
def test_the_form_shows_any_part_of_a_board(text, length):
    player = Player("deal=1")
    player.open("board", board=text[:length])
    is_whole = "All 52 cards" in player.panel
    player.press("Play")
    assert is_whole == (player.view.dialog is None)


@given(damaged_boards.map(str.encode) | st.binary())
def test_boards(data):
    try:
        deal = parse_board(decode_text(data))
    except ParseError as error:
        lines = str(error).splitlines()
    else:
        lines = ["loaded"]
        assert parse_board(format_board(deal)) == deal
    assert len(lines) == 1


@given(garbled(TABLE) | st.text())
def test_tables_in_play(text):
    with suppress(GolfError):
        position = parse_table(text)
        assert len({*sum(position.columns, ()), *position.waste, *position.stock}) == 52
        assert position.after(hint(text, level="easy").run)


@given(garbled("ten of hearts") | garbled("10♥") | st.text())
def test_cards(text):
    with suppress(ParseError):
        card = parse_card(text)
        assert parse_card(str(card)) == parse_card(card.name) == card


@given(st.sampled_from(LINKS).flatmap(garbled) | st.text())
def test_links(query):
    with suppress(ParseError):
        link = parse_link(query)
        assert link is None or parse_link(format_link(link)) == link
    assert Player(query).view.status == "playing"
    with suppress(GolfError):
        assert read_link(f"https://golf.example/?{query}").games


def damaged(text):
    return garbled(text) | retyped(json.loads(text)).map(json.dumps)


@given(damaged(EXPORTED) | damaged(EXPORTED_3) | damaged(PUZZLES_EXPORTED))
def test_imports(text):
    storage = MemoryStorage()
    session = open_session(storage)
    before = dict(storage.entries)
    try:
        finish(session.import_file(text.encode()))
    except ParseError:
        assert storage.entries == before
    export(session)
    assert session.take_notices() == []


@given(st.sampled_from([STORED, STORED_3, PUZZLES_STORED]), st.data())
def test_saves(stored, data):
    key = data.draw(st.sampled_from(sorted(stored)))
    player = Player(storage=MemoryStorage(stored | {key: data.draw(damaged(stored[key]))}))
    for dialog in ("menu", "statistics", "settings", "daily", "share", "puzzles"):
        player.open(dialog)
    with suppress(GolfError):
        player.session.replay(key.removeprefix("golf.record."))
    assert player.view.status == "playing"


@given(
    json_values
    | retyped({"type": "golf:new", "deal": 2, "rules": "standard", "mustPlay": True, "moves": "3"})
    | retyped({"type": "golf:new", "course": 2, "holes": 18, "level": "easy"})
    | retyped({"type": "golf:new", "tour": 3, "course": 2, "open": True})
    | retyped({"type": "golf:new", "daily": "today"})
)
def test_host_messages(message):
    player = Player("deal=1", framed=True)
    before = player.session.hole
    (answer,) = player.send(message)
    assert answer["type"] == ("golf:error" if player.session.hole is before else "golf:move")


@given(
    st.sampled_from([("deal", "number"), ("puzzles", "number"), ("round", "course")]),
    garbled("1,234") | st.text(),
)
def test_numbers_in_forms(form, text):
    section, field = form
    player = Player("deal=1")
    before = player.session.hole
    player.open(section, **{field: text})
    player.press("Tee off" if section == "round" else "Play")
    dialog = player.view.dialog
    assert (player.session.hole is before) == bool(dialog and dialog.is_problem and dialog.note)


@given(st.text() | garbled("“Sam”\u202e"))
def test_names(text):
    name = clean_name(text)
    link = format_link(Link(Deal.from_number(2), challenge=Challenge(name, WIN)))
    assert (len(name) <= 24, "\u202e" in name, read_link(link).rival) == (True, False, name)


COMMANDS = ["deal 617", "puzzle 1-3 --json", "pick --level easy --count 2", "review ?deal=2&moves="]
COMMANDS += ["play ?deal=2&moves=3d", "autoplay 2 --player club", "tour --json"]


def golf(words, typed=""):
    """The exit status, and the lines of complaint."""
    complaints = io.StringIO()
    with (
        patch("sys.stdin", io.StringIO(typed)),
        redirect_stdout(io.StringIO()),
        redirect_stderr(complaints),
    ):
        return main(words), len(complaints.getvalue().splitlines())


@given(st.sampled_from(COMMANDS).flatmap(garbled))
def test_command_lines(line):
    assume("-h" not in line and "--v" not in line)  # The help and the version end the program.
    assert golf(line.split(" ")) in {(0, 0), (2, 1)}


@given(garbled("3\nd 2\nuu\ny\nr\n?\n") | st.text())
def test_keys_in_the_terminal(typed):
    assert golf(["play", "2"], typed) == (0, 0)
