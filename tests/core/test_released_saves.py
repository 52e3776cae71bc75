"""What a player stored with any release opens whole, from the storage and from a file.

The rich saves were played by a simulated player through each release's own code. Their figures are
what version 3 reported for them, or version 4 for its own. None of these files is ever edited.
"""

import json
from datetime import date
from unittest.mock import patch

import pytest

from golf_core import RuleSet
from golf_core.session import Imported, Settings
from golf_core.steps import finish
from golf_core.store.storage import DAMAGED_SAVE
from tests.support import (
    DATA,
    Clock,
    MemoryStorage,
    export,
    notices,
    open_session,
    size,
    statistics,
)

VERSIONS = [1, 2, 3, 4]


def stored(version, name="rich-storage"):
    return json.loads((DATA / f"saves/{name}-{version}.json").read_text(encoding="utf-8"))


def exported(version, name="rich-export"):
    return (DATA / f"saves/{name}-{version}.json").read_bytes()


def visit(storage, framed=False):
    return open_session(storage, clock=Clock("2026-12-25T20:00:00+01:00"), framed=framed)


def tallies(session, totals, rule_set, without_help):
    rounds = finish(session.history.list_rounds(rule_set, without_help))
    names = "games", "wins", "assisted", "wins_in_a_row", "most_in_a_row", "longest_run"
    return {name: getattr(totals, name) for name in (*names, "scores", "over_par")} | {
        "levels": {level: [each.games, each.wins] for level, each in totals.by_level.items()},
        "open_stock": [totals.open_stock.games, totals.open_stock.wins],
        "recent": [[each.deal, each.moves, each.score, each.assisted] for each in totals.recent],
        "rounds": [[c.round.course, c.round.tour, c.total, c.to_par] for c in rounds],
    }


@patch.object(Settings, "fixed_par", None)  # The pinned figures go by each deal's own par.
def figures(session):
    """All that a player's history decides, in the shape of the pinned figures."""
    found, history = statistics(session), session.history
    contests = [m.contest for each in RuleSet for m in finish(history.list_contests(each))]
    winners = [
        [
            *(friend.cards.deals[0], len(friend.cards.deals), friend.result.name),
            *(friend.result.total, friend.result.assisted, own.total, own.assisted),
        ]
        for own, friends in contests
        for friend in friends
    ]
    streak = session.streak
    shown = {
        "statistics": {
            each: {
                "all": tallies(session, found.all_games[each], each, False),
                "without_help": tallies(session, found.without_help[each], each, True),
            }
            for each in RuleSet
        },
        "handicap": [round(each, 4) for each in found.handicap.trend],
        "streak": {"length": streak.length, "best": streak.best, "days": sorted(streak.days)},
        "tour_wins": history.progress.tour_wins,
        "puzzles": [number for number in range(1, 301) if number in history.solved],
        "winners": sorted(winners, key=str),
    }
    return json.loads(json.dumps(shown, default=str))


def described(holes):
    games = (hole.game for hole in holes)
    packs = ((g.deal.number or "".join(map(str, g.deal.cards)), g) for g in games)
    return sorted([str(deal), str(game.rules.face_down), game.moves] for deal, game in packs)


def assert_is_whole(storage, session, version):
    pinned, found = stored(version, "rich-figures"), figures(session)
    streak, old_streak = found.pop("streak"), pinned["streak"]
    assert streak["length"] >= old_streak["length"] > 0
    assert streak["best"] >= old_streak["best"]
    assert set(streak["days"]) >= set(old_streak["days"])
    pinned["winners"].sort(key=str)
    for name, figure in found.items():
        assert figure == pinned[name], name
    settings = json.loads(json.dumps(session.settings._asdict(), default=str))
    rules = session.settings.rules
    settings |= {"rules": str(rules.face_down), "open_stock": rules.open_stock}
    assert settings == {"plain_felt": False} | pinned["settings"]
    assert described([session.hole]) == [[str(pinned["table"][0]), *pinned["table"][1:]]]
    assert described(each for each in session.waiting()) == pinned["waiting"]
    if not session.is_unsaved:
        frame = visit(MemoryStorage(storage.entries), framed=True)
        holes = [frame.hole, *(each for each in frame.waiting())]
        assert described(hole for hole in holes if hole.game.moves) == pinned["framed_waiting"]


