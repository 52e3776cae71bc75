"""The session, through which the page reads and changes one player's games during a visit."""

from collections.abc import Callable
from datetime import date, datetime
from random import Random
from typing import Literal, NamedTuple

from .. import problems
from ..deals.levels import Level
from ..errors import GolfError
from ..game.game import Game
from ..game.position import DRAW
from ..game.rules import STANDARD, Rules
from ..links.link import Course, Link
from ..scoring.kinds import Puzzle, Single, Tutorial
from ..scoring.rounds import Round
from ..scoring.streak import Streak
from ..steps import Steps
from . import unfinished
from .challenges import Challenges
from .dealer import Choice, Dealer
from .history import History
from .link_opener import LinkOpener
from .merge import Imported, Merger
from .notices import Notice
from .rule_change import RuleChange, rule_change
from .saves.entries import Entries
from .saves.rows import HOLE, PUZZLES, ROWS, SETTINGS, TABLE
from .saves.save import Save
from .saves.save_file import read_file
from .saves.upgrade import stored_version, upgrade
from .standing import Standing
from .storage import Storage
from .table import Table
from .values.hole import Hole
from .values.match import Match
from .values.settings import Settings


class Waiting(NamedTuple):
    """A hole that is set aside."""

    hole: Hole
    round: Round | None
    has_result: bool


