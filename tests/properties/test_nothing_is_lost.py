"""Two tabs, a frame and another device, at random: no move or result is lost or counted twice.

Tabs hear of each other only now and then, as frozen ones do. A ledger kept beside them knows what
each hole should hold.
"""

from collections import Counter
from random import Random

import pytest

from golf_core import RuleSet
from golf_core.history.values import deal_key
from golf_core.session.rows import FRAMED_HOLES, HOLES, SOLVED
from tests.app import do
from tests.app.player import Player
from tests.support import BOARD_LINK, WIN, Clock, MemoryStorage, export, hasty_line, saved, totals

pytestmark = pytest.mark.slow

LINKS = [
    "",
    "",
    "deal=2",
    "daily=2026-12-25",
    "course=1",
    "puzzle=2",
    f"deal=2&rival-moves={WIN}",
    BOARD_LINK,
    f"deal=2&moves={WIN}&replay=1",
]


def holes_in(save, framed):
    row = FRAMED_HOLES if framed else HOLES
    return [save.get(row, hole_id) for hole_id in save.ids(row)]


class Device:
    """One storage, and what the player knows they have done on it."""

    def __init__(self):
        self.storage = MemoryStorage()
        self.lines = {}  # By hole id: the game last seen with moves of the player's own.
        self.results = {}  # By game id: the lowest finished score.
        self.given_up = set()
        self.solved = set()  # The numbers of puzzles.
        self._entries = self._save = None

    def read(self):
        """Return all that is saved. That is slow, so it is read again only once it has changed."""
        if self._entries != self.storage.entries:
            self._entries, self._save = dict(self.storage.entries), saved(self.storage)
        return self._save

    def check(self):
        save = self.read()
        holes = [*holes_in(save, framed=False), *holes_in(save, framed=True)]
        counted = {id_: record.best for id_, record in save.shelf.history.records.items()}
        finished = {id_: record.score for id_, record in counted.items() if record.finished}
        assert finished == self.results
        assert counted.keys() - finished.keys() <= self.given_up
        for (hole_id, _), (deal, rules, line) in self.lines.items():
            games = (hole.game for hole in holes)
            is_open = any(
                (g.deal, g.rules) == (deal, rules) and g.line.startswith(line) for g in games
            )
            tries = save.shelf.history.on_deal(deal_key(deal))
            is_recorded = any(each.moves.startswith(line) for each in tries)
            assert is_open or is_recorded, (hole_id, line)
        assert save.get(SOLVED) == self.solved
        assert save.entries.set_aside_damaged() == []


