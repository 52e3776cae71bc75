"""The session, through which the page reads and changes one player's games during a visit."""

from collections.abc import Callable
from datetime import date, datetime
from random import Random

from .. import problems
from ..deals.levels import Level
from ..errors import GolfError
from ..game import Game, Rules
from ..history.rounds import Round
from ..history.streak import Streak
from ..history.tries import End, Help, Try
from ..links.link import Link
from ..steps import Steps, finish
from ..store.files import read_file
from ..store.save import Save
from ..store.storage import Storage
from ..store.union import Imported
from .challenges import Challenges
from .current import Current
from .dealer import Choice, Dealer
from .hole import Hole
from .importing import import_file
from .kinds import Practice, Single, Tutorial
from .link_opener import LinkOpener
from .lookback import Lookback
from .notices import Notice
from .open_holes import OpenHoles
from .rows import NOTES, SETTINGS, SOLVED, Note
from .rule_changes import RuleChange, rule_change
from .settings import Settings
from .standing import Standing
from .way_back import ToHole, ToHost, ToMatch, WayBack


class Session:
    """Connects the save, the dealer and the table. Its properties never touch the storage.

    A method that returns Steps changes the table only in its last step, so it can be cancelled.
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
        self._save = save = Save(storage)
        self._holes = holes = OpenHoles(save, clock, framed)
        self._dealer = Dealer(holes, random)
        save.entries.set_aside_damaged()
        self._current = Current(holes, self._dealer, hole_id)
        self.challenges = Challenges(self._current)
        self.links = LinkOpener(self._current, self.challenges)
        self.history = Lookback(holes)

    # What is on the table

    @property
    def hole(self) -> Hole:
        return self._current.hole

    @property
    def game(self) -> Game:
        return self.hole.game

    @property
    def round(self) -> Round | None:
        return self.hole.kind.round

    @property
    def puzzle(self) -> int:
        """The number of the puzzle on the table, or 0."""
        return self.hole.kind.number if self.hole.kind.setup else 0

    @property
    def standing(self) -> Standing:
        return self._current.standing

    @property
    def today(self) -> date:
        return self._holes.now().date()

    @property
    def streak(self) -> Streak:
        return Streak(self.today, self._save.streak_days)

    # Playing it

    def play(self, move: str) -> None:
        with self._current.changing() as hole:
            help_ = self.standing.help
            hole.play(move)
            hole.add_help(help_)
            self.links.seen.add(hole.id)
            if hole.game.position.is_over and hole.kind.is_scored:
                self._holes.end(hole, End.FINISHED)
                self._current.note_result()
            if self.puzzle and not hole.game.position.cards_left:
                self._save.update(SOLVED, lambda solved: solved | {self.puzzle})

    def seek(self, count: int) -> None:
        with self._current.changing() as hole:
            hole.seek(count)

    def restart(self) -> None:
        with self._current.changing() as hole:
            hole.restart()

    def skip_guide(self) -> None:
        with self._current.changing() as hole:
            hole.guided = False

    def take_advice(self) -> None:
        with self._current.changing() as hole:
            hole.add_help(Help.ADVICE)

    def turn_stock(self, is_open: bool) -> None:
        with self._current.changing() as hole:
            hole.turn_stock(is_open)

    # The player's level, rules and other settings

    @property
    def settings(self) -> Settings:
        return self._save.get(SETTINGS)

    @property
    def next_choice(self) -> Choice:
        """The level and the rules that New deal would use."""
        return self._dealer.choice_after(self.hole)

    def choose(self, setting: str, value: object) -> None:
        """Save a new value for one setting."""
        self._save.entries.claim()  # The storage may have been cleared since the last move.
        self._save.update(SETTINGS, lambda settings: settings.with_value(setting, value))

    def change_level(self, level: Level) -> None:
        """Save this level, and deal at it unless such a deal is being played."""
        chosen, hole = self.next_choice._replace(level=level), self.hole
        self.choose("level", level)
        is_match = hole.kind.is_free_play and (hole.level, hole.game.rules) == chosen
        if not is_match or hole.game.position.is_over:
            dealt = self._dealer.pick(chosen)
            # The rules may be a link's or a host's, which go on but are not saved.
            dealt.sets_next_deal = chosen != self._dealer.own_choice
            self._current.put(dealt)

    def change_rules(self, rules: Rules) -> Steps[None]:
        """Save these as the player's rules, and deal the cards that `rule_change` names."""
        self.catch_up()
        left, change = self.hole, rule_change(self.hole, rules)
        if change in (RuleChange.STOCK_TURNS_UP, RuleChange.STOCK_TURNS_DOWN):
            self.turn_stock(rules.open_stock)
        elif change:
            is_new = change is RuleChange.NEW_DEAL
            cards = Link(level=self.next_choice.level) if is_new else left.cards
            link = cards._replace(rules=rules)
            hole = yield from self._dealer.find_hole(link)
            hole.sets_next_deal = left.sets_next_deal
            self.links.put(hole, link)
            if left.is_board and not left.played:
                self._holes.close(left, End.GIVEN_UP)  # The new hole has the same cards.
        self.choose("rules", rules)

    # Putting another hole on the table

    def new_deal(self) -> None:
        self._current.put(self._dealer.deal_after(self.hole))

    def deal_opening(self, is_practice: bool) -> None:
        self._current.put(self._dealer.opening(Tutorial() if is_practice else Single()))

    def start(self, choice: Link) -> Steps[None]:
        """Start a game that the player has chosen, under their own rules unless it names any."""
        self.catch_up()
        if not (choice.rules or choice.tour):
            choice = choice._replace(rules=self.next_choice.rules)
        self.links.put((yield from self._dealer.find_hole(choice)), choice)

    def note_watched(self, game: Game) -> None:
        """Remember that the player has been shown a game, though not as the hole on the table."""
        hole = self._dealer.new_hole(Practice(), game)
        hole.shown = len(game.line)
        self._holes.end(hole, End.SEEN)

    def play_watched(self) -> None:
        """Deal the cards of the replay on the table."""
        self._current.put(finish(self._dealer.find_hole(self.hole.cards)))

    def suggest_series(self) -> int:
        return self._dealer.suggest_series()

    def advance(self) -> None:
        """Go to the round's next hole, or past its last. Leaving early scores the cards left."""
        round_ = self.round
        if round_ is None:
            raise GolfError(problems.NO_ROUND)
        with self._current.changing() as left:
            if not left.is_played_out:
                self._holes.end(left, End.LEFT)
                self._current.note_result()
        # An import may have brought a later hole of the round, or results for some.
        reached = self._holes.in_round(round_)
        if not (reached and reached.kind.number > left.kind.number):
            reached = self._dealer.reopen_round(round_, after=left.kind.number)
        self._current.put(reached or self._dealer.deal_after(left))
        self._holes.remove(left.id)

    def replay(self, result: Try) -> None:
        """Put a past try on the table at its start, with its moves ready to redo."""
        self._current.put(self._dealer.replay(result))

    # Holes that are set aside

    def waiting(self) -> list[Hole]:
        """Return the holes that are set aside, the latest first."""
        return self._holes.waiting(self.hole.id)

    @property
    def way_back(self) -> WayBack | None:
        """Where the table should offer to take the player back to, if anywhere.

        A game that was set aside is offered only until the player makes a move on this one.
        """
        hole, way_back = self.hole, self._current.way_back
        if isinstance(way_back, ToHost):
            return None if way_back.subject_id == hole.subject_id else way_back
        if isinstance(way_back, ToHole):
            # New deal may be tapped by accident. Any other game was chosen, and needs no way back.
            left, was_tapped = self.left_hole, hole.is_new_deal and not hole.link
            is_game = hole.kind.is_scored or hole.kind.setup
            if left is None or (is_game and (left.kind.round or not was_tapped)):
                return None
        is_watching = isinstance(way_back, ToMatch) and not hole.kind.is_scored
        return way_back if hole.kind.is_tutorial or is_watching or not hole.played else None

    @property
    def left_hole(self) -> Hole | None:
        """The hole that was set aside for this one, if it is still waiting."""
        way_back = self._current.way_back
        left = self._holes.get(way_back.hole_id) if isinstance(way_back, ToHole) else None
        return left if left and left.is_worth_keeping and left.id != self.hole.id else None

    def resume(self, hole_id: str) -> None:
        self.catch_up()
        hole = self._holes.get(hole_id)
        if hole is None:
            raise GolfError(problems.HOLE_CLOSED)
        hole.sets_next_deal = False  # The player's level or rules may have changed since.
        self._current.put(hole)

    def give_up(self, hole_id: str) -> None:
        """Close a waiting hole, and its round if it has one."""
        self.catch_up()
        if hole := self._holes.get(hole_id):
            self._holes.close(hole, End.GIVEN_UP)

    # The save as a whole

    @property
    def is_framed(self) -> bool:
        return self._holes.framed

    @property
    def has_storage(self) -> bool:
        return not self._save.entries.is_in_memory

    @property
    def is_unsaved(self) -> bool:
        """Whether the storage is too full for the latest play."""
        return self._save.entries.has_waiting_writes

    def recall(self, note: Note) -> str:
        """Return a note that the page keeps about this browser, or an empty string."""
        return self._save.get(NOTES[note])

    def remember(self, note: Note, text: str) -> None:
        self._save.put(NOTES[note], text)

    def catch_up(self) -> None:
        """Bring the session up to date with what other tabs have saved."""
        self._current.catch_up()

    def follow_hole(self) -> None:
        """Catch up if another tab has changed the hole on the table. This is quick."""
        self._current.follow_hole()

    def take_notices(self) -> list[Notice]:
        """Deal with any damage that has been found, and return what the player must be told."""
        if self._save.entries.set_aside_damaged():
            self.catch_up()
        notices, self._current.notices = self._current.notices, []
        return [*notices, *map(Notice, self._save.entries.take_troubles())]

    def import_file(self, data: bytes) -> Steps[Imported]:
        """Add a save file to the save, and return what that did."""
        file = yield from read_file(data, self._save)
        done, brought = yield from import_file(self._holes, file)
        self._current.follow_save()
        hole = self.hole
        is_untouched = not (hole.game.line or hole.link or hole.help is not Help.NONE)
        if brought and hole.is_new_deal and is_untouched:
            self._current.put(brought)
        return done

    def erase_games(self) -> None:
        """Erase every hole and result, and deal afresh. The settings stay."""
        self._save.erase_games()
        self._current.follow_save()
