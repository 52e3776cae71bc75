"""Any input either loads or gives the one documented error."""

import io
import json
import os
import zlib
from collections import defaultdict
from contextlib import redirect_stderr, redirect_stdout, suppress
from functools import cache
from itertools import chain
from random import Random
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
from golf_core.store.packs import PACK, _as_text, unpacked
from golf_core.text.characters import decode_text
from tests.app import do
from tests.app.player import Player, buttons_in, without_reviews
from tests.support import DATA, LOSS, WIN, Clock, MemoryStorage, export, open_session, results
from web.app.dialogs.board import play_board

pytestmark = pytest.mark.slow

BOARD = (DATA / "boards/1.txt").read_text()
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
    f"deal=2&rival=Bo&reply-to-name=Zo%C3%AB&reply-to={LOSS}&rival-moves={WIN}",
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
    player.do(play_board())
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


@cache
def stored(name):
    """Return the entries of a released save, or of one that this release has written."""
    if name == "puzzler":
        return Player("puzzle=40", MemoryStorage({"golf.puzzles": '"1f"'})).storage.entries
    return json.loads(released(name, "storage"))


@cache
def exported(name):
    if name == "puzzler":
        return export(open_session(MemoryStorage(stored(name)), clock=evening())).decode()
    return released(name, "export")


def released(name, kind):
    size, _, version = name.partition("-")
    file = f"{'rich-' if size == 'rich' else ''}{kind}-{version}.json"
    return (DATA / "saves" / file).read_text(encoding="utf-8")


def evening():
    return Clock("2026-12-25T20:00:00")


def leaves(value, path=()):
    """Yield the path to each plain value in some JSON, with that value."""
    if isinstance(value, list | dict):
        for place, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield from leaves(item, (*path, place))
    else:
        yield path, value


def replaced(value, path, new):
    if not path:
        return new
    value = value.copy()
    value[path[0]] = replaced(value[path[0]], path[1:], new)
    return value


def without(value, path):
    if len(path) > 1:
        return replaced(value, path[:1], without(value[path[0]], path[1:]))
    value = value.copy()
    del value[path[0]]
    return value


EDGES = {
    int: [0, -1, 1, 2, 9, 10, 18, 19, 35, 99, 301, 2**31, 10**15 - 1],
    bool: [True, False],
    str: [
        *("", "d", "x", "putt-putt", "dead-king", "tricky", "any", "seen", "left", "\ud800"),
        *("0001-01-01", "9999-12-31", "0010-01-01T00:00:00", "9989-12-31T23:59:59"),
        *(
            "Single",
            "Daily",
            "RoundHole",
            "Past",
            "PuzzleHole",
            "ToMatch",
            "ToHost",
            "tour",
            "daily",
        ),
    ],
}


def mutated(value, random):
    """Return JSON with one part changed, mostly in a way that passes the checks of its type."""
    found = list(leaves(value))
    if not found:
        return None
    path, old = random.choice(found)
    match random.randrange(8):
        case 0 if path:
            return without(value, path[: random.randint(1, len(path))])
        case 1:
            other = random.choice([None, [], {}, 0.5, *chain(*EDGES.values())])
            return replaced(value, path[: random.randint(0, len(path))], other)
        case 2 | 3:
            alike = [each for _, each in found if type(each) is type(old)]
            return replaced(value, path, random.choice(alike))
        case 4 | 5 if isinstance(old, str):
            return replaced(value, path, slipped(old, random))
    return replaced(value, path, random.choice(EDGES.get(type(old), ["2026-12-25", 1])))


def slipped(text, random):
    start = random.randint(0, len(text))
    return text[:start] + random.choice(["", *"1379d-"]) + text[start + random.choice([0, 1, 9]) :]


def one_of_any_family(names, random):
    """Choose an entry so that the few of one family are as likely as the many of another."""
    families = defaultdict(list)
    for name in sorted(names):
        families[name.removeprefix("golf.").partition(".")[0]].append(name)
    return random.choice(random.choice(list(families.values())))


