"""What tests of the session and the page share: a storage, a clock and ready-made lines of play."""

import json
from datetime import datetime, timedelta
from itertools import count
from pathlib import Path
from random import Random

from golf_core import Deal, Game, RuleSet, solve
from golf_core.links.link import parse_link
from golf_core.problems import STORAGE_FULL
from golf_core.session.saves.entries import Entries
from golf_core.session.saves.save import Save
from golf_core.session.session import Session
from golf_core.session.storage import MemoryStorage as EmptyStorage
from golf_core.session.storage import StorageFullError
from golf_core.steps import finish

DATA = Path(__file__).parent / "data"

# Deal 2 under standard rules. The win is its best line, and the loss leaves four cards.
WIN = "3d2d6441d7436d5d126775523463d641d715d5d2dd2713"
WIN_SCORE = -5
BOARD_LINK = "board=" + "".join(map(str, Deal.from_number(2).cards))


class MemoryStorage(EmptyStorage):
    """One that may hold something already, and may be full."""

    def __init__(self, entries=(), quota=float("inf")):
        self.entries = dict(entries)
        self.quota = quota

    def set(self, key, text):
        is_limited = text is not None and self.quota < float("inf")
        if is_limited and size(self.entries | {key: text}) > self.quota:
            raise StorageFullError(STORAGE_FULL)
        super().set(key, text)


def size(entries):
    return sum(len(key) + len(text) for key, text in entries.items())


class Clock:
    """A second later each time that it is read."""

    def __init__(self, now="2026-12-25T09:00:00"):
        self.now = datetime.fromisoformat(now)

    def __call__(self):
        self.now += timedelta(seconds=1)
        return self.now


_seeds = count()


def new_random():
    """Return a source of chance for one visit. Each visit in a test gets another seed."""
    return Random(next(_seeds))


def restart_seeds():
    """Make what follows independent of the tests that have run before it."""
    global _seeds
    _seeds = count()


def open_session(storage, query="", clock=None, framed=False, hole_id=""):
    session = Session(storage, clock or Clock(), new_random(), framed=framed, hole_id=hole_id)
    if query:
        follow(session, query)
    return session


def follow(session, query):
    finish(session.follow_link(parse_link(query)))


def play(session, moves):
    for move in moves:
        session.play(move)


def new_deal(session):
    session.new_deal()


def export(session):
    return finish(session.history.export_file()).encode()


def saved(storage, framed=False):
    """What a storage holds, read without changing it."""
    return Save(Entries(MemoryStorage(storage.entries)), framed)


def records(session):
    """Oldest first. It goes by the export, as the session tells nobody all of them at once."""
    entries = json.loads(export(session))["entries"]
    ids = [name.removeprefix("record.") for name in entries if name.startswith("record.")]
    return sorted(map(session.history.record, ids), key=lambda record: record.when + record.id)


def totals(session, rule_set=RuleSet.STANDARD, unassisted=False):
    return finish(session.history.find_statistics(rule_set, unassisted)).totals


def waiting(session):
    """The deal and the moves of each hole that is set aside."""
    return [(each.hole.game.deal.number, each.hole.game.moves) for each in session.waiting()]


def hasty_line(position):
    """Always the first legal move, to the end of the hole."""
    moves = ""
    while not position.is_over:
        moves += position.legal_moves[0]
        position = position.after(moves[-1])
    return moves


def best_line(position):
    return solve(position).moves


def play_out(session, line=hasty_line):
    play(session, line(session.game.position))


LOSS = hasty_line(Game(Deal.from_number(2)).position)
LOSS_SCORE = 4
