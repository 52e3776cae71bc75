"""One player's visit. The page holds this one object, tells it what to do and asks it things."""

from collections.abc import Callable
from datetime import date, datetime
from enum import Enum, auto
from random import Random
from typing import NamedTuple

from .. import problems
from ..deals.levels import Level
from ..errors import GolfError
from ..game.deal import Deal
from ..game.game import Game
from ..game.position import DRAW, Status
from ..game.rules import STANDARD, Rules
from ..scoring.kinds import Replay, RoundHole, Scored, Single
from ..scoring.par import TRADITIONAL_PAR
from ..scoring.record import Record
from ..scoring.rounds import Round
from ..steps import Steps
from . import unfinished
from .dealer import Dealer
from .history import History
from .hole import Hole
from .links import Link, format_link
from .merge import Imported, Merger
from .notices import Notice
from .progress import Progress
from .saves.entries import Entries
from .saves.save import Save
from .saves.save_file import reading_file
from .storage import Storage
from .table import Table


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


class Session:
    """The methods that return Steps change nothing until their last step, so can be dropped."""

    def __init__(
        self,
        storage: Storage | None,
        clock: Callable[[], datetime],
        random: Random,
        *,
        framed: bool = False,
        hole_id: str = "",
    ) -> None:
        """Open `hole_id` if it is saved, or else the last hole, or else a new deal."""
        self._save = save = Save(Entries(storage), framed)
        save.upgrade()
        self._clock = clock
        self._dealer = Dealer(save, clock, random)
        self._seen_this_visit: set[str] = set()  # Holes that were played, or dealt by a host.
        self.history = History(save)
        self.settings = save.settings()
        self.is_first_visit = save.table_id() is None
        hole = save.hole(hole_id) or self._last_hole() or self._dealer.pick(STANDARD)
        self._table = Table(save, self._dealer, hole)

    # Questions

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
    def today(self) -> date:
        return self._clock().date()

    @property
    def record(self) -> Record | None:
        """The result that stands for the hole on the table, or for the one that it replays."""
        kind = self.hole.kind
        return self._save.record(kind.record_id if isinstance(kind, Replay) else self.hole.id)

    @property
    def par(self) -> int:
        """A hole that has a record keeps the par that it was played under."""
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
        left = (
            None
            if hole.played or hole.interrupted == hole.id
            else self._save.hole(hole.interrupted)
        )
        return (
            self._describe(left) if left and unfinished.is_worth_keeping(self._save, left) else None
        )

    def suggest_course(self) -> int:
        return self._dealer.rota.suggest_course(self.next_level, self.game.rules)

    def follows_key(self, key: str) -> bool:
        """Whether another tab's write to this key of the storage calls for `catch_up`."""
        return self._save.is_live_key(key)

    def take_notices(self) -> list[Notice]:
        notices, self._table.notices = self._table.notices, []
        return [*notices, *self._save.entries.take_troubles()]

    # The hole on the table

    def play(self, move: str) -> None:
        with self._table.changing() as hole:
            hole.play(move)
            self._seen_this_visit.add(hole.id)
            if hole.game.position.is_over:
                unfinished.score(self._save, hole, self._dealer.now())

    def seek(self, count: int) -> None:
        with self._table.changing() as hole:
            hole.seek(count)

    def restart(self) -> None:
        with self._table.changing() as hole:
            hole.restart()

    def take_advice(self) -> None:
        with self._table.changing() as hole:
            hole.assisted = True

    # Another hole

    def new_deal(self, rules: Rules) -> None:
        self._table.put(self._dealer.pick(rules, self.next_level))

    def change_level(self, level: Level, rules: Rules) -> None:
        """Make it the player's own, and deal at it unless the table holds such a deal already."""
        self.choose("level", level)
        hole = self.hole
        is_such = (hole.kind, hole.level, hole.game.rules) == (Single(), level, rules)
        if not is_such or hole.game.position.is_over:
            self._table.put(self._dealer.pick(rules, level))

    def starting(self, choice: Link) -> Steps[None]:
        """Put a game that the player has chosen on the table."""
        # A link may name tomorrow, because a friend further east may have sent it.
        if isinstance(choice.target, date) and choice.target > self.today:
            raise GolfError(problems.FUTURE_DAY)
        self._table.put((yield from self._dealer.finding(choice, self.game.rules)))

    def following_link(self, link: Link) -> Steps[None]:
        """Open the link in the page's address, which the hole then remembers."""
        address = format_link(link)
        # A host page reloads its frame with the first address, whatever was played since.
        holes = filter(self._may_reopen, self._save.holes()) if self._save.framed else ()
        hole = next((hole for hole in holes if hole.link == address), None)
        hole = hole or (yield from self._dealer.finding(link, self.game.rules))
        hole.link = address
        self._table.put(hole)

    def deal_for_host(self, deal: Deal, rules: Rules) -> None:
        """A host repeats its order at every load, so an earlier visit's hole of it goes on."""
        for hole in unfinished.waiting(self._save, table_id=""):
            is_same = (hole.kind, hole.game.deal, hole.game.rules) == (Single(), deal, rules)
            if is_same and hole.id not in self._seen_this_visit:
                break
        else:
            hole = self._dealer.single(deal, rules)
        self._seen_this_visit.add(hole.id)
        self._table.put(hole)

    def changing_rules(self, rules: Rules) -> Steps[None]:
        """See `rule_change` for the cards."""
        self._table.catch_up()
        left = self.hole
        if rules == left.game.rules:
            return
        targets = {RuleChange.SAME_CARDS: left.game.deal, RuleChange.SAME_DAY: left.day}
        hole = yield from self._dealer.finding(
            Link(targets.get(self.rule_change), rules, level=self.next_level), rules
        )
        if hole.game.deal == left.game.deal:
            hole.level = left.level
            hole.assisted |= left.assisted or DRAW in left.game.line
        if left.is_board and not left.is_begun:
            self._save.drop_hole(left.id)  # Its cards live on under the new rules.
        self._table.put(hole)

    def advance(self) -> None:
        """Go to the round's next hole, or past its last. Leaving early scores the cards left."""
        round_, kind = self.round, self.hole.kind
        if round_ is None or not isinstance(kind, RoundHole):
            raise GolfError(problems.NO_ROUND)
        if kind.number < round_.length:
            following = self._dealer.round_hole(round_, kind.number + 1)
        else:
            following = self._dealer.pick(round_.rules)
        with self._table.changing() as left:
            unfinished.score(self._save, left, self._dealer.now())
        self._table.put(self._save.hole(following.id) or following)
        self._save.drop_hole(left.id)

    def resume(self, hole_id: str) -> None:
        hole = self._save.hole(hole_id)
        if hole is None:
            raise GolfError(problems.HOLE_CLOSED)
        self._table.put(hole)

    def replay(self, hole_id: str, without_help: bool = False) -> None:
        record = self._save.record(hole_id)
        if record and without_help:
            record = record.without_help()
        if record is None:
            raise GolfError(problems.NO_RECORD)
        self._table.put(self._dealer.replay(record))

    def give_up(self, hole_id: str) -> None:
        """Be done with a waiting hole, and with its round if it has one."""
        if hole := self._save.hole(hole_id):
            unfinished.give_up(self._save, hole, self._dealer.now())

    # The rest of the save

    def choose(self, setting: str, value: object) -> None:
        # From the save, so as not to undo what another tab has just chosen.
        self.settings = self._save.settings().with_value(setting, value)
        self._save.keep_settings(self.settings)

    def counting_progress(self) -> Steps[None]:
        records = yield from self._save.reading_records()
        self._save.keep_progress(self._save.progress() or Progress().with_history(records))

    def take_turn_to_ask(self) -> bool:
        """Whether to ask the browser for lasting storage. Some ask the player, so once a month."""
        return self.has_storage and self._save.claim_month(self.today.isoformat()[:7])

    def catch_up(self) -> None:
        """Take up what other tabs have saved."""
        self._save.entries.check_version()
        self.settings = self._save.settings()
        self._table.catch_up()

    def importing(self, data: bytes) -> Steps[Imported]:
        file = yield from reading_file(data, self._save.entries)
        self.catch_up()
        hole = self.hole
        is_untouched = hole.level is not None and not (hole.game.line or hole.assisted or hole.link)
        merger = Merger(self._save, file, hole.id)
        imported = merger.merge(is_table_free=is_untouched and hole.kind == Single())
        if merger.table_id != hole.id and (brought := self._save.hole(merger.table_id)):
            self._table.put(brought)
        self._table.follow_save()
        self.settings = self._save.settings()
        return imported

    def _last_hole(self) -> Hole | None:
        hole = self._save.hole(self._save.table_id() or "")
        if hole and not self._may_reopen(hole):
            unfinished.leave(self._save, hole.id)
            return None
        return hole

    def _may_reopen(self, hole: Hole) -> bool:
        """A frame reopens no finished or past hole, because its host could read that result."""
        if not self._save.framed:
            return not unfinished.is_passed(self._save, hole)
        return unfinished.is_worth_keeping(self._save, hole) and not isinstance(hole.kind, Replay)

    def _describe(self, hole: Hole) -> Waiting:
        record = self._save.record(hole.id)
        return Waiting(hole, self._save.round_of(hole), bool(record and record.finished))
