"""The released save format, trouble with storage, and export and import."""

import json
import re
from datetime import date

import pytest
from golf_core.scoring.kinds import Daily, Practice, Replay, RoundHole, Single
from golf_core.session.merge import Imported
from golf_core.session.storage import MAX_SAVE_FILE_SIZE, StorageFullError, Trouble
from golf_core.session.values.settings import Settings

from golf_core import ParseError
from golf_core.deals.levels import Level
from golf_core.steps import finish
from tests.support import (
    DATA,
    WIN,
    MemoryStorage,
    export,
    new_deal,
    open_session,
    play,
    records,
    saved,
    size,
    waiting,
)

# Both came out of the real page. They are never edited: a new format adds files beside them.
STORED = json.loads((DATA / "saves/storage-1.json").read_text())
EXPORTED = (DATA / "saves/export-1.json").read_bytes()
FIXTURE = [  # Deal, rules, score, finished, assisted.
    (2, "standard", -5, True, False),
    (4, "dead-king+must-play", 5, True, True),
    (7, "putt-putt", 35, False, False),
    (195765, "standard", 0, True, False),
    (538712, "standard", -1, True, True),
    (693233, "standard", 1, True, False),
]


def load(session, data):
    return finish(session.import_file(data))


def troubles(session):
    return session.take_notices()


def assert_is_the_fixtures_player(session):
    assert troubles(session) == []
    finish(session.history.recount())
    assert session.settings == Settings(
        theme="dark", level=Level.ANY, four_colour=True, card_counter=True
    )
    hole, game = session.hole, session.game
    assert (session.round.course, hole.kind.number, str(game.rules)) == (1, 3, "standard")
    assert (game.deal.number, game.moves, game.line, hole.assisted) == (511711, "d", "dd", True)
    assert len(session.history.scorecard(session.round).played) == 2
    assert waiting(session) == [(None, "d")]
    assert session.streak.length == 1
    history = records(session)
    assert [record.par for record in history] == [0, 6, 1, -1, 4, 6]
    assert (session.standing.par, session.round.level) == (session.hole.best + 5, Level.ANY)
    assert [record.kind for record in history] == [
        *[Single()] * 3,
        Daily(date(2026, 12, 25)),
        *(RoundHole("1a2ab80fc68382", number) for number in (1, 2)),
    ]
    assert [(r.deal, str(r.rules), r.score, r.finished, r.assisted) for r in history] == FIXTURE
    assert history[4].without_help().score == 1
    assert [record.replay().position.score for record in history] == [r.score for r in history]


def test_a_version_1_save_opens_whole_and_is_rewritten_only_where_it_is_played():
    storage = MemoryStorage(STORED)
    for _ in range(2):
        assert_is_the_fixtures_player(open_session(storage))
    changed = {key for key, text in storage.entries.items() if STORED.get(key, text) != text}
    assert changed == {"golf.version", "golf.hole.1a2ab80fc68382-03"}
    assert storage.entries["golf.version"] == "3"


@pytest.mark.parametrize("source", ["storage", "export"])
def test_a_version_2_save_opens_whole(source):
    exported = (DATA / "saves/export-2.json").read_bytes()
    stored = json.loads((DATA / "saves/storage-2.json").read_text())
    session = open_session(MemoryStorage(stored if source == "storage" else {}))
    if source == "export":
        load(session, exported)
    finish(session.history.recount())
    assert troubles(session) == []
    assert session.settings == Settings(theme="dark", sound=True, name="Zoë", language="de")
    assert (session.round.course, session.round.level, session.game.moves) == (1, "easy", "d")
    assert (session.streak.length, session.history.solved.total, waiting(session)) == (
        1,
        1,
        [(4, "dd")],
    )
    challenge, daily, first_hole = records(session)
    match = session.challenges.challenger(challenge.id)
    assert (match.own.total, match.rival.name, match.rival.total) == (4, "Sam", -5)
    assert (daily.kind, daily.level, first_hole.kind.number) == (
        Daily(date(2026, 12, 25)),
        "easy",
        1,
    )


@pytest.mark.parametrize("source", ["storage", "export"])
def test_a_version_3_save_opens_whole(source):
    stored = json.loads((DATA / "saves/storage-3.json").read_text())
    session = open_session(MemoryStorage(stored if source == "storage" else {}))
    if source == "export":
        load(session, (DATA / "saves/export-3.json").read_bytes())
    finish(session.history.recount())
    assert troubles(session) == []
    assert session.settings == Settings(look="slate", level=Level.TRICKY, name="Zoë")
    assert (session.round.tour, session.hole.kind.number, session.game.moves) == (3, 4, "d")
    assert (session.streak.length, session.history.solved.total) == (2, 1)
    assert (session.history.progress.tour_wins[3], waiting(session)) == (3, [(5, "dd")])
    *dailies, open_hole, challenge = records(session)[:4]
    assert [each.kind for each in dailies] == [Daily(date(2026, 12, day)) for day in (24, 25)]
    assert (open_hole.deal, open_hole.is_open, len(records(session))) == (4, True, 7)
    match = session.challenges.challenger(challenge.id)
    assert (match.own.total, match.rival.name, match.rival.total) == (4, "Sam", -5)
    assert session.history.record(challenge.id).score == -5  # A later try was better.


