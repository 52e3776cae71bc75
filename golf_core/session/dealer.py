"""Find or create the hole that the player asks for. The dealer never puts it on the table."""

from datetime import date
from random import Random
from typing import NamedTuple

from ..deals.graded import is_graded
from ..deals.levels import Level
from ..deals.opening import OPENING_DEAL
from ..deals.puzzles import puzzle_setup
from ..deals.tour import tour_course
from ..game import STANDARD, Deal, Game, Rules
from ..history.rounds import Round
from ..history.tries import Help, Try, daily_id
from ..links.link import Link, Puzzle, Series, find_deals, new_round
from ..steps import Steps
from .deal_picker import DealPicker
from .hole import Hole
from .kinds import AnyKind, Daily, Past, Practice, PuzzleHole, RoundHole, Single
from .open_holes import OpenHoles
from .rows import SETTINGS

_SHORT_SERIES = 9999  # Suggested course numbers are short, so that they are easy to pass on.


class Choice(NamedTuple):
    """The level and the rules of a new deal."""

    level: Level
    rules: Rules


class Dealer:
    def __init__(self, holes: OpenHoles, random: Random) -> None:
        self._holes, self._save, self._random = holes, holes.save, random
        self._picker = DealPicker(holes.save, random)

    def single(self, deal: Deal, link: Link, game_id: str = "") -> Hole:
        """Return a new hole on a link's deal, even if one has been begun on it."""
        return self.new_hole(Single(), Game(deal, link.effective_rules()), game_id=game_id)

    def pick(self, choice: Choice) -> Hole:
        """Return a new deal."""
        level, rules = choice
        if not is_graded(level, rules):
            level = Level.ANY
        deal = self._picker.pick(level, rules, self._holes.now().date())
        return self.new_hole(Single(), Game(deal, rules), level)

    @property
    def own_choice(self) -> Choice:
        """What the player has chosen in the settings."""
        own = self._save.get(SETTINGS)
        return Choice(own.level, own.rules)

    def first_deal(self) -> Hole:
        """Return a new deal for an empty table. A frame starts with the standard game."""
        own = self.own_choice
        return self.pick(Choice(own.level, STANDARD) if self._holes.framed else own)

    def choice_after(self, hole: Hole) -> Choice:
        """Return the level and the rules that New deal would use after this hole.

        They are the player's own settings, unless a link has asked for others or the game is in a
        frame, where the embedding page decides.
        """
        own = self.own_choice
        if not (hole.sets_next_deal or self._holes.framed) or hole.kind.has_fixed_rules:
            return own
        level = (hole.kind.is_free_play and hole.level) or own.level
        return Choice(level, hole.game.rules)

    def deal_after(self, hole: Hole) -> Hole:
        """Return the new deal that follows this hole."""
        following = self.pick(self.choice_after(hole))
        following.sets_next_deal = hole.sets_next_deal
        return following

    def opening(self, kind: AnyKind) -> Hole:
        """Return the guided opening, which is the deal that teaches a newcomer to play."""
        hole = self.new_hole(kind, Game(OPENING_DEAL), Level.EASY)
        hole.guided = True
        return hole

    def replay(self, result: Try) -> Hole:
        """Return a past try at its start, with its moves ready to redo."""
        game, level = result.replay(), result.level if result.day else None
        game.restart()
        hole = self.new_hole(Past(result.day, result), game, level)
        hole.started = result.when
        return hole

    def watch(self, game: Game) -> Hole:
        """Return a hole with someone else's moves, ready to step through."""
        game.restart()
        return self.new_hole(Practice(), game)

    def find_hole(self, link: Link) -> Steps[Hole]:
        """Return the hole that a link stands for. Cards that have been begun go on."""
        rules, target = link.effective_rules(), link.target
        if target is None:
            return self.pick(Choice(link.level or self.own_choice.level, rules))
        if isinstance(target, Puzzle):
            return self.new_hole(PuzzleHole(target.number), puzzle_setup(target.number).game())
        if isinstance(target, Series):
            return self.round_under_way(link) or self._new_round(target, link)
        (deal,) = yield from find_deals(link)
        game = Game(deal, rules, link.moves)
        if link.moves and link.replay:
            hole = self.watch(game)
        elif link.moves:
            hole = self.new_hole(Single(), game)
            hole.help, hole.shown = Help.ADVICE, len(game.moves)
        elif isinstance(target, date):
            hole = yield from self._daily_hole(target, game, link.level or Level.HARD)
        else:
            hole = self.begun_on(deal, rules) or self.new_hole(Single(), game)
        if rules.open_stock and not hole.played:
            hole.turn_stock(is_open=True)
        return hole

    def begun_on(self, deal: Deal, rules: Rules) -> Hole | None:
        """Return the latest unfinished hole on these cards that is scored on its own, if any."""
        for hole in self._holes.all():
            is_own_game = hole.kind.is_scored and not (hole.kind.round or hole.is_watched)
            if is_own_game and hole.is_on(deal, rules) and not hole.is_played_out:
                return hole
        return None

    def round_under_way(self, link: Link) -> Hole | None:
        """Return the open hole of an unfinished round on the course that a link names, if any."""
        if not isinstance(link.target, Series):
            return None
        wanted = new_round("", link.target, link)
        for hole in self._holes.waiting():
            if begun := hole.kind.round:
                # Asking for an open stock must not show that of a round which has begun without.
                is_begun = hole.played or hole.kind.number > 1
                stays_down = is_begun and begun.rules == wanted.rules.face_down
                rules = wanted.rules if stays_down else begun.rules
                same = begun._replace(id="", is_picked=wanted.is_picked, rules=rules)
                if wanted == (same if link.target.number else same._replace(course=1)):
                    return self._holes.in_round(begun)
        return None

    def round_hole(self, round_: Round, number: int) -> Hole:
        game, kind = Game(round_.deals[number - 1], round_.rules), RoundHole(round_, number)
        return self.new_hole(kind, game, round_.level, round_.game_id(number))

    def reopen_round(self, round_: Round, after: int = 0) -> Hole | None:
        """Return a round's first hole that has no result and is numbered above `after`, if any."""
        records = self._save.shelf.history.scorecard(round_).records
        unplayed = (number for number, record in enumerate(records, 1) if record is None)
        return next((self.round_hole(round_, each) for each in unplayed if each > after), None)

    def new_hole(
        self, kind: AnyKind, game: Game, level: Level | None = None, game_id: str = ""
    ) -> Hole:
        now, game_id = self._holes.now(), game_id or self._new_id()
        ids = kind.round.game_ids if kind.round else [game_id]
        records = filter(None, map(self._save.shelf.history.records.get, ids))
        started = min([now, *(record.tries[0].when for record in records)])
        return Hole(game_id, game_id, kind, game, started, now, level=level)

    def suggest_series(self) -> int:
        return self._random.randint(1, _SHORT_SERIES)

    def _new_id(self) -> str:
        """Return a new id. Its time compresses well, and a random part tells tabs apart."""
        return f"{abs(int(self._holes.now().timestamp())):x}{self._random.getrandbits(20):05x}"

    def _new_round(self, series: Series, link: Link) -> Hole:
        round_ = new_round(self._new_id(), series, link)
        if series.tour:
            number = self._picker.take_round(tour_course(series.tour), series.number)
            round_ = round_._replace(course=number)
        return self.round_hole(round_, 1)

    def _daily_hole(self, day: date, game: Game, level: Level) -> Steps[Hole]:
        yield from self._save.shelf.reach_back(day)
        game_id = daily_id(day, game.rules, level)
        return self._holes.get(game_id) or self.new_hole(Daily(day), game, level, game_id=game_id)
