"""One player's visit. The page holds this one object, tells it what to do and asks it things."""

from collections.abc import Callable
from datetime import date, datetime
from random import Random

from .. import problems
from ..deals.levels import Level
from ..errors import GolfError
from ..game.deal import Deal
from ..game.position import DRAW
from ..game.rules import STANDARD, Rules
from ..links.challenge import Rival, to_rival
from ..links.link import Link, find_deals, format_link
from ..scoring.kinds import Practice, Replay, RoundHole, Single
from ..scoring.rounds import Round
from ..steps import Steps, finish
from . import rivalry, unfinished
from .dealer import Dealer
from .merge import Imported, Merger
from .notices import BadChallenge, Notice
from .questions import Questions, RuleChange
from .saves.entries import Entries
from .saves.save import Save
from .saves.save_file import read_file
from .storage import Storage
from .table import Table
from .values.hole import Hole


class Session(Questions):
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
        save = Save(Entries(storage), framed)
        save.upgrade()
        self.is_first_visit = save.table_id() is None
        self._seen_this_visit: set[str] = set()  # Holes that were played, or dealt by a host.
        dealer = Dealer(save, clock, random)
        hole = save.hole(hole_id) or _last_hole(save) or dealer.pick(STANDARD)
        super().__init__(save, dealer, Table(save, dealer, hole))

    def take_notices(self) -> list[Notice]:
        notices, self._table.notices = self._table.notices, []
        return [*notices, *self._save.entries.take_troubles()]

    # The hole on the table

    def play(self, move: str) -> None:
        with self._table.changing() as hole:
            hole.play(move)
            self._seen_this_visit.add(hole.id)
            if hole.game.position.is_over:
                unfinished.score(self._save, hole, self._dealer.clock())
            if self.puzzle and not hole.game.position.cards_left:
                self._save.keep_solved(self.solved.with_puzzle(self.puzzle.number))

    def seek(self, count: int) -> None:
        with self._table.changing() as hole:
            hole.seek(count)

    def restart(self) -> None:
        with self._table.changing() as hole:
            hole.restart()

    def skip_guide(self) -> None:
        with self._table.changing() as hole:
            hole.is_guided = False

    def take_advice(self) -> None:
        with self._table.changing() as hole:
            hole.assisted = True

    def take_hint(self) -> None:
        self.take_advice()
        self._save.keep_last_hint(str(self.today))

    # Another hole

    def new_deal(self, rules: Rules, level: Level | None = None) -> None:
        self._table.put(self._dealer.pick(rules, level or self.next_level))

    def deal_opening(self, is_practice: bool) -> None:
        self._table.put(self._dealer.opening(Practice() if is_practice else Single()))

    def change_level(self, level: Level, rules: Rules) -> None:
        """Make it the player's own, and deal at it unless the table holds such a deal already."""
        self.choose("level", level)
        hole = self.hole
        is_such = (hole.kind, hole.level, hole.game.rules) == (Single(), level, rules)
        if not is_such or hole.game.position.is_over:
            self._table.put(self._dealer.pick(rules, level))

    def start(self, choice: Link) -> Steps[None]:
        """Put a game that the player has chosen on the table."""
        # A link may name tomorrow, because a friend further east may have sent it.
        if isinstance(choice.target, date) and choice.target > self.today:
            raise GolfError(problems.FUTURE_DAY)
        self._table.put((yield from self._dealer.find_hole(choice, self.game.rules)))

    def follow_link(self, link: Link) -> Steps[Round | None]:
        """Open the link in the page's address, which the hole then remembers.

        A challenge on a round that the player has finished returns that round, and deals nothing.
        """
        save, address = self._save, format_link(link._replace(challenge=None))
        rival = yield from self._find_rival(link)
        if rival and (finished := rivalry.finished_round(save, rival)):
            return finished
        # A host page reloads its frame with the first address, whatever was played since.
        holes = (each for each in save.holes() if _may_reopen(save, each)) if save.framed else ()
        hole = next((hole for hole in holes if hole.link == address), None)
        hole = hole or (yield from self._dealer.find_hole(link, self.game.rules))
        if rival and isinstance(hole.kind, RoundHole):
            rivalry.take_on(save, rival, hole.kind.round_id)
        elif rival:
            hole = rivalry.hole_for(save, self._dealer, rival, hole)
        hole.link = address
        self._table.put(hole)
        return None

    def _find_rival(self, link: Link) -> Steps[Rival | None]:
        if link.challenge is None:
            return None
        rules = link.rules_given(self.game.rules)
        deals = yield from find_deals(link, rules)
        try:
            return to_rival(link.challenge, deals, rules)
        except GolfError as error:
            self._table.notices.append(BadChallenge(error))
            return None

    def deal_for_host(self, link: Link) -> None:
        """A host repeats its order at every load, so an earlier visit's hole of it goes on."""
        rules = link.rules_given(self.game.rules)
        if link.target is None:
            self.new_deal(rules, link.level)
        elif isinstance(link.target, Deal) and not link.moves:
            self._deal_or_resume(link.target, rules)
        else:
            finish(self.follow_link(link))

    def _deal_or_resume(self, deal: Deal, rules: Rules) -> None:
        for hole in unfinished.waiting(self._save, table_id=""):
            is_same = (hole.kind, hole.game.deal, hole.game.rules) == (Single(), deal, rules)
            if is_same and hole.id not in self._seen_this_visit:
                break
        else:
            hole = self._dealer.single(deal, rules)
        self._seen_this_visit.add(hole.id)
        self._table.put(hole)

    def change_rules(self, rules: Rules) -> Steps[None]:
        """See `rule_change` for the cards."""
        self._table.catch_up()
        left = self.hole
        if rules == left.game.rules:
            return
        targets = {RuleChange.SAME_CARDS: left.game.deal, RuleChange.SAME_DAY: left.day}
        level = left.level if self.rule_change is RuleChange.SAME_DAY else self.next_level
        choice = Link(targets.get(self.rule_change), rules, level=level)
        hole = yield from self._dealer.find_hole(choice, rules)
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
            unfinished.score(self._save, left, self._dealer.clock())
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

    def show_result(self, hole_id: str, rival_place: int = -1) -> None:
        """A finished challenge, against one of that hole's rivals."""
        record, rivals = self._save.record(hole_id), self._save.rivals(hole_id)
        if record is None or rival_place >= len(rivals) or not rivals:
            raise GolfError(problems.NO_RECORD)
        self._save.keep_rival(hole_id, rivals[rival_place])
        self._table.put(self._dealer.result(rivalry.deciding_result(record)))

    def note_challenge_sent(self, own: Rival, subject_id: str) -> None:
        """So that the reply is compared with this hole or round."""
        rivalry.note_sent(self._save, own, subject_id)

    def watch_rival(self, subject_id: str, number: int) -> None:
        """Step through a rival's moves on hole `number` of a challenge."""
        rival = self._save.rival(subject_id)
        if rival is None:
            raise GolfError(problems.NO_RECORD)
        self._table.put(self._dealer.watch(rival.attempts[number - 1].game))
        with self._table.changing() as hole:
            hole.interrupted = subject_id  # The way back leads to the result.

    def give_up(self, hole_id: str) -> None:
        """Be done with a waiting hole, and with its round if it has one."""
        if hole := self._save.hole(hole_id):
            unfinished.give_up(self._save, hole, self._dealer.clock())

    # The rest of the save

    def choose(self, setting: str, value: object) -> None:
        # From the save, so as not to undo what another tab has just chosen.
        self.settings = self._save.settings().with_value(setting, value)
        self._save.keep_settings(self.settings)

    def take_turn_to_ask(self) -> bool:
        """Whether to ask the browser for lasting storage. Some ask the player, so once a month."""
        return self.has_storage and self._save.claim_month(self.today.isoformat()[:7])

    def catch_up(self) -> None:
        """Take up what other tabs have saved."""
        self._save.entries.check_version()
        self.settings = self._save.settings()
        self._table.catch_up()

    def import_file(self, data: bytes) -> Steps[Imported]:
        file = yield from read_file(data, self._save.entries)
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


def _last_hole(save: Save) -> Hole | None:
    hole = save.hole(save.table_id() or "")
    if hole and not _may_reopen(save, hole):
        unfinished.leave(save, hole.id)
        return None
    return hole


def _may_reopen(save: Save, hole: Hole) -> bool:
    """A frame reopens no finished or past hole, because its host could read that result."""
    if not save.framed:
        return not unfinished.is_passed(save, hole)
    return unfinished.is_worth_keeping(save, hole) and not isinstance(hole.kind, Replay)
