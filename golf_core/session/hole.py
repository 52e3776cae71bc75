"""The hole, which is a game that is open: on the table, or waiting under Unfinished."""

from dataclasses import dataclass
from datetime import date, datetime
from typing import Any

from ..deals.graded import listed_level
from ..deals.levels import Level
from ..deals.opening import OPENING_DEAL, OPENING_MOVES
from ..deals.pars import best_score_of_deal, standard_par
from ..game import DRAW, STANDARD, Deal, Game, Position, Rules
from ..history.tries import End, Help, Try
from ..history.values import Count, Id, deal_key
from ..links.link import Link
from ..steps import Steps
from .kinds import AnyKind


@dataclass(slots=True)
class Hole:
    id: Id
    game_id: Id  # The same as `id`, unless an import has brought a second try at the game.
    kind: AnyKind
    game: Game
    started: datetime  # No try at its game, or in its round, ended before this.
    touched: datetime  # When the player last did something to it.
    # Higher for a hole that was on the table later. Unlike `touched`, it ignores a wrong clock.
    order: Count = 0
    level: Level | None = None  # None for cards that the player or a link named.
    played: bool = False  # Whether the player has made a move here. Undo does not reset it.
    help: Help = Help.NONE  # The help so far. help.py says what the next move would add.
    shown: Count = 0  # The most moves that the table has shown.
    restarted_from: Count = 0  # How many moves a restart took back, while it can still be undone.
    guided: bool = False  # True for the opening, until its guide is finished or skipped.
    link: str = ""  # The link that opened it, if one did.
    match_id: str = ""  # The match with the friend whose link opened it.
    # True if a link chose its level or rules, and New deal should go on with them.
    sets_next_deal: bool = False

    @property
    def is_valid(self) -> bool:
        game, start = self.game, self.kind.setup.game() if self.kind.setup else self.game
        is_set_up = game.positions[0] == start.positions[0] and game.moves.startswith(start.moves)
        return is_set_up and self.restarted_from <= len(game.line)

    @property
    def start(self) -> Position:
        return self.game.positions[0]

    def is_on(self, deal: Deal, rules: Rules) -> bool:
        """Return whether it is a game on these cards, with the stock either way up."""
        game = self.game
        return (deal_key(game.deal), game.rules.face_down) == (deal_key(deal), rules.face_down)

    @property
    def given_moves(self) -> int:
        """The number of moves that lead to a puzzle's start. They cannot be undone."""
        return len(setup.moves) if (setup := self.kind.setup) else 0

    @property
    def is_at_start(self) -> bool:
        return len(self.game.moves) == self.given_moves

    @property
    def best(self) -> int:
        """The deal's best possible score."""
        return best_score_of_deal(self.game.deal, self.game.rules)

    @property
    def par(self) -> int:
        return standard_par(self.game.deal, self.game.rules)

    @property
    def graded_level(self) -> Level:
        """The level that it was dealt at, or else that of the list which has its deal."""
        return self.level or listed_level(self.game.deal.number, self.game.rules)

    @property
    def subject_id(self) -> str:
        """The id of its round, or else of its game."""
        return self.kind.round.id if self.kind.round else self.game_id

    @property
    def seen_id(self) -> str:
        """The id under which the history keeps it if its cards are only seen."""
        return f"seen-{self.id[:72]}"

    @property
    def cards(self) -> Link:
        """The link that gives a friend the same cards, whatever rules and level they play by."""
        level = self.level if self.day else None
        return Link(self.day or self.game.deal, self.game.rules, level=level)

    @property
    def day(self) -> date | None:
        """The date whose deal this is, if any."""
        return self.kind.day

    @property
    def is_board(self) -> bool:
        """Whether its cards were typed in, and so have no deal number."""
        return self.game.deal.number is None

    @property
    def is_picked(self) -> bool:
        """Whether the game chose its deal, and no date, link or player named it."""
        return self.kind.round.is_picked if self.kind.round else self.is_new_deal

    @property
    def is_new_deal(self) -> bool:
        """Whether it is an ordinary deal that the game chose, as New deal does."""
        return self.kind.is_free_play and self.level is not None

    @property
    def is_played_out(self) -> bool:
        """Whether it is finished, or was restarted after a finish and has had no move since."""
        game = self.game
        undid_a_finish = game.positions[self.restarted_from or -1].is_over
        return game.position.is_over or (not game.moves and undid_a_finish)

    @property
    def is_watched(self) -> bool:
        """Whether its moves are someone else's."""
        is_given = self.kind.is_past or self.kind.setup
        return bool(self.game.line) and not (self.played or is_given)

    @property
    def is_worth_keeping(self) -> bool:
        """Whether the player would lose something if it were dropped, and so it waits."""
        if round_ := self.kind.round:
            return not (self.kind.number == round_.length and self.is_played_out)
        return self.kind.has_par and (self.played or self.is_board) and not self.is_played_out

    @property
    def has_shown_something(self) -> bool:
        """Whether the player has learnt anything here that would help on the same cards."""
        has_seen_stock = DRAW in self.game.line[: self.shown] or self.game.rules.open_stock
        return self.kind.has_par and (has_seen_stock or self.help is not Help.NONE)

    @property
    def undo_target(self) -> int | None:
        """The number of moves to seek to for an undo, or None if there is nothing to undo."""
        return (self.restarted_from or None) if self.is_at_start else len(self.game.moves) - 1

    @property
    def guide_step(self) -> int | None:
        """The number of guided moves made so far, or None if the guide is not being followed."""
        moves = self.game.moves
        is_on_the_way = OPENING_MOVES.startswith(moves) and moves != OPENING_MOVES
        is_guided = self.guided and self.is_on(Deal.from_number(OPENING_DEAL), STANDARD)
        return len(moves) if is_guided and is_on_the_way else None

    def find_scores(self) -> Steps[tuple[int, int]]:
        """Return the par and the best score. Both are then cached."""
        yield
        par = self.par
        yield
        return par, self.best

    def add_help(self, help_: Help) -> None:
        if self.help is not Help.ADVICE and help_ is not Help.NONE:
            self.help = help_

    def play(self, move: str) -> None:
        self.game.play(move)
        self.played, self.restarted_from = True, 0
        self.shown = max(self.shown, len(self.game.moves))
        if self.game.moves == OPENING_MOVES:
            self.guided = False

    def seek(self, count: int) -> None:
        """Undo or redo until `count` moves are made."""
        if 0 <= count < self.given_moves:
            count = self.given_moves
        taken_back = self.game.moves[count:]
        self.game.seek(count)
        self.shown = max(self.shown, count)
        if DRAW in taken_back:
            self.add_help(Help.STOCK)
        if count >= self.restarted_from:
            self.restarted_from = 0

    def restart(self) -> None:
        """Go back to the start. It may be an accident, so it counts as help only after a move."""
        if not self.is_at_start:
            self.restarted_from = max(self.restarted_from, len(self.game.moves))
        self.game.seek(self.given_moves)

    def turn_stock(self, is_open: bool) -> None:
        game = self.game
        if game.rules.open_stock > is_open:
            self.add_help(Help.STOCK)
        self.game = Game(game.deal, game.rules.with_stock(is_open), game.line)
        self.game.seek(len(game.moves))

    def as_try(self, end: End, when: datetime) -> Try:
        """Return the hole as a try. One that was only seen ends at the furthest move shown."""
        game, is_seen = self.game, end is End.SEEN
        moves = game.line[: self.shown] if is_seen else game.moves
        fields: dict[str, Any] = {
            "game": self.seen_id if is_seen else self.game_id,
            "deal": deal_key(game.deal),
            "rules": game.rules,
            "level": self.graded_level,
            "moves": moves,
            "score": game.positions[len(moves)].score,
            "par": 0 if is_seen else self.par,
            "when": when,
            "end": end,
            "help": self.help.under(game.rules),
            "played_for": None if is_seen else self.kind.played_for,
        }
        # Any other field that a hole has too is copied, so that a new fact needs no line here.
        shared = {name: getattr(self, name) for name in Try._fields if name in Hole.__slots__}
        return Try(**shared | fields)