def test_a_version_1_save_opens_whole_with_no_room_to_spare():
    session = open_session(MemoryStorage(STORED, quota=size(STORED)))
    assert troubles(session) == [Trouble.FULL]
    assert_is_the_fixtures_player(session)


@pytest.mark.parametrize(
    ("hole_id", "fields", "kind"),
    [
        ("1a2b", {}, Single()),
        (
            "daily-2026-12-24-dead-king+must-play",
            {"daily": "2026-12-24"},
            Daily(date(2026, 12, 24)),
        ),
        ("1a2b", {"purpose": "practice"}, Practice()),
        ("1a2b", {"purpose": "practice", "daily": "2026-12-24"}, Practice(date(2026, 12, 24))),
        ("1a2b", {"purpose": "replay"}, Replay("1a2b")),
    ],
)
def test_every_kind_of_version_1_hole_opens(hole_id, fields, kind):
    hole = json.loads(STORED["golf.hole.1a2ab80f5ee977"]) | fields
    stored = {"golf.version": "1", f"golf.hole.{hole_id}": json.dumps(hole)}
    session = open_session(MemoryStorage(stored), hole_id=hole_id)
    assert (session.hole.kind, session.game.moves, troubles(session)) == (kind, "d", [])


RESAVED = {
    "as it was": EXPORTED,
    "by Notepad": EXPORTED.decode().replace("\n", "\r\n").encode("utf-8-sig"),
    "as UTF-16": EXPORTED.decode().encode("utf-16"),
    "with its times respelt": EXPORTED.replace(b"-25T", b"-25 "),
    "in a code fence": b"```json\n" + EXPORTED + b"```\n",
    "reformatted": json.dumps(json.loads(EXPORTED), indent="\t", sort_keys=True).encode(),
}


@pytest.mark.parametrize("data", RESAVED.values(), ids=RESAVED)
def test_a_released_export_imports_whole_and_only_once(data):
    storage = MemoryStorage()
    session = open_session(storage)
    assert load(session, data) == Imported(results=len(FIXTURE), unfinished=2, took_settings=True)
    assert_is_the_fixtures_player(session)
    before = dict(storage.entries)
    assert load(session, data) == Imported()
    assert storage.entries == before


def test_an_export_holds_everything():
    exported = export(open_session(MemoryStorage(STORED)))
    assert json.loads(exported)["entries"].keys() >= json.loads(EXPORTED)["entries"].keys()
    session = open_session(MemoryStorage())
    load(session, exported)
    assert_is_the_fixtures_player(session)


def test_a_hole_that_ends_during_an_export_is_in_it():
    session = open_session(MemoryStorage(STORED), "deal=2")
    play(session, WIN[:-1])
    exporting = session.history.export_file()
    next(exporting)
    play(session, WIN[-1])
    new_deal(session)
    other = open_session(MemoryStorage())
    assert load(other, finish(exporting).encode()).results == len(FIXTURE) + 1


