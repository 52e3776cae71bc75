"""Two tabs, a frame and another device, at random: no move or result is lost or counted twice.

Tabs hear of each other only now and then, as frozen ones do. A ledger kept beside them knows what
each hole should hold.
"""

from collections import Counter
from random import Random

import pytest
from golf_core.scoring.kinds import Puzzle
from golf_core.session.saves.rows import PUZZLES, RECORD

from golf_core import RuleSet
from golf_core.steps import finish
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


class Device:
    """One storage, and what the player knows they have done on it."""

    def __init__(self):
        self.storage = MemoryStorage()
        self.lines = {}  # By hole id: the game last seen with moves of the player's own.
        self.results = {}  # By hole id: the lowest finished score.
        self.given_up = set()
        self.solved = set()  # The numbers of puzzles.

    def check(self):
        saves = saved(self.storage), saved(self.storage, framed=True)
        holes = [hole for save in saves for hole in save.holes()]
        records = {record.id: record for record in finish(saves[0].read_all(RECORD))}
        counted = {id_: r for id_, r in records.items() if r.kind.is_scored}
        finished = {id_: record.score for id_, record in counted.items() if record.finished}
        assert finished == self.results
        assert counted.keys() - finished.keys() <= self.given_up
        for (hole_id, _), (deal, rules, line) in self.lines.items():
            games = (hole.game for hole in holes)
            is_open = any(
                (g.deal, g.rules) == (deal, rules) and g.line.startswith(line) for g in games
            )
            is_recorded = hole_id in records and records[hole_id].includes(line)
            assert is_open or is_recorded, (hole_id, line)
        assert saves[0].get(PUZZLES).bits == sum(1 << (number - 1) for number in self.solved)
        assert saves[0].entries.set_aside_damaged() == []
        return records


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
        return saved(self.device.storage, self.tab.app.visit.framed).holes()

    def key(self, hole_id):
        return hole_id, self.tab.app.visit.framed

    def close(self, hole_id):
        self.device.given_up.add(hole_id)
        self.device.lines.pop(self.key(hole_id), None)

    def account_for_crowding(self, before):
        """The one way that a hole goes unasked: it is told, and ten newer ones are waiting."""
        if "was given up, because" not in self.tab.heard:
            return
        self.done["crowded out"] += 1
        still_open = {hole.id for hole in self.open_holes()}
        for hole in before:
            if hole.id not in still_open and hole.is_begun and not hole.is_played_out:
                alike = [
                    each.hole
                    for each in self.tab.session.waiting()
                    if type(each.hole.kind) is type(hole.kind)
                ]
                assert len(alike) >= 10
                self.close(hole.id)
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
        if isinstance(hole.kind, Puzzle):  # Only that it was solved is kept.
            device.solved |= set() if game.position.cards_left else {hole.kind.number}
            return True
        device.lines[self.key(hole.id)] = game.deal, game.rules, game.line
        if game.positions[-1].is_over:  # From here its result answers for it.
            del device.lines[self.key(hole.id)]
        if game.position.is_over and hole.kind.is_scored:
            device.results[hole.id] = min(game.position.score, device.results.get(hole.id, 99))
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
            self.tab.open("difficulty", rule_set=self.random.choice(others))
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
                self.close(hole.id)
            self.tab.do(do.close())

    def resume(self):
        if waiting := self.tab.session.waiting():
            self.tab.do(do.resume(self.random.choice(waiting).hole.id))

    def give_up(self):
        if waiting := self.tab.session.waiting():
            hole_id = self.random.choice(waiting).hole.id
            self.tab.do(do.give_up(hole_id))
            self.tab.do(do.close())
            self.close(hole_id)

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
        data, results, given_up, lines, solved = self.random.choice(self.exports)
        self.tab.do(do.import_file(data))
        assert "Imported." in self.tab.heard
        device = self.device
        for hole_id, score in results.items():
            device.results[hole_id] = min(score, device.results.get(hole_id, 99))
        device.given_up |= given_up
        device.solved |= solved
        # The file's moves must be here now. Later play may replace them, so they are checked once.
        own = device.lines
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