@pytest.mark.parametrize("version", VERSIONS)
@pytest.mark.parametrize("room", [float("inf"), 100], ids=["with room", "full"])
def test_a_stored_save_keeps_its_figures(version, room):
    storage = MemoryStorage(stored(version), quota=size(stored(version)) + room)
    session = visit(storage)
    assert session.take_notices() == []
    assert_is_whole(storage, session, version)
    assert_is_whole(storage, visit(storage), version)
    assert storage.entries["golf.version"] == "4"
    assert not any(key.startswith(("golf.record.", "golf.hole.")) for key in storage.entries)


@pytest.mark.parametrize("version", VERSIONS)
def test_an_exported_save_keeps_its_figures_and_a_second_import_adds_nothing(version):
    storage = MemoryStorage()
    session = visit(storage)
    assert finish(session.import_file(exported(version))).left_out == []
    assert_is_whole(storage, session, version)
    assert finish(session.import_file(exported(version))) == Imported()


@pytest.mark.parametrize("version", VERSIONS)
def test_an_upgraded_save_gains_nothing_from_its_old_export_and_travels_whole(version):
    session = visit(MemoryStorage(stored(version)))
    assert finish(session.import_file(exported(version))) == Imported()
    storage = MemoryStorage()
    elsewhere = visit(storage)
    assert finish(elsewhere.import_file(export(session))).left_out == []
    assert_is_whole(storage, elsewhere, version)


class CutShortError(Exception):
    pass


@pytest.mark.parametrize("writes", [1, 2, 30, 70, 100, 130, 160, 190])
def test_an_upgrade_that_is_cut_short_loses_no_result(writes, monkeypatch):
    storage, left = MemoryStorage(stored(3)), iter(range(writes))
    store = storage.set

    def set_or_stop(key, text):
        if next(left, None) is None:
            raise CutShortError
        store(key, text)

    with monkeypatch.context() as patch, pytest.raises(CutShortError):  # noqa: PT012
        patch.setattr(storage, "set", set_or_stop)
        visit(storage)
    found, pinned = figures(visit(storage)), stored(3, "rich-figures")
    for name in ("statistics", "tour_wins", "puzzles"):
        assert found[name] == pinned[name], name
    assert set(found["streak"]["days"]) >= set(pinned["streak"]["days"])
    assert found["winners"] == sorted(pinned["winners"], key=str)


@pytest.mark.parametrize("key", stored(3, "storage"))
def test_a_damaged_entry_of_an_old_save_is_kept_and_costs_no_other_result(key):
    storage = MemoryStorage(stored(3, "storage") | {key: '{"cut sho'})
    session = visit(storage)
    assert list(session.history.unreadable().values()) == ['{"cut sho']
    assert notices(session) == [DAMAGED_SAVE]
    games = statistics(session).all_games[RuleSet.STANDARD].games
    assert games == 7 - key.startswith("golf.record.")
    assert session.history.progress.tour_wins == {3: 3 - ("record.1a2ac3d2ca017f-" in key)}
    assert visit(storage).take_notices() == []


def test_version_2s_forgiven_days_and_table_rules_are_kept():
    entries = {key: json.loads(text) for key, text in stored(2, "storage").items()}
    entries["golf.days"]["years"]["2026"] = f"{0b111 << 356:x}"  # Only the last has a record.
    entries["golf.hole.1a2ae198404048"] |= {"rules": "putt-putt", "link": ""}
    entries["golf.table"] = "1a2ae198404048"
    session = visit(MemoryStorage({key: json.dumps(value) for key, value in entries.items()}))
    assert min(session.streak.days) == date(2026, 12, 23)
    assert (session.streak.length, str(session.settings.rules)) == (3, "putt-putt")


def test_version_3s_open_stocks_stay_open():
    old = {key: json.loads(text) for key, text in stored(3).items() if ".hole." in key}
    session = visit(MemoryStorage(stored(3)))
    holes = session.hole, *session.waiting()
    found = {hole.id for hole in holes if hole.game.rules.open_stock}
    assert found
    assert found == {hole.id for hole in holes if old[f"golf.hole.{hole.id}"].get("is_open")}
    rounds = [hole.kind.round for hole in holes if hole.id in found and hole.kind.round]
    assert [each.rules.open_stock for each in rounds] == [True]
