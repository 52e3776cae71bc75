"""The hole, which is a game together with its kind and everything else that is saved with it."""

from dataclasses import dataclass
from datetime import date, datetime
from typing import NamedTuple

from ...deals.graded import listed_level
from ...deals.levels import Level
from ...deals.opening import OPENING_MOVES
from ...game.game import Game
from ...game.position import DRAW, Position
from ...links.link import Link
from ...scoring.kinds import HoleKind
from ...scoring.par import best_score_of_deal, played_par
from ...scoring.record import Record, deal_key


class HostGame(NamedTuple):
    """The game that an embedding page has asked for."""

    link: str
    subject_id: str  # The id of its hole or round.


@dataclass(slots=True)
class Hole:
    id: str
    kind: HoleKind
    game: Game
    started: str
    touched: str  # When the player last did something to it.
    level: Level | None = None  # None for cards that the player or a link named.
    old_par: bool = False  # True if it is played under the par of save version 1.
    link: str = ""  # The link that opened it, if one did.
    interrupted: str = ""  # The id of the hole, match or round that was left for this one.
    # Whether the player has made a move, and has had help. Undo does not reset either.
    played: bool = False
    assisted: bool = False
    restarted_from: int = 0  # How many moves a restart took back, while it can still be undone.
    guided: bool = False  # True for the opening, until its guide is finished or skipped.
    # True if a link chose its level or rules, and New deal should go on with them.
    sets_next_deal: bool = False
    # Higher for a hole that was on the table later. Unlike `touched`, it ignores a wrong clock.
    order: int = 0
    is_open: bool = False  # Whether the stock lies face up.
    in_time: bool = False  # True for a daily deal that has had a move on its day.
    host_game: HostGame | None = None  # Each hole passes this on to the next, as a way back.

    @property
    def start(self) -> Position:
        return self.game.positions[0]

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
        return played_par(self.game.deal, self.game.rules, self.old_par)

    @property
    def graded_level(self) -> Level:
        """The level that it was dealt at, or else that of the list which has its deal."""
        return self.level or listed_level(self.game.deal.number, self.game.rules)

    @property
    def record_id(self) -> str:
        return self.kind.record_id or self.id

    @property
    def subject_id(self) -> str:
        """The id under which a challenge on its cards is kept: its round's, or its record's."""
        return self.kind.round_id or self.record_id

    @property
    def cards(self) -> Link:
        """The link that gives a friend the same cards, whatever rules and level they play by."""
        if self.day:
            return Link(self.day, self.game.rules, level=self.level, is_open=self.is_open)
        return Link(self.game.deal, self.game.rules, is_open=self.is_open)

    @property
    def day(self) -> date | None:
        """The date whose deal this is, if any."""
        return self.kind.day

    @property
    def day_started(self) -> date:
        return datetime.fromisoformat(self.started).date()

    @property
    def is_board(self) -> bool:
        """Whether its cards were typed in, and so have no deal number."""
        return self.game.deal.number is None

    @property
    def is_begun(self) -> bool:
        """Whether the player has made a move, or has seen what must not be forgotten."""
        return self.played or ((self.assisted or self.is_open) and self.kind.remembers_help)

    @property
    def is_played_out(self) -> bool:
        """Whether it is finished, or was restarted after a finish and has had no move since."""
        game = self.game
        undid_a_finish = game.positions[self.restarted_from or -1].is_over
        return game.position.is_over or (not game.moves and undid_a_finish)

    @property
    def is_watched(self) -> bool:
        """Whether its moves are someone else's, from a link."""
        came_with_moves = self.kind.is_for_watching or "moves=" in self.link
        return came_with_moves and bool(self.game.line) and not self.played

    @property
    def has_had_help(self) -> bool:
        """Whether a result played from here would be assisted."""
        return self.assisted or DRAW in self.game.line[len(self.game.moves) : self.restarted_from]

    @property
    def undo_target(self) -> int | None:
        """The number of moves to seek to for an undo, or None if there is nothing to undo."""
        return (self.restarted_from or None) if self.is_at_start else len(self.game.moves) - 1

    @property
    def guide_step(self) -> int | None:
        """The number of guided moves made so far, or None if the guide is not being followed."""
        moves = self.game.moves
        is_on_the_way = OPENING_MOVES.startswith(moves) and moves != OPENING_MOVES
        return len(moves) if self.guided and is_on_the_way else None

    def play(self, move: str) -> None:
        assisted = self.has_had_help
        self.game.play(move)
        self.played, self.assisted, self.restarted_from = True, assisted, 0
        if self.game.moves == OPENING_MOVES:
            self.guided = False

    def seek(self, count: int) -> None:
        """Undo or redo until `count` moves are made. Taking back a draw counts as help."""
        if 0 <= count < self.given_moves:
            count = self.given_moves
        taken_back = self.game.moves[count:]
        self.game.seek(count)
        self.assisted |= DRAW in taken_back
        if count >= self.restarted_from:
            self.restarted_from = 0

    def restart(self) -> None:
        """Go back to the start. It may be an accident, so it counts as help only after a move."""
        if not self.is_at_start:
            self.restarted_from = max(self.restarted_from, len(self.game.moves))
        self.game.seek(self.given_moves)

    def turn_stock(self, is_open: bool) -> None:
        """Turn the stock face up or down. That counts as help, except up before the first move."""
        if is_open != self.is_open:
            self.assisted |= self.is_open or self.played
            self.is_open = is_open

    def result(self, when: str) -> Record | None:
        """Return a record of the current position, or None if this kind of hole is not scored."""
        if not self.kind.is_scored:
            return None
        game = self.game
        return Record(
            id=self.id,
            kind=self.kind,
            deal=deal_key(game.deal),
            rules=game.rules,
            level=self.graded_level,
            moves=game.moves,
            score=game.position.score,
            best=self.best,
            par=self.par,
            finished=game.position.is_over,
            assisted=self.assisted,
            when=when,
            in_time=game.position.is_over and self.in_time,
            old_par=self.old_par,
            is_open=self.is_open,
        )


def stamp(now: datetime) -> str:
    """Return the local time in the form that a save holds."""
    return now.replace(tzinfo=None).isoformat(timespec="seconds")
