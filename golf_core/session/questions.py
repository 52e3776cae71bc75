"""What the page may ask a session about the table. Asking changes nothing."""

from datetime import date, timedelta
from enum import Enum, auto
from typing import NamedTuple

from ..deals.levels import Level
from ..deals.schedule import DAILY_LEVELS
from ..game.game import Game
from ..game.position import Status
from ..links.challenge import Rival
from ..scoring.kinds import Puzzle, Scored, Single
from ..scoring.par import TRADITIONAL_PAR
from ..scoring.record import Record
from ..scoring.rounds import Round
from . import unfinished
from .dealer import Dealer
from .history import History
from .rivalry import deciding_result
from .saves.save import Save
from .table import Table
from .values.hole import Hole
from .values.solved import Solved

_HINTS_REMEMBERED = timedelta(days=14)


class Waiting(NamedTuple):
    """A hole that is set aside."""

    hole: Hole
    round: Round | None
    has_result: bool


class RuleChange(Enum):
    """Which cards other rules would be played with."""

    SAME_CARDS = auto()
    SAME_DAY = auto()
    NEW_DEAL = auto()


class Questions:
    def __init__(self, save: Save, dealer: Dealer, table: Table) -> None:
        self._save, self._dealer, self._table = save, dealer, table
        self.history = History(save)
        self.settings = save.settings()

    @property
    def hole(self) -> Hole:
        return self._table.hole

    @property
    def game(self) -> Game:
        return self.hole.game

    @property
    def round(self) -> Round | None:
        return self._table.round

    @property
    def puzzle(self) -> Puzzle | None:
        return self.hole.kind if isinstance(self.hole.kind, Puzzle) else None

    @property
    def solved(self) -> Solved:
        return self._save.solved()

    @property
    def today(self) -> date:
        return self._dealer.clock().date()

    @property
    def record(self) -> Record | None:
        """The result that stands for the hole on the table, or for the one that it replays."""
        return self._save.record(self.hole.record_id)

    @property
    def rival(self) -> Rival | None:
        return self._save.rival(self.round.id if self.round else self.hole.record_id)

    @property
    def decided_rival(self) -> Rival | None:
        """The rival of a single hole, if the result on the table is the one that decides."""
        record = self.record
        if self.round or record is None or deciding_result(record).moves != self.game.moves:
            return None
        return self.rival

    @property
    def streak(self) -> int:
        return self._save.days().streak(self._dealer.clock())

    @property
    def daily_on_offer(self) -> Level | None:
        """The level of today's deal, if a free table is left over or a streak is at stake."""
        hole, today = self.hole, self.today
        if hole.game.position.is_over:
            is_free = hole.touched[:10] < str(today) and not self.would_wait
        elif hole.day:
            is_free = not hole.game.line and hole.day_started < today
        else:
            is_untouched = (
                hole.kind == Single() and hole.level and not (hole.game.line or hole.link)
            )
            is_free = bool(is_untouched and (hole.day_started < today or self.streak))
        if not is_free or self.puzzle or self._save.framed or today in self._save.days().kept:
            return None
        level = self._first_daily_level() or self.settings.level
        return level if level in DAILY_LEVELS else Level.HARD

    @property
    def next_daily(self) -> Level | None:
        """After a daily deal, one of today's that has no result, going on upwards from there."""
        hole = self.hole
        if not hole.day or hole.level not in DAILY_LEVELS or self._save.framed:
            return None
        start = DAILY_LEVELS.index(hole.level) if hole.day == self.today else 0
        played = self._daily_levels_played(self.today)
        in_turn = (*DAILY_LEVELS[start:], *DAILY_LEVELS[:start])
        return next((level for level in in_turn if level not in played), None)

    @property
    def par(self) -> int:
        """A hole that has a record keeps the par that it was played under."""
        if self.puzzle:
            return 0  # It has none, and this makes the goal a clear table.
        if self.settings.traditional_par:
            return TRADITIONAL_PAR
        record = self.record
        return record.par if record else self.hole.par

    @property
    def next_level(self) -> Level:
        """For New deal: that of a single hole on the table, or else the player's own."""
        hole = self.hole
        return hole.level if hole.level and hole.kind == Single() else self.settings.level

    @property
    def level_on_offer(self) -> Level | None:
        """The next level, at the one ending that offers it."""
        progress = self._save.progress()
        is_won = self.game.position.status is Status.WON
        return progress.offered_after(self.hole.id) if progress and is_won else None

    @property
    def is_assisted(self) -> bool:
        """Help that came only after a result, such as its review, leaves that result clean."""
        record = self.record
        for result in (record, record.without_help()) if record else ():
            if result and result.moves == self.game.moves:
                return result.assisted
        return self.hole.has_had_help or not isinstance(self.hole.kind, Scored)

    @property
    def rule_change(self) -> RuleChange:
        hole = self.hole
        if hole.is_board:
            return RuleChange.SAME_CARDS
        if hole.game.line or self.round:
            return RuleChange.NEW_DEAL
        if hole.day:
            return RuleChange.SAME_DAY
        # A deal has its level only under the rules that it was picked for.
        return RuleChange.SAME_CARDS if hole.level in (None, Level.ANY) else RuleChange.NEW_DEAL

    @property
    def is_unsaved(self) -> bool:
        """Whether the storage is too full for the latest play."""
        return self._save.entries.is_behind

    @property
    def uses_hints(self) -> bool:
        return self._save.last_hint() >= str(self.today - _HINTS_REMEMBERED)

    @property
    def has_storage(self) -> bool:
        return not self._save.entries.is_in_memory

    def waiting(self) -> list[Waiting]:
        return list(map(self._describe, unfinished.waiting(self._save, self.hole.id)))

    @property
    def would_wait(self) -> bool:
        """Whether leaving the hole on the table would set it aside."""
        return unfinished.is_worth_keeping(self._save, self.hole)

    def way_back(self) -> Waiting | None:
        """The hole that this one interrupted, until this one is played."""
        hole = self.hole
        if hole.played or hole.interrupted in ("", hole.id):
            return None
        left = self._save.hole(hole.interrupted)
        return (
            self._describe(left) if left and unfinished.is_worth_keeping(self._save, left) else None
        )

    def suggest_course(self) -> int:
        return self._dealer.deal_picker.suggest_course(self.next_level, self.game.rules)

    def follows_key(self, key: str) -> bool:
        """Whether another tab's write to this key of the storage calls for `catch_up`."""
        return self._save.is_live_key(key)

    def _daily_levels_played(self, day: date) -> list[Level]:
        rules = self.game.rules
        return [level for level in DAILY_LEVELS if self.history.daily_record(day, rules, level)]

    def _first_daily_level(self) -> Level | None:
        """Of the day on the table. One who climbed from Easy to Hard starts on Easy again."""
        day = self.hole.day
        return next(iter(self._daily_levels_played(day)), self.hole.level) if day else None

    def _describe(self, hole: Hole) -> Waiting:
        record = self._save.record(hole.id)
        return Waiting(hole, self._save.round_of(hole), bool(record and record.finished))
