"""The released save format, trouble with storage, and export and import."""

import json
from datetime import date

import pytest

from golf_core import ParseError
from golf_core.scoring.statistics import daily_streak
from golf_core.session.saves.entries import StorageFullError, Trouble
from golf_core.session.saves.save_file import MAX_SAVE_FILE_SIZE, exporting, importing
from golf_core.session.settings import Settings
from golf_core.steps import finish
from tests.support import (
    DATA,
    WIN,
    Clock,
    MemoryStorage,
    open_session,
    play,
    play_out,
    records,
    size,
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
    return finish(importing(session.save, data))


def troubles(session):
    return list(iter(session.save.entries.take_trouble, None))


def assert_is_the_fixtures_player(session):
    assert troubles(session) == []
    assert session.settings == Settings(theme="dark", four_colour=True, card_counter=True)
    hole, game = session.hole, session.game
    assert (hole.round.course, hole.number, str(game.rules)) == (1, 3, "standard")
    assert (game.deal.number, game.moves, game.line, hole.assisted) == (511711, "d", "dd", True)
    assert len(session.scorecard.played) == 2
    (board,) = session.waiting()
    assert (board.game.deal.number, board.game.moves) == (None, "d")
    assert daily_streak(date(2026, 12, 25), session.save.record) == 1
    history = sorted(records(session), key=lambda record: record.when + record.id)
    assert [(r.deal, str(r.rules), r.score, r.finished, r.assisted) for r in history] == FIXTURE
    assert history[4].without_help().score == 1
    assert [record.replay().position.score for record in history] == [r.score for r in history]


def test_a_released_save_opens_whole_and_unchanged():
    storage = MemoryStorage(STORED)
    assert_is_the_fixtures_player(open_session(storage))
    assert storage.entries == STORED


RESAVED = {
    "as it was": EXPORTED,
    "by Notepad": EXPORTED.decode().replace("\n", "\r\n").encode("utf-8-sig"),
    "as UTF-16": EXPORTED.decode().encode("utf-16"),
    "with its times respelt": EXPORTED.replace(b"-25T", b"-25 "),
    "reformatted": json.dumps(json.loads(EXPORTED), indent="\t", sort_keys=True).encode(),
}


@pytest.mark.parametrize("data", RESAVED.values(), ids=RESAVED)
def test_a_released_export_imports_whole_and_only_once(data):
    storage = MemoryStorage()
    session = open_session(storage)
    imported = load(session, data)
    session.refresh()
    session.resume(imported.table)
    assert imported.records == len(FIXTURE)
    assert_is_the_fixtures_player(session)
    before = dict(storage.entries)
    assert load(session, data).records == 0
    assert storage.entries == before


def test_an_export_holds_everything():
    exported = finish(exporting(open_session(MemoryStorage(STORED)).save))
    assert json.loads(exported) == json.loads(EXPORTED)


def carry(source, target):
    imported = load(target, finish(exporting(source.save)).encode())
    target.refresh()
    if imported.table:
        target.resume(imported.table)


def test_a_round_can_be_carried_to_another_device_and_back():
    home, away = open_session(MemoryStorage(), "course=1"), open_session(MemoryStorage())
    play(home, "d")
    carry(home, away)
    away.take_advice()
    play(away, "d")
    carry(away, home)
    assert (home.game.moves, home.hole.assisted) == ("dd", True)
    for _ in range(2):
        finish(away.advancing())
    carry(away, home)
    assert (home.hole.number, home.waiting(), len(records(home))) == (3, [], 2)


def test_an_import_keeps_the_day_on_which_a_daily_was_first_finished():
    on_time, late = (
        open_session(MemoryStorage(), "daily=2026-12-25", Clock(f"2026-12-{day}T10:00"))
        for day in (25, 28)
    )
    for session in (on_time, late):
        play_out(session)
    carry(on_time, late)
    assert daily_streak(date(2026, 12, 25), late.save.record) == 1


def test_what_this_release_does_not_know_is_left_alone():
    unknown = {"golf.settings": '{"sound":true,"music":true}', "golf.other-app": "?"}
    storage = MemoryStorage(unknown)
    session = open_session(storage)
    finish(exporting(session.save))
    assert (session.settings.sound, troubles(session)) == (True, [])
    assert storage.entries.items() >= unknown.items()


def test_an_old_export_does_not_undo_later_play():
    session = open_session(MemoryStorage(), "deal=2")
    play(session, WIN[:5])
    old = finish(exporting(session.save)).encode()
    play(session, WIN[5:])
    finish(session.dealing(session.game.rules))
    load(session, old)
    assert (session.waiting(), [record.score for record in records(session)]) == ([], [-5])


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "not JSON"),
        (EXPORTED[:-20], r"not JSON: see line \d+"),
        (b"[" * 500_000, "not JSON"),
        (b'["]\\"]", ' * 200_000, "not JSON"),
        (b'{"deal": 2}', "not a Golf save"),
        (EXPORTED.replace(b'"version": 1', b'"version": 2'), "newer release"),
        (EXPORTED.replace(b",-5,-5,", b",-6,-6,"), "not the one that its moves give"),
        (EXPORTED.replace(b'"moves":"dd"', b'"moves":"77777"'), "cannot be made"),
        (EXPORTED.replace(b"12-25T", b"13-45T"), "Bad time"),
        (EXPORTED.replace(b'"settings"', b'"<script>"'), "no such entry"),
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
    finish(exporting(session.save))
    assert troubles(session) == [Trouble.DAMAGED]
    assert list(session.save.entries.unreadable().values()) == ['{"cut sho']
    others = STORED.keys() - {key, "golf.table"}
    assert all(storage.entries[other] == STORED[other] for other in others)
    assert troubles(open_session(storage)) == []


def test_a_damaged_entry_stays_put_if_there_is_no_room_to_move_it():
    damaged = STORED | {"golf.settings": "{{{"}
    storage = MemoryStorage(damaged, quota=size(damaged))
    open_session(storage).choose("sound", True)
    assert "{{{" in storage.entries.values()


def test_a_newer_save_is_never_written_to():
    newer = {"golf.version": "2", "golf.table": "a new kind of thing"}
    storage = MemoryStorage(newer)
    session = open_session(storage, "deal=2")
    play(session, WIN)
    assert (troubles(session), len(records(session))) == ([Trouble.NEWER], 1)
    assert storage.entries == newer == session.save.entries.unreadable()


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
