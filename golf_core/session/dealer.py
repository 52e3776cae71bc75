"""Find or create the hole that the player asks for. The dealer never puts it on the table."""

from collections.abc import Callable, Iterable
from datetime import date, datetime
from random import Random
from typing import NamedTuple

from ..deals.graded import is_graded
from ..deals.levels import Level
from ..deals.opening import OPENING_DEAL
from ..deals.puzzles import puzzle_setup
from ..deals.schedule import find_daily
from ..deals.tour import tour_course
from ..game.deal import Deal
from ..game.game import Game
from ..game.position import DRAW
from ..game.rules import STANDARD, Rules
from ..links.link import Course, Link, new_round
from ..scoring.kinds import Answer, Daily, HoleKind, Practice, Puzzle, Replay, Single
from ..scoring.record import Record, daily_id
from ..scoring.rounds import Round
from ..steps import Steps
from .deal_picker import DealPicker
from .saves.rows import FRAMED, HOLE, ROUND, SETTINGS, find_row
from .saves.save import Save
from .unfinished import is_worth_keeping
from .values.hole import Hole, stamp


class Choice(NamedTuple):
    """The level and the rules of a new deal, and whether its stock lies face up."""

    level: Level
    rules: Rules
    is_open: bool = False


class Dealer:
    def __init__(self, save: Save, clock: Callable[[], datetime], random: Random) -> None:
        self._save, self.clock, self._random = save, clock, random
        self.deal_picker = DealPicker(save, random)

    def for_save(self, save: Save) -> "Dealer":
        """Return a dealer for another save, such as one that is being imported."""
        return Dealer(save, self.clock, self._random)

    def single(self, deal: Deal, rules: Rules) -> Hole:
        return self.new_hole(Single(), Game(deal, rules))

    def pick(self, choice: Choice) -> Hole:
        """Return a new deal."""
        level, rules, is_open = choice
        if not is_graded(level, rules):
            level = Level.ANY
        hole = self.new_hole(Single(), Game(self.deal_picker.pick(level, rules), rules), level)
        hole.is_open = is_open
        return hole

    def choice_after(self, hole: Hole) -> Choice:
        """Return the level, rules and open stock that New deal would use after this hole.

        They are the player's own settings, unless a link has asked for others or the game is in a
        frame, where the embedding page decides.
        """
        own = self._save.get(SETTINGS)
        if not (hole.sets_next_deal or self._save.framed) or hole.kind.has_fixed_rules:
            return Choice(own.level, own.rules, own.open_stock)
        level = (hole.kind.is_free_play and hole.level) or own.level
        return Choice(level, hole.game.rules, hole.is_open)

    def deal_after(self, hole: Hole) -> Hole:
        """Return the new deal that follows this hole."""
        following = self.pick(self.choice_after(hole))
        following.sets_next_deal = hole.sets_next_deal
        return following

    def opening(self, kind: HoleKind) -> Hole:
        """Return the guided opening, which is the deal that teaches a newcomer to play."""
        game = Game(OPENING_DEAL)
        self.deal_picker.mark_met(game.deal, Level.EASY, STANDARD)
        hole = self.new_hole(kind, game, Level.EASY)
        hole.guided = True
        return hole

    def replay(self, record: Record) -> Hole:
        """Return a past hole at its start, with its moves ready to redo."""
        day, game = record.kind.day, record.replay()
        game.restart()
        hole = self.new_hole(Replay(record.id, day), game, record.level if day else None)
        hole.is_open = record.is_open
        return hole

    def watch(self, game: Game) -> Hole:
        """Return a hole with someone else's moves, ready to step through."""
        replay = Game(game.deal, game.rules, game.moves)
        replay.restart()
        return self.new_hole(Practice(), replay)

    def find_hole(self, link: Link, rules_in_force: Rules) -> Steps[Hole]:
        """Return the hole that a link stands for, which may be one that is open already."""
        hole = yield from self._find_cards(link, link.effective_rules(rules_in_force))
        if link.is_open and hole.kind.has_par:
            hole.turn_stock(is_open=True)
        return hole

    def _find_cards(self, link: Link, rules: Rules) -> Steps[Hole]:
        match link.target:
            case None:
                return self.pick(Choice(link.level or self._save.get(SETTINGS).level, rules))
            case Puzzle(number) as puzzle:
                return self.new_hole(puzzle, puzzle_setup(number).game())
            case Course() as course:
                link = link._replace(rules=rules)
                return self._open_round(self.round_under_way(link) or self._new_round(course, link))
            case date() as day:
                level = link.level or Level.HARD
                deal = yield from find_daily(day, rules, level)
                if not link.moves:
                    return self._daily_hole(day, Game(deal, rules), level)
            case Deal() as deal:
                pass
        if deal.number is None and not link.moves and (board := self._unplayed_board(deal, rules)):
            return board
        game = Game(deal, rules, link.moves)
        if link.replay:
            game.restart()
        hole = self.new_hole(Practice() if link.replay else Single(), game)
        hole.assisted = bool(game.moves)
        return hole

    def answer(self, cards: Link, first_deal: Deal, subject_id: str) -> Hole:
        """Return the hole to play next in a challenge, whose hole or round has this id."""
        rules, level = cards.effective_rules(STANDARD), cards.level or Level.HARD
        match cards.target:
            case Course() as course:
                begun = self._save.get(ROUND, subject_id)
                return self._open_round(begun or new_round(subject_id, course, cards))
            case date() as day if subject_id == daily_id(day, rules, level):
                return self._daily_hole(day, Game(first_deal, rules), level)
        dealt = self.new_hole(Answer(), Game(first_deal, rules), hole_id=subject_id)
        dealt.is_open = cards.is_open
        return self._save.hole(subject_id) or self.after_earlier_try(dealt)

    def round_under_way(self, link: Link) -> Round | None:
        """Return the unfinished round on the course that a link names, if there is one."""
        if not isinstance(link.target, Course):
            return None
        wanted = new_round("", link.target, link)
        for hole in self._save.holes():
            if begun := self._save.round_of(hole):
                same = begun._replace(id="", old_par=False)
                is_same = wanted == (same if link.target.number else same._replace(course=1))
                if is_same and is_worth_keeping(self._save, hole):
                    return begun
        return None

    def _new_round(self, course: Course, link: Link) -> Round:
        number = course.number or self.deal_picker.freshest_round(tour_course(course.tour))
        return new_round(self.new_id(), course._replace(number=number), link)

    def round_hole(self, round_: Round, number: int) -> Hole:
        game, kind = Game(round_.deals[number - 1], round_.rules), round_.kind_of(number)
        self.deal_picker.mark_met(game.deal, round_.level, round_.rules)
        if kind.course:
            self.deal_picker.mark_met_on_tour(game.deal, kind.course)
        hole = self.new_hole(kind, game, round_.level, round_.hole_id(number))
        hole.old_par, hole.is_open = round_.old_par, round_.is_open
        return hole

    def replace_damaged(self, names: Iterable[str]) -> None:
        """Save a new hole for each damaged entry that was a round's, so that the round goes on."""
        for name in names:
            row, hole_id = find_row(name)
            if row is HOLE and (hole := self._deal_again(hole_id)):
                Save(self._save.entries, framed=name.startswith(FRAMED)).save_hole(hole)

    def _deal_again(self, hole_id: str) -> Hole | None:
        """Return a round's hole as its record left it, or None if no saved round has this id."""
        round_ = self._save.get(ROUND, hole_id.rpartition("-")[0])
        if round_ is None or hole_id not in round_.hole_ids:
            return None
        hole = self.round_hole(round_, round_.hole_ids.index(hole_id) + 1)
        if record := self._save.record(hole_id):
            hole.game, hole.played, hole.assisted = record.replay(), True, record.assisted
        return hole

    def _unplayed_board(self, deal: Deal, rules: Rules) -> Hole | None:
        """Return an open hole with this board and no moves, so that copies do not pile up."""
        for hole in self._save.holes():
            game = hole.game
            is_unplayed = hole.is_board and hole.kind.is_free_play and not game.line
            if is_unplayed and (game.deal, game.rules) == (deal, rules):
                return hole
        return None

    def _daily_hole(self, day: date, game: Game, level: Level) -> Hole:
        """Return the hole of a daily deal, which is practice if it has nothing left to decide."""
        hole_id = daily_id(day, game.rules, level)
        if hole := self._save.hole(hole_id):
            return hole
        record = self._save.record(hole_id)
        if record and record.finished and (record.in_time or self.clock().date() != day):
            return self.new_hole(Practice(day), game, level)
        self.deal_picker.mark_met(game.deal, level, game.rules)
        return self.after_earlier_try(self.new_hole(Daily(day), game, level, hole_id))

    def _open_round(self, round_: Round) -> Hole:
        """Save a round, and return its open hole, or else the first that has no result."""
        self._save.put(ROUND, round_, round_.id)
        reached = max(1, self._save.hole_reached(round_))
        if hole := self._save.hole(round_.hole_id(reached)):
            return hole
        has_result = self._save.scorecard(round_).records[reached - 1] is not None
        return self.after_earlier_try(
            self.round_hole(round_, min(reached + has_result, round_.length))
        )

    def after_earlier_try(self, hole: Hole) -> Hole:
        """Mark a hole that is dealt again as assisted if the last try had help or saw the stock."""
        if record := self._save.record(hole.id):
            hole.assisted |= record.assisted or record.is_open or DRAW in record.moves
        return hole

    def new_hole(
        self, kind: HoleKind, game: Game, level: Level | None = None, hole_id: str = ""
    ) -> Hole:
        now = stamp(self.clock())
        return Hole(hole_id or self.new_id(), kind, game, started=now, touched=now, level=level)

    def new_id(self) -> str:
        """Return a new id. Ids sort by time, and a random part tells devices apart."""
        return f"{int(self.clock().timestamp() * 1000):x}{self._random.getrandbits(12):03x}"
