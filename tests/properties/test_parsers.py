"""Any input either loads or gives the one documented error."""

import json
from contextlib import suppress

from hypothesis import given
from hypothesis import strategies as st

from golf_core import Deal, GolfError, ParseError
from golf_core.session.links import format_link, parse_link
from golf_core.steps import finish
from golf_core.text.decoding import decode_text
from golf_core.text.notation import format_board, parse_board
from tests.app.player import Player
from tests.support import DATA, WIN, MemoryStorage, export, open_session

BOARD = (DATA / "boards/1.txt").read_text()
STORED = json.loads((DATA / "saves/storage-1.json").read_text())
EXPORTED = (DATA / "saves/export-1.json").read_text()
# The same player, as this release writes them.
_LATER = Player(f"deal=2&rival=Al&rival-moves={WIN}", MemoryStorage(STORED))
REEXPORTED, RESTORED = export(_LATER.session).decode(), _LATER.storage.entries
LINKS = [
    "deal=2&rules=dead-king&must-play=1&moves=5d22&replay=1",
    "daily=2026-12-25&rules=putt-putt",
    "course=12&holes=18",
    "daily=2026-12-25&level=easy",
    f"deal=2&rival=Zo%C3%AB&rival-assisted=1&rival-moves={WIN}",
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
        patch = draw(st.text('0123456789dATKCHS-&=%:" \n', max_size=3) | st.text(max_size=3))
        text = text[:start] + patch + text[start + draw(st.integers(0, 4)) :]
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


@given(garbled(BOARD).map(str.encode) | st.binary())
def test_boards(data):
    try:
        deal = parse_board(decode_text(data))
    except ParseError as error:
        lines = str(error).splitlines()
    else:
        lines = ["loaded"]
        assert parse_board(format_board(deal)) == deal
    assert len(lines) == 1


@given(st.sampled_from(LINKS).flatmap(garbled) | st.text())
def test_links(query):
    with suppress(ParseError):
        link = parse_link(query)
        assert link is None or parse_link(format_link(link)) == link
    assert Player(query).view.status == "playing"


def damaged(text):
    return garbled(text) | retyped(json.loads(text)).map(json.dumps)


@given(damaged(EXPORTED) | damaged(REEXPORTED))
def test_imports(text):
    storage = MemoryStorage()
    session = open_session(storage)
    before = dict(storage.entries)
    try:
        finish(session.importing(text.encode()))
    except ParseError:
        assert storage.entries == before
    export(session)
    assert session.take_notices() == []


@given(st.sampled_from([STORED, RESTORED]), st.data())
def test_saves(stored, data):
    key = data.draw(st.sampled_from(sorted(stored)))
    player = Player(storage=MemoryStorage(stored | {key: data.draw(damaged(stored[key]))}))
    for dialog in ("menu", "statistics", "settings", "daily", "share"):
        player.open(dialog)
    with suppress(GolfError):
        player.session.replay(key.removeprefix("golf.record."))
    assert player.view.status == "playing"


@given(
    json_values | retyped({"type": "golf:new", "deal": 2, "rules": "standard", "mustPlay": True})
)
def test_host_messages(message):
    player = Player("deal=1", framed=True)
    before = player.session.hole
    (answer,) = player.send(message)
    assert answer["type"] == ("golf:error" if player.session.hole is before else "golf:move")
