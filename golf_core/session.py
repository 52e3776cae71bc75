"""One player's table: which hole is on it, and what happens to a hole that leaves it."""

from collections.abc import Callable
from dataclasses import replace
from datetime import date, datetime
from random import Random

from .deal import Deal
from .errors import GolfError
from .game import Game
from .hole import Hole, Purpose
from .links import Course, Link, format_link
from .locker import Locker
from .record import daily_id
from .rounds import Round, Scorecard
from .rules import STANDARD, Rules
from .schedule import finding_daily, picking_deal
from .steps import Steps, finish


class Session:
    """The methods that return Steps change nothing until their last step, so can be dropped."""

    def __init__(
        self, locker: Locker, clock: Callable[[], datetime], random: Random, hole_id: str = ""
    ) -> None:
        """Open `hole_id` if it is saved, or else the last hole, or else a new deal."""
        self.locker = locker
        self.clock = clock
        self.random = random
        self.settings = locker.settings()
        self.set_aside: Hole | None = None  # The unfinished hole that the current one replaced.
        self.hole = (
            locker.hole(hole_id)
            or locker.last_hole()
            or self._new_hole(Game(finish(self._picking_deal(STANDARD))))
        )
        self.save()

    @property
    def game(self) -> Game:
        return self.hole.game

    @property
    def scorecard(self) -> Scorecard | None:
        return self.locker.scorecard(self.hole.round) if self.hole.round else None

    @property
    def is_assisted(self) -> bool:
        """Help that came only after a result, such as its review, leaves that result clean."""
        record = self.locker.record(self.hole.id)
        if record and record.moves == self.game.moves:
            return record.assisted
        return self.hole.assisted or self.hole.purpose is Purpose.PRACTICE

    def save(self) -> None:
        self.locker.keep_hole(self.hole)

    def play(self, move: str) -> None:
        self.hole.play(move)
        if self.game.position.is_over:
            self._record(self.hole)
        self.save()

    def seek(self, count: int) -> None:
        self.hole.seek(count)
        self.save()

    def take_advice(self) -> None:
        self.hole.assisted = True
        self.save()

    def choose(self, setting: str, value: object) -> None:
        self.settings = self.settings.with_value(setting, value)
        self.locker.keep_settings(self.settings)

    def refresh(self) -> None:
        """Take up what another tab has saved."""
        self.locker.store.check_version()
        self.settings = self.locker.settings()
        saved = self.locker.hole(self.hole.id)
        if saved:
            self.hole = replace(saved, best=self.hole.best)

    def dealing(self, rules: Rules) -> Steps[None]:
        """A new deal. It gives up a single hole, but a round or a daily deal can be resumed."""
        deal = yield from self._picking_deal(rules)
        left = self.hole
        self._put_on_table(self._new_hole(Game(deal, rules)))
        if left.is_unfinished and not (left.round or left.daily):
            self.give_up(left)

    def opening(self, link: Link) -> Steps[None]:
        """Put what a link names on the table. An unfinished hole is set aside, never lost."""
        address = format_link(link)
        # A host page reloads its frame with the first address, whatever was played since.
        holes = self.locker.holes() if self.locker.framed else []
        hole = next((hole for hole in holes if hole.link == address), None)
        hole = hole or (yield from self._finding(link))
        hole.link = address
        self._put_on_table(hole)

    def starting(self, link: Link) -> Steps[None]:
        """The same for a choice made in the page, which leaves the address alone."""
        self._put_on_table((yield from self._finding(link)))

    def resume(self, hole_id: str) -> None:
        """Go back to an open hole, or to the one that a new deal has just given up."""
        just_left = self.set_aside if self.set_aside and self.set_aside.id == hole_id else None
        hole = self.locker.hole(hole_id) or just_left
        if hole is None:
            raise GolfError("That hole is no longer open")
        self._put_on_table(hole)

    def replay(self, hole_id: str) -> None:
        """Open a past hole at its start, with its moves ready to redo."""
        record = self.locker.record(hole_id)
        if record is None:
            raise GolfError("That hole is no longer in the history")
        game = record.replay()
        game.restart()
        self._put_on_table(self._new_hole(game, purpose=Purpose.REPLAY, best=record.best))

    def advancing(self) -> Steps[None]:
        """Go to the round's next hole, or past its last. Leaving early scores the cards left."""
        left = self.hole
        if left.round is None:
            raise GolfError("No round is being played")
        if left.number < left.round.length:
            following = self._round_hole(left.round, left.number + 1)
        else:
            rules = left.round.rules
            following = self._new_hole(Game((yield from self._picking_deal(rules)), rules))
        self._record(left)
        self.hole = following
        self.set_aside = None
        self.save()
        self.locker.drop_hole(left)

    def give_up(self, hole: Hole) -> None:
        """Close a hole that is not on the table. If it was begun, it scores the cards left."""
        if hole.played:
            self._record(hole)
        self.locker.drop_hole(hole)

    def unfinished(self) -> list[Hole]:
        """The holes and rounds that wait off the table."""
        return [h for h in self.locker.holes() if h.is_unfinished and h.id != self.hole.id]

    def _finding(self, link: Link) -> Steps[Hole]:
        # A deal or a course means the same to everyone; a date is played by the rules in force.
        rules = link.rules or (self.game.rules if isinstance(link.target, date) else STANDARD)
        match link.target:
            case Course() as course:
                return self._course_hole(course, rules)
            case date() as day:
                deal = yield from finding_daily(day, rules)
                if not link.moves:
                    return self._daily_hole(day, Game(deal, rules))
            case Deal() as deal:
                pass
            case None:
                deal = yield from self._picking_deal(rules)
        game = Game(deal, rules, link.moves)
        if link.replay:
            game.restart()
        return self._new_hole(game, assisted=bool(link.moves))

    def _daily_hole(self, day: date, game: Game) -> Hole:
        hole_id = daily_id(day, game.rules)
        if hole := self.locker.hole(hole_id):
            return hole
        if self.locker.record(hole_id):
            return replace(self._new_hole(game, purpose=Purpose.PRACTICE), daily=day)
        return Hole(hole_id, game, self._now(), daily=day)

    def _course_hole(self, course: Course, rules: Rules) -> Hole:
        round_ = Round(self._new_id(), course.number, course.length, rules)
        for hole in self.locker.holes():
            if hole.round and hole.is_unfinished and replace(hole.round, id=round_.id) == round_:
                return hole
        self.locker.keep_round(round_)
        return self._round_hole(round_, 1)

    def _round_hole(self, round_: Round, number: int) -> Hole:
        hole_id = round_.hole_ids[number - 1]
        game = Game(round_.deals[number - 1], round_.rules)
        return self.locker.hole(hole_id) or Hole(hole_id, game, self._now(), round=round_)

    def _picking_deal(self, rules: Rules) -> Steps[Deal]:
        return picking_deal(self.random.getrandbits(32), rules, self.settings.winnable_only)

    def _put_on_table(self, hole: Hole) -> None:
        left, self.hole = self.hole, hole
        self.save()
        if left.id != hole.id:
            self.set_aside = left if left.is_unfinished else None
            if not left.is_unfinished:
                self.give_up(left)

    def _record(self, hole: Hole) -> None:
        if hole.purpose is Purpose.SCORED:
            self.locker.keep_record(hole.result(self._now()))

    def _new_hole(
        self,
        game: Game,
        purpose: Purpose = Purpose.SCORED,
        assisted: bool = False,
        best: int | None = None,
    ) -> Hole:
        return Hole(self._new_id(), game, self._now(), purpose, assisted=assisted, best=best)

    def _new_id(self) -> str:
        """Ordered by time, with enough chance in it to tell devices apart."""
        return f"{int(self.clock().timestamp() * 1000):x}{self.random.getrandbits(12):03x}"

    def _now(self) -> str:
        return self.clock().isoformat(timespec="seconds")[:19]