class Session:
    """Connects the save, the dealer and the table. Reading its properties never changes the save.

    A method that returns Steps changes nothing until its last step, so it can safely be cancelled.
    """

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
        self._dealer = Dealer(save, clock, random)
        upgrade(save, stored_version(save))
        save.entries.claim()
        self.is_first_visit = not save.get(TABLE)
        save.holes()  # Reading them finds any that are damaged.
        self._mend_damage()
        self._table = Table(save, self._dealer, save.hole(hole_id) or self._first_hole())
        self.challenges = Challenges(save, self._dealer, self._table)
        self._links = LinkOpener(save, self._dealer, self._table, self.challenges)
        self.history = History(save)

    # What is on the table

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
    def standing(self) -> Standing:
        return Standing(self._save, self.hole)

    @property
    def today(self) -> date:
        return self._dealer.clock().date()

    @property
    def streak(self) -> Streak:
        return self.history.streak(self._dealer.clock())

    # Playing it

    def play(self, move: str) -> None:
        with self._table.changing() as hole:
            hole.play(move)
            hole.in_time |= hole.kind.keeps_streak(self.today)
            self._links.seen.add(hole.id)
            if hole.game.position.is_over:
                unfinished.score(self._save, hole, self._dealer.clock())
            if self.puzzle and not hole.game.position.cards_left:
                self._save.put(PUZZLES, self.history.solved().with_puzzle(self.puzzle.number))

    def seek(self, count: int) -> None:
        with self._table.changing() as hole:
            hole.seek(count)

    def restart(self) -> None:
        with self._table.changing() as hole:
            hole.restart()

    def skip_guide(self) -> None:
        with self._table.changing() as hole:
            hole.guided = False

    def take_advice(self) -> None:
        """Mark the hole as assisted."""
        with self._table.changing() as hole:
            hole.assisted = True

    # The player's level, rules and other settings

    @property
    def settings(self) -> Settings:
        return self._save.get(SETTINGS)

    @property
    def next_choice(self) -> Choice:
        """The level and the rules that New deal would use, and whether its stock is open."""
        return self._dealer.choice_after(self.hole)

    def rule_change(self, rules: Rules, is_open: bool) -> RuleChange | None:
        """Return what choosing these rules and this stock would do to the table, if anything."""
        return rule_change(self.hole, rules, is_open, is_challenge=bool(self.standing.match))

    def choose(self, setting: str, value: object) -> None:
        """Save a new value for one setting."""
        self._save.entries.claim()  # The storage may have been cleared since the last move.
        self._save.put(SETTINGS, self.settings.with_value(setting, value))

    def change_level(self, level: Level, rules: Rules, is_open: bool = False) -> None:
        """Save this level, and deal by these choices unless such a deal is being played.

        The others are saved only if the player changed them, because they may be a link's or a
        host's.
        """
        chosen, before = Choice(level, rules, is_open), self.next_choice
        if rules != before.rules:
            self.choose("rules", rules)
        if is_open != before.is_open:
            self.choose("open_stock", is_open)
        self.choose("level", level)
        hole, own = self.hole, self.settings
        is_match = hole.kind.is_free_play and (hole.level, hole.game.rules, hole.is_open) == chosen
        if not is_match or hole.game.position.is_over:
            dealt = self._dealer.pick(chosen)
            dealt.sets_next_deal = (rules, is_open) != (own.rules, own.open_stock)
            self._table.put(dealt)

    def change_rules(self, rules: Rules, is_open: bool = False) -> Steps[None]:
        """Save these as the player's choices, and deal the cards that `rule_change` names."""
        self._table.catch_up()
        left, change = self.hole, self.rule_change(rules, is_open)
        if change in (RuleChange.STOCK_TURNS, RuleChange.STOCK_TURNS_WITH_HELP):
            with self._table.changing() as hole:
                hole.turn_stock(is_open)
                hole.assisted |= change is RuleChange.STOCK_TURNS_WITH_HELP
        elif change:
            targets = {RuleChange.SAME_CARDS: left.game.deal, RuleChange.SAME_DAY: left.day}
            level = left.level if change is RuleChange.SAME_DAY else self.next_choice.level
            link = Link(targets.get(change), rules, level=level, is_open=is_open)
            hole = yield from self._dealer.find_hole(link, rules)
            hole.sets_next_deal = left.sets_next_deal
            if hole.game.deal == left.game.deal:
                hole.level = left.level
                hole.assisted |= left.assisted or DRAW in left.game.line or left.is_open > is_open
            if left.is_board and not left.is_begun:
                self._save.remove(HOLE, left.id)  # The new hole has the same cards.
            self._table.put(hole)
        self.choose("rules", rules)
        self.choose("open_stock", is_open)

    # Putting another hole on the table

    def new_deal(self) -> None:
        self._table.put(self._dealer.deal_after(self.hole))

    def deal_opening(self, is_practice: bool) -> None:
        self._table.put(self._dealer.opening(Tutorial() if is_practice else Single()))

    def start(self, choice: Link) -> Steps[None]:
        """Start a game that the player has chosen, under their own rules unless it names any."""
        # Only a link may name tomorrow, because a friend further east may have sent it.
        if isinstance(choice.target, date) and choice.target > self.today:
            raise GolfError(problems.FUTURE_DAY)
        _, rules, is_open = self.next_choice
        if not (isinstance(choice.target, Course) and choice.target.tour):
            choice = choice._replace(rules=choice.rules or rules, is_open=is_open)
        self._table.put((yield from self._dealer.find_hole(choice, rules)))

    def follow_link(self, link: Link) -> Steps[Match | None]:
        return self._links.follow(link)

    def deal_for_host(self, link: Link) -> None:
        self._links.deal_for_host(link)

    def watch(self, game: Game, way_back: str, is_open: bool) -> None:
        """Put someone else's moves on the table. `way_back` is the id of their match or round."""
        self._table.put(self._dealer.watch(game))
        with self._table.changing() as hole:
            hole.interrupted, hole.is_open = way_back, is_open

    def play_watched(self) -> None:
        """Deal the cards of the replay on the table. Having seen its stock counts as help."""
        watched = self.hole
        hole = self._dealer.single(watched.game.deal, watched.game.rules)
        hole.assisted = watched.has_had_help or DRAW in watched.game.moves
        hole.is_open = watched.is_open
        self._table.put(hole)

    def suggest_course(self) -> int:
        return self._dealer.deal_picker.suggest_course(*self.next_choice[:2])

    def advance(self) -> None:
        """Go to the round's next hole, or past its last. Leaving early scores the cards left."""
        round_, number = self.round, self.hole.kind.number
        if round_ is None:
            raise GolfError(problems.NO_ROUND)
        if number < round_.length:
            following = self._dealer.round_hole(round_, number + 1)
        else:
            following = self._dealer.deal_after(self.hole)
        with self._table.changing() as left:
            unfinished.score(self._save, left, self._dealer.clock())
        self._table.put(self._save.hole(following.id) or following)
        self._save.remove(HOLE, left.id)

    def replay(self, hole_id: str, without_help: bool = False) -> None:
        """Put a past hole on the table at its start, with its moves ready to redo."""
        record = self._save.record(hole_id)
        if record and without_help:
            record = record.without_help()
        if record is None:
            raise GolfError(problems.NO_RECORD)
        self._table.put(self._dealer.replay(record))

    # Holes that are set aside

    def waiting(self) -> list[Waiting]:
        """Return the holes that are set aside, the latest first."""
        return list(map(self._describe, unfinished.waiting(self._save, self.hole.id)))

    @property
    def would_wait(self) -> bool:
        """Whether leaving the hole on the table would set it aside."""
        return unfinished.is_worth_keeping(self._save, self.hole)

    def way_back(self) -> Waiting | None:
        """Return the waiting hole that the player left for this one, or None.

        Unless this hole is a lesson, there is a way back only until the player makes a move on it.
        """
        hole = self.hole
        if (hole.played and not hole.kind.is_tutorial) or hole.interrupted in ("", hole.id):
            return None
        left = self._save.hole(hole.interrupted)
        is_waiting = left and unfinished.is_worth_keeping(self._save, left)
        return self._describe(left) if left and is_waiting else None

    @property
    def is_on_detour(self) -> bool:
        """Whether the player has left the game that an embedding page asked for before its end."""
        return self._links.is_on_detour

    def back_to_host(self) -> Steps[None]:
        return self._links.back_to_host()

    def resume(self, hole_id: str) -> None:
        hole = self._save.hole(hole_id)
        if hole is None:
            raise GolfError(problems.HOLE_CLOSED)
        hole.sets_next_deal = False  # The player's level or rules may have changed since.
        self._table.put(hole)

    def give_up(self, hole_id: str) -> None:
        """Close a waiting hole, and its round if it has one."""
        if hole := self._save.hole(hole_id):
            unfinished.give_up(self._save, hole, self._dealer.clock())

    # The save as a whole

    @property
    def is_framed(self) -> bool:
        return self._save.framed

    @property
    def has_storage(self) -> bool:
        return not self._save.entries.is_in_memory

    @property
    def is_unsaved(self) -> bool:
        """Whether the storage is too full for the latest play."""
        return self._save.entries.has_waiting_writes

    def recall(self, note: Literal["asked", "draft", "told"]) -> str:
        """Return a note that the page keeps about this browser, or an empty string."""
        return str(self._save.get(ROWS[note]))

    def remember(self, note: Literal["asked", "draft", "told"], text: str) -> None:
        self._save.put(ROWS[note], text)

    def follows_key(self, key: str) -> bool:
        """Return whether `catch_up` must be called when another tab writes to this storage key."""
        return self._save.is_live_key(key)

    def catch_up(self) -> None:
        """Bring the session up to date with what other tabs have saved."""
        self._save.entries.check_version()
        self._table.catch_up()

    def take_notices(self) -> list[Notice]:
        """Deal with any damage that has been found, and return what the player must be told."""
        self._mend_damage()
        notices, self._table.notices = self._table.notices, []
        return [*notices, *self._save.entries.take_troubles()]

    def import_file(self, data: bytes) -> Steps[Imported]:
        """Merge a save file into the save, and return what that added."""
        file = yield from read_file(data, self._save)
        self._dealer.for_save(file.others).replace_damaged(file.left_out)
        self.catch_up()
        hole = self.hole
        is_untouched = hole.level is not None and not (hole.game.line or hole.assisted or hole.link)
        merger = Merger(self._save, file, hole.id)
        imported = merger.merge(is_table_free=is_untouched and hole.kind.is_free_play)
        if merger.table_id != hole.id and (brought := self._save.hole(merger.table_id)):
            self._table.put(brought)
        self._table.follow_save()
        return imported

    def erase_games(self) -> None:
        """Erase every hole and result, and deal afresh. The settings stay."""
        self._save.erase_games()
        self._table.follow_save()

    def _first_hole(self) -> Hole:
        """Return the hole that was last on the table if it may go on, or else a new deal."""
        if hole := self._save.hole(self._save.get(TABLE)):
            if unfinished.may_reopen(self._save, hole):
                return hole
            unfinished.leave(self._save, hole.id)
        own = self.settings
        rules, is_open = (STANDARD, False) if self.is_framed else (own.rules, own.open_stock)
        return self._dealer.pick(Choice(own.level, rules, is_open))

    def _mend_damage(self) -> None:
        """Set damaged entries aside, and deal a round's damaged hole again."""
        self._dealer.replace_damaged(self._save.entries.set_aside_damaged())

    def _describe(self, hole: Hole) -> Waiting:
        """Return a hole as an item of the list of waiting holes."""
        record = self._save.record(hole.id)
        return Waiting(hole, self._save.round_of(hole), bool(record and record.finished))