class Visits:
    def __init__(self, seed):
        self.random, self.clock, self.done = Random(seed), Clock(), Counter()
        home, away = self.devices = Device(), Device()
        self.tabs = [
            (device, self.open(device, "", framed))
            for device, framed in ((home, False), (home, False), (home, True), (away, False))
        ]
        self.exports = []

    def open(self, device, query, framed):
        return Player(query, device.storage, framed, clock=self.clock, random=self.random)

    def act(self):
        weights = {
            self.move: 30, self.play_out: 4, self.undo: 6, self.leave: 12, self.next_hole: 4,
            self.resume: 5, self.give_up: 2, self.hear: 8, self.reload: 4, self.follow_link: 5,
            self.export: 3, self.import_: 4, self.browse: 2, self.puzzle: 2,
        }  # fmt: skip
        (action,) = self.random.choices(list(weights), list(weights.values()))
        self.index = self.random.randrange(len(self.tabs))
        self.device, self.tab = self.tabs[self.index]
        before = self.open_holes()
        action()
        self.done[action.__name__] += 1
        self.account_for_crowding(before)
        self.device.check()

    def open_holes(self):
        return holes_in(self.device.read(), self.tab.app.visit.framed)

    def key(self, hole_id):
        return hole_id, self.tab.app.visit.framed

    def close(self, hole):
        self.device.given_up.add(hole.game_id)
        self.device.lines.pop(self.key(hole.id), None)

    def account_for_crowding(self, before):
        """The one way that a hole goes unasked: it is told, and ten newer ones are waiting."""
        if "was given up, because" not in self.tab.heard:
            return
        self.done["crowded out"] += 1
        still_open = {hole.id for hole in self.open_holes()}
        for hole in before:
            if hole.id not in still_open and hole.played and not hole.is_played_out:
                alike = [
                    each
                    for each in self.tab.session.waiting()
                    if type(each.kind) is type(hole.kind)
                ]
                assert len(alike) >= 10
                self.close(hole)
        self.tab.effects = []

    def make(self, move):
        hole_id, moves = self.tab.app.place
        self.tab.play(move)
        hole, device = self.tab.session.hole, self.device
        if "had moved on" in self.tab.heard:
            self.done["refused as stale"] += 1
            return False
        assert self.tab.app.place == (hole_id, moves + move)
        game = hole.game
        if hole.kind.setup:  # Only that it was solved is kept.
            device.solved |= set() if game.position.cards_left else {hole.kind.number}
            return True
        device.lines[self.key(hole.id)] = game.deal, game.rules, game.line
        if game.positions[-1].is_over:  # From here its result answers for it.
            del device.lines[self.key(hole.id)]
        if game.position.is_over and hole.kind.is_scored:
            best = min(game.position.score, device.results.get(hole.game_id, 99))
            device.results[hole.game_id] = best
        return True

    def move(self):
        if legal := self.tab.session.game.position.legal_moves:
            self.make(self.random.choice(legal))

    def play_out(self):
        all(map(self.make, hasty_line(self.tab.session.game.position)))

    def undo(self):
        self.tab.do(self.random.choice([do.undo(), do.undo(), do.redo(), do.restart()]))

    def leave(self):
        if self.tab.app.visit.framed:
            self.tab.send({"type": "golf:new", "deal": self.random.randint(1, 3)})
        elif self.random.random() < 0.8:
            self.tab.do(do.new_deal())
        else:
            others = [
                each for each in RuleSet if each != self.tab.session.next_choice.rules.rule_set
            ]
            self.tab.open("rules", rule_set=self.random.choice(others))
            self.tab.press("Play by these rules")

    def puzzle(self):
        before = self.open_holes()
        self.tab.do(do.play_puzzle(self.random.randint(1, 20)))
        self.account_for_crowding(before)
        self.play_out()

    def browse(self):
        """Enough begun holes to crowd some out."""
        for _ in range(4):
            before = self.open_holes()
            self.leave()
            self.account_for_crowding(before)
            self.move()

    def next_hole(self):
        hole = self.tab.session.hole
        if self.tab.session.round:
            self.tab.do(do.next_hole())
            if "had moved on" not in self.tab.heard:
                self.close(hole)
            self.tab.do(do.close())

    def resume(self):
        if waiting := self.tab.session.waiting():
            self.tab.do(do.resume(self.random.choice(waiting).id))

    def give_up(self):
        if waiting := self.tab.session.waiting():
            hole = self.random.choice(waiting)
            self.tab.do(do.give_up(hole.id))
            self.tab.do(do.close())
            self.close(hole)

    def hear(self):
        self.tab.do(do.catch_up())

    def replace_tab(self, tab):
        self.tab = tab
        self.tabs[self.index] = self.device, tab

    def reload(self):
        self.replace_tab(self.tab.reloaded())

    def follow_link(self):
        self.replace_tab(
            self.open(self.device, self.random.choice(LINKS), self.tab.app.visit.framed)
        )

    def export(self):
        device = self.device
        self.exports.append(
            (
                device,
                export(self.tab.session),
                dict(device.results),
                set(device.given_up),
                dict(device.lines),
                set(device.solved),
            )
        )

    def import_(self):
        if not self.exports:
            return
        source, data, results, given_up, lines, solved = self.random.choice(self.exports)
        self.tab.do(do.import_file(data))
        assert "Imported." in self.tab.heard
        device = self.device
        for hole_id, score in results.items():
            device.results[hole_id] = min(score, device.results.get(hole_id, 99))
        device.given_up |= given_up
        device.solved |= solved
        # Another device's moves must be here now, unless their game has been played on here since.
        own, history = device.lines, saved(device.storage).shelf.history
        known = {hole_id for hole_id, _ in own} | {
            each.game.removeprefix("seen-") for each in history.tries
        }
        lines = {
            key: game for key, game in lines.items() if key[0] not in known and source is not device
        }
        device.lines = {
            (hole_id, (place, "file")): game for (hole_id, place), game in lines.items()
        } | own
        device.check()
        device.lines = own


@pytest.mark.parametrize("seed", range(4))
def test_no_move_and_no_result_is_lost_or_counted_twice(seed):
    visits = Visits(seed)
    for _ in range(400):
        visits.act()
    assert visits.done.keys() >= {"import_", "give_up", "reload", "play_out", "crowded out"}
    for device, tab in visits.tabs:
        counted = sum(totals(tab.session, each, False).finished for each in RuleSet)
        assert counted == len(device.results) > 0
    assert any(device.solved for device in visits.devices)
