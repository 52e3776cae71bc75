"""Finds or makes the hole that a choice stands for. It never changes the table."""

from collections.abc import Callable
from datetime import date, datetime
from random import Random

from ..deals.schedule import finding_daily, picking_deal
from ..game.deal import Deal
from ..game.game import Game
from ..game.rules import STANDARD, Rules
from ..scoring.kinds import Daily, Kind, Practice, Replay, RoundHole, Single
from ..scoring.record import Record, daily_id
from ..scoring.rounds import Round
from ..steps import Steps
from .hole import Hole
from .links import Course, Link
from .saves.save import Save
from .unfinished import is_worth_keeping


class Dealer:
    def __init__(self, save: Save, clock: Callable[[], datetime], random: Random) -> None:
        self._save, self._clock, self._random = save, clock, random

    def now(self) -> str:
        return self._clock().isoformat(timespec="seconds")

    def short_course(self) -> int:
        """A course whose number is easy to pass on."""
        return self._random.randint(1, 9999)

    def single(self, deal: Deal, rules: Rules) -> Hole:
        return self._new_hole(Single(), Game(deal, rules))

    def picking(self, rules: Rules) -> Steps[Hole]:
        seed, winnable = self._random.getrandbits(32), self._save.settings().winnable_only
        return self.single((yield from picking_deal(seed, rules, winnable)), rules)

    def replay(self, record: Record) -> Hole:
        """At its start, with its moves ready to redo."""
        game = record.replay()
        game.restart()
        return self._new_hole(Replay(record.id), game)

    def finding(self, link: Link, rules_in_force: Rules) -> Steps[Hole]:
        # A deal or a course means the same to everyone; a date is played by the rules in force.
        rules = link.rules or (rules_in_force if isinstance(link.target, date) else STANDARD)
        match link.target:
            case None:
                return (yield from self.picking(rules))
            case Course() as course:
                return self._course_hole(course, rules)
            case date() as day:
                deal = yield from finding_daily(day, rules)
                if not link.moves:
                    return self._daily_hole(day, Game(deal, rules))
            case Deal() as deal:
                pass
        game = Game(deal, rules, link.moves)
        if link.replay:
            game.restart()
        hole = self._new_hole(Practice() if link.replay else Single(), game)
        hole.assisted = bool(link.moves)
        return hole

    def round_hole(self, round_: Round, number: int) -> Hole:
        game = Game(round_.deals[number - 1], round_.rules)
        return self._new_hole(RoundHole(round_.id, number), game, round_.hole_id(number))

    def _daily_hole(self, day: date, game: Game) -> Hole:
        hole_id = daily_id(day, game.rules)
        if hole := self._save.hole(hole_id):
            return hole
        if self._save.record(hole_id):
            return self._new_hole(Practice(day), game)
        return self._new_hole(Daily(day), game, hole_id)

    def _course_hole(self, course: Course, rules: Rules) -> Hole:
        round_ = Round(self._new_id(), course.number, course.length, rules)
        for hole in self._save.holes():
            begun = self._save.round_of(hole)
            is_same_course = begun and begun._replace(id=round_.id) == round_
            if is_same_course and is_worth_keeping(self._save, hole):
                return hole
        self._save.keep_round(round_)
        return self.round_hole(round_, 1)

    def _new_hole(self, kind: Kind, game: Game, hole_id: str = "") -> Hole:
        now = self.now()
        return Hole(hole_id or self._new_id(), kind, game, started=now, touched=now)

    def _new_id(self) -> str:
        """Ordered by time, with enough chance in it to tell devices apart."""
        return f"{int(self._clock().timestamp() * 1000):x}{self._random.getrandbits(12):03x}"