def mutated_entry(key, text, random):
    if random.random() < 0.15:
        return slipped(text, random)
    if key.startswith(f"golf.{PACK}"):
        plain = json.dumps(mutated(json.loads(unpacked(text)), random))
        return _as_text(zlib.compress(plain.encode()))
    return json.dumps(mutated(json.loads(text), random))


@without_reviews
def look_around(player, random):
    """Open the dialogs that show the save, press something in each, and play."""
    for dialog in ("menu", "statistics", "statistics", "daily", "tour", "share", "scorecard"):
        player.open(dialog)
        commands = [c for _, c in buttons_in(player.markup) if c and c.name in SHOWS_THE_SAVE]
        if commands:
            player.do(random.choice(commands))
        player.do(do.close())
        player.play("d")
    player.play_out()
    export(player.session)
    assert player.reloaded().view.title


SHOWS_THE_SAVE = {"resume", "open-replay", "open-past-round", "open-challenge", "send-back"}
SMALL_SAVES = ["small-1", "small-3", "puzzler"]
RICH_SAVES = ["rich-1", "rich-2", "rich-3", "rich-4"]
# Each round damages several entries. Raise this to search further.
ROUNDS = int(os.environ.get("GOLF_FUZZ_ROUNDS", "6"))


def damaged(text):
    return garbled(text) | retyped(json.loads(text)).map(json.dumps)


@given(st.sampled_from(SMALL_SAVES).map(exported).flatmap(damaged))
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


@given(st.sampled_from(SMALL_SAVES).map(stored), st.data())
def test_saves(entries, data):
    key = data.draw(st.sampled_from(sorted(entries)))
    player = Player(storage=MemoryStorage(entries | {key: data.draw(damaged(entries[key]))}))
    with without_reviews:
        for dialog in ("menu", "statistics", "settings", "daily", "share", "puzzles"):
            player.open(dialog)
    assert player.view.status == "playing"
    for result in results(player.session):
        with suppress(GolfError):
            player.session.replay(result)


def test_a_hole_that_is_guided_on_other_cards_opens():
    player = Player("deal=2")
    entries, key = player.storage.entries, f"golf.open.{player.view.hole_id}"
    entries[key] = json.dumps(json.loads(entries[key]) | {"guided": True})
    assert not Player("", player.storage).view["#felt data-guided"]


@pytest.mark.parametrize("seed", range(ROUNDS))
@pytest.mark.parametrize("name", RICH_SAVES)
def test_a_rich_save_with_damaged_entries_opens(name, seed):
    random, entries = Random(f"{name} {seed}"), dict(stored(name))
    for key in sorted(
        {one_of_any_family(entries.keys() - {"golf.version"}, random) for _ in range(12)}
    ):
        entries[key] = mutated_entry(key, entries[key], random)
    look_around(Player("", MemoryStorage(entries), clock=evening(), random=random), random)


@pytest.mark.parametrize("seed", range(ROUNDS))
@pytest.mark.parametrize("name", RICH_SAVES)
def test_a_rich_file_with_damaged_entries_is_imported(name, seed):
    random, file = Random(f"{name} {seed}"), json.loads(exported(name))
    for _ in range(20):
        key = one_of_any_family(file["entries"], random)
        file["entries"][key] = mutated(file["entries"][key], random)
    player = Player("", clock=evening(), random=random)
    player.do(do.import_file(json.dumps(file).encode()))
    assert player.talk.startswith("Imported.")
    look_around(player, random)
    assert not player.session.history.has_unreadable  # Whatever it took in, it can read back.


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
    st.sampled_from([("deal", "number"), ("round", "course")]),
    garbled("1,234") | st.text(),
)
def test_numbers_in_forms(form, text):
    section, field = form
    player = Player("deal=1")
    before = player.session.hole
    player.open(section, **{field: text})
    player.press("Play")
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
