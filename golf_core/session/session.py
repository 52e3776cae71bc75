"""One player's table: which hole is on it, and what happens to a hole that leaves it."""

from collections.abc import Callable
from dataclasses import replace
from datetime import date, datetime
from random import Random

from ..deals.schedule import finding_daily, picking_deal
from ..errors import GolfError
from ..game.deal import Deal
from ..game.game import Game
from ..game.rules import STANDARD, Rules
from ..scoring.record import daily_id
from ..scoring.rounds import Round, Scorecard
from ..steps import Steps, finish
from .hole import Hole, Purpose
from .links import Course, Link, format_link
from .saves.save import Save


class Session:
    """The methods that return Steps change nothing until their last step, so can be dropped."""

    def __init__(
        self, save: Save, clock: Callable[[], datetime], random: Random, hole_id: str = ""
    ) -> None:
        """Open `hole_id` if it is saved, or else the last hole, or else a new deal."""
        self.save = save
        self.clock = clock
        self.random = random
        self.settings = save.settings()
        self.set_aside: Hole | None = None  # The hole that the current one interrupted.
        self.hole = (
            self._reopen(hole_id) or save.last_hole() or finish(self._picking_hole(STANDARD))
        )
        self._keep()

    @property
    def game(self) -> Game:
        return self.hole.game

    @property
    def scorecard(self) -> Scorecard | None:
        return self.save.scorecard(self.hole.round) if self.hole.round else None

    @property
    def is_assisted(self) -> bool:
        """Help that came only after a result, such as its review, leaves that result clean."""
        record = self.save.record(self.hole.id)
        if record and record.moves == self.game.moves:
            return record.assisted
        return self.hole.assisted or self.hole.purpose is Purpose.PRACTICE

    def play(self, move: str) -> None:
        self.hole.play(move)
        if self.game.position.is_over:
            self._record(self.hole)
        self._keep()

    def seek(self, count: int) -> None:
        self.hole.seek(count)
        self._keep()

    def take_advice(self) -> None:
        self.hole.assisted = True
        self._keep()

    def choose(self, setting: str, value: object) -> None:
        self.settings = self.settings.with_value(setting, value)
        self.save.keep_settings(self.settings)

    def refresh(self) -> None:
        """Take up what another tab, or an import, has saved."""
        self.save.entries.check_version()
        self.settings = self.save.settings()
        hole = self.hole
        saved = self._round_hole(hole.round) if hole.round else self.save.hole(hole.id)
        if saved:
            self.hole = replace(saved, best=hole.best if saved.id == hole.id else None)

    def dealing(self, rules: Rules, deal: Deal | None = None) -> Steps[None]:
        """A new deal. It gives up a single hole, but a round or a daily deal can be resumed."""
        hole = self._new_hole(Game(deal, rules)) if deal else (yield from self._picking_hole(rules))
        left = self.hole
        self._put_on_table(hole)
        if left.is_worth_keeping and not (left.round or left.daily):
            self.close(left)

    def starting(self, choice: Link) -> Steps[None]:
        """Put a chosen game on the table. An unfinished hole is set aside, never lost."""
        self._put_on_table((yield from self._finding_hole(choice)))

    def following_link(self, link: Link) -> Steps[None]:
        """As `starting`, for a link in the page's address, which the hole then remembers."""
        address = format_link(link)
        # A host page reloads its frame with the first address, whatever was played since.
        holes = self.save.holes() if self.save.framed else []
        hole = next((hole for hole in holes if hole.link == address), None)
        hole = hole or (yield from self._finding_hole(link))
        hole.link = address
        self._put_on_table(hole)

    def advancing(self) -> Steps[None]:
        """Go to the round's next hole, or past its last. Leaving early scores the cards left."""
        left = self.hole
        if left.round is None:
            raise GolfError("No round is being played")
        following = self._round_hole(left.round, after=left.number)
        self._put_on_table(following or (yield from self._picking_hole(left.round.rules)))
        self._record(left)
        self.close(left)
        self.set_aside = None

    def resume(self, hole_id: str) -> None:
        hole = self._reopen(hole_id)
        if hole is None:
            raise GolfError("That hole is no longer open")
        self._put_on_table(hole)

    def replay(self, hole_id: str) -> None:
        """Open a past hole at its start, with its moves ready to redo."""
        record = self.save.record(hole_id)
        if record is None:
            raise GolfError("That hole is no longer in the history")
        game = record.replay()
        game.restart()
        self._put_on_table(self._new_hole(game, Purpose.REPLAY))

    def close(self, hole: Hole) -> None:
        """Be done with a hole that is off the table. If it was begun, it scores as it lies."""
        if hole.is_begun:
            self._record(hole)
        self.save.drop_hole(hole.id)

    def waiting(self) -> list[Hole]:
        """The holes and rounds that wait off the table."""
        return [hole for hole in self._worth_keeping() if hole.id != self.hole.id]

    def _worth_keeping(self) -> list[Hole]:
        """Not a hole that its round has passed, which an import or another tab may leave."""

        def is_passed(hole: Hole) -> bool:
            current = self._round_hole(hole.round) if hole.round else hole
            return current is None or current.id != hole.id

        return [h for h in self.save.holes() if h.is_worth_keeping and not is_passed(h)]

    def _reopen(self, hole_id: str) -> Hole | None:
        """An open hole, or a single one that was given up: that record is then taken back."""
        hole, record = self.save.hole(hole_id), self.save.record(hole_id)
        if hole or record is None or record.finished or not record.is_single:
            return hole
        hole = Hole(hole_id, record.replay(), record.when, played=True, assisted=record.assisted)
        self.save.keep_hole(hole)
        self.save.drop_record(hole_id)
        return hole

    def _finding_hole(self, link: Link) -> Steps[Hole]:
        # A deal or a course means the same to everyone; a date is played by the rules in force.
        rules = link.rules or (self.game.rules if isinstance(link.target, date) else STANDARD)
        match link.target:
            case None:
                return (yield from self._picking_hole(rules))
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
        hole = self._new_hole(game, Purpose.PRACTICE if link.replay else Purpose.SCORED)
        return replace(hole, assisted=bool(link.moves))

    def _daily_hole(self, day: date, game: Game) -> Hole:
        hole_id = daily_id(day, game.rules)
        if hole := self.save.hole(hole_id):
            return hole
        if self.save.record(hole_id):
            return replace(self._new_hole(game, Purpose.PRACTICE), daily=day)
        return Hole(hole_id, game, self._now(), daily=day)

    def _course_hole(self, course: Course, rules: Rules) -> Hole:
        round_ = Round(self._new_id(), course.number, course.length, rules)
        for hole in self._worth_keeping():
            if hole.round and hole.round._replace(id=round_.id) == round_:
                return hole
        self.save.keep_round(round_)
        return self._new_round_hole(round_, 1)

    def _round_hole(self, round_: Round, after: int = 0) -> Hole | None:
        """The hole that a round has reached, in any tab. None once it is past its last."""
        reached = after
        for number in range(round_.length, after, -1):
            if hole := self.save.hole(round_.hole_ids[number - 1]):
                return hole
            if self.save.record(round_.hole_ids[number - 1]):
                reached = number
                break
        return self._new_round_hole(round_, reached + 1) if reached < round_.length else None

    def _new_round_hole(self, round_: Round, number: int) -> Hole:
        game = Game(round_.deals[number - 1], round_.rules)
        return Hole(round_.hole_ids[number - 1], game, self._now(), round=round_)

    def _picking_hole(self, rules: Rules) -> Steps[Hole]:
        seed = self.random.getrandbits(32)
        deal = yield from picking_deal(seed, rules, self.settings.winnable_only)
        return self._new_hole(Game(deal, rules))

    def _put_on_table(self, hole: Hole) -> None:
        left, self.hole = self.hole, hole
        self._keep()
        if left.id == hole.id:
            return
        if left.is_worth_keeping:
            self.set_aside = left
            return
        self.close(left)
        # Passing over an untouched deal, as a double tap does, still leaves the way back.
        if left.is_begun or (self.set_aside and self.set_aside.id == hole.id):
            self.set_aside = None

    def _keep(self) -> None:
        self.save.keep_hole(self.hole)

    def _record(self, hole: Hole) -> None:
        if hole.purpose is Purpose.SCORED:
            self.save.keep_record(hole.result(self._now()))

    def _new_hole(self, game: Game, purpose: Purpose = Purpose.SCORED) -> Hole:
        return Hole(self._new_id(), game, self._now(), purpose)

    def _new_id(self) -> str:
        """Ordered by time, with enough chance in it to tell devices apart."""
        return f"{int(self.clock().timestamp() * 1000):x}{self.random.getrandbits(12):03x}"

    def _now(self) -> str:
        return self.clock().isoformat(timespec="seconds")