def test_what_this_release_does_not_know_is_left_alone():
    unknown = {"golf.settings": '{"sound":true,"music":true}', "golf.other-app": "?"}
    storage = MemoryStorage(unknown)
    session = open_session(storage)
    export(session)
    assert (session.settings.sound, troubles(session)) == (True, [])
    assert storage.entries.items() >= unknown.items()


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "file is empty"),
        (b"\xef\xbb\xbf\r\n", "file is empty"),
        (EXPORTED[:-20], r"not JSON: see line \d+"),
        (b"[" * 500_000, "not JSON"),
        (b'["]\\"]", ' * 200_000, "not JSON"),
        (b'{"deal": 2}', "not a Golf save"),
        (EXPORTED.replace(b'"version": 1', b'"version": 4'), "newer release"),
        (b" " * (MAX_SAVE_FILE_SIZE + 1), "up to 16 MB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_imports_nothing(data, cause):
    storage = MemoryStorage()
    session = open_session(storage)
    before = dict(storage.entries)
    with pytest.raises(ParseError, match=cause):
        load(session, data)
    assert storage.entries == before


@pytest.mark.parametrize(
    ("wrong", "right", "cause", "results"),
    [
        (b",-6,-6,", b",-5,-5,", '"record.1a2ab80a9b125f": Its result is not the one', 5),
        (b'"moves":"77777"', b'"moves":"dd"', '"hole.1a2ab80fc68382-03": .* cannot be made', 6),
        (b"13-45T04:41:08", b"12-25T04:41:08", "Bad time", 5),
        (b'"<script>"', b'"settings"', '"<script>": Golf has no such entry', 6),
    ],
    ids=["false result", "illegal move", "bad time", "unknown entry"],
)
def test_a_bad_entry_is_named_and_the_rest_of_the_file_arrives(wrong, right, cause, results):
    session = open_session(MemoryStorage())
    done = load(session, EXPORTED.replace(right, wrong))
    (left_out,) = done.left_out
    assert re.search(cause, str(left_out))
    assert (done.results, len(records(session)), troubles(session)) == (results, results, [])


def test_a_version_1_export_with_no_settings_gives_the_level_that_its_save_would():
    document = json.loads(EXPORTED)
    del document["entries"]["settings"]
    session = open_session(MemoryStorage())
    load(session, json.dumps(document).encode())
    assert session.settings.level is Level.ANY


@pytest.mark.parametrize("source", ["storage", "export"])
def test_version_2s_forgiven_days_and_table_rules_are_kept(source):
    stored = json.loads((DATA / "saves/storage-2.json").read_text())
    entries = {key.removeprefix("golf."): json.loads(text) for key, text in stored.items()}
    entries["days"]["years"]["2026"] = f"{0b111 << 356:x}"  # Only the last has a record.
    entries["hole.1a2ae198404048"] |= {"rules": "putt-putt", "link": ""}
    entries["table"] = "1a2ae198404048"
    if source == "storage":
        storage = MemoryStorage({f"golf.{name}": json.dumps(v) for name, v in entries.items()})
    else:
        storage, version = MemoryStorage(), entries.pop("version")
        file = {"format": "golf-save", "version": version, "entries": entries}
        assert load(open_session(storage), json.dumps(file).encode()).left_out == []
    session = open_session(storage)
    finish(session.history.recount())
    assert (session.streak.length, str(session.settings.rules)) == (3, "putt-putt")


def test_a_wrong_setting_costs_no_other():
    stored = {"golf.settings": '{"theme": "sepia", "level": "hard", "sound": true, "rules": 7}'}
    assert open_session(MemoryStorage(stored)).settings == Settings(level=Level.HARD, sound=True)


def test_an_import_that_does_not_fit_is_taken_back():
    storage = MemoryStorage()
    session = open_session(storage)
    before = dict(storage.entries)
    storage.quota = size(before) + 700
    with pytest.raises(StorageFullError):
        load(session, EXPORTED)
    assert storage.entries == before


@pytest.mark.parametrize("key", STORED)
def test_a_damaged_entry_is_kept_and_costs_no_other(key):
    storage = MemoryStorage(STORED | {key: '{"cut sho'})
    session = open_session(storage)
    export(session)
    assert troubles(session) == [Trouble.DAMAGED]
    assert list(session.history.unreadable().values()) == ['{"cut sho']
    others = STORED.keys() - {key, "golf.table", "golf.version", "golf.hole.1a2ab80fc68382-03"}
    kept = [(hole.game.deal.number, hole.game.line) for hole in saved(storage).holes()]
    assert ((511711, "dd") in kept) is (key != "golf.hole.1a2ab80fc68382-03")
    assert all(storage.entries[other] == STORED[other] for other in others)
    assert troubles(open_session(storage)) == []


def test_a_damaged_entry_stays_put_if_there_is_no_room_to_move_it():
    damaged = STORED | {"golf.settings": "{{{"}
    storage = MemoryStorage(damaged, quota=size(damaged))
    open_session(storage).choose("sound", True)
    assert "{{{" in storage.entries.values()


def test_a_newer_save_is_never_written_to():
    newer = {"golf.version": "4", "golf.table": "a new kind of thing"}
    storage = MemoryStorage(newer)
    session = open_session(storage, "deal=2")
    play(session, WIN)
    assert (troubles(session), len(records(session))) == ([Trouble.NEWER], 1)
    assert storage.entries == newer == session.history.unreadable()


def test_play_goes_on_without_storage():
    session = open_session(None, "deal=2")
    play(session, WIN)
    assert (troubles(session), len(records(session))) == ([Trouble.DENIED], 1)


def test_full_storage_is_said_once_and_catches_up_when_there_is_room():
    storage = MemoryStorage(quota=400)
    session = open_session(storage, "deal=2")
    storage.quota = size(storage.entries)
    play(session, WIN)
    assert (troubles(session), len(records(session))) == ([Trouble.FULL], 1)
    storage.quota *= 10
    session.seek(3)
    again = open_session(storage)
    assert (again.game.moves, len(records(again))) == (WIN[:3], 1)
