"""A game together with what it counts towards."""

from dataclasses import dataclass
from datetime import date
from enum import StrEnum

from ..game.game import Game
from ..game.position import DRAW, Position
from ..scoring.record import Record, deal_key
from ..scoring.rounds import Round
from ..search.solver import scoring
from ..steps import Steps, finish


class Purpose(StrEnum):
    SCORED = "scored"
    PRACTICE = "practice"  # A shared replay, or a daily deal that already has its record.
    REPLAY = "replay"  # Opened from the player's own history.


@dataclass(slots=True)
class Hole:
    id: str
    game: Game
    started: str
    purpose: Purpose = Purpose.SCORED
    daily: date | None = None
    round: Round | None = None
    link: str = ""  # The link that opened it, if one did.
    # These two are outside the undo history, so that undo cannot erase them.
    played: bool = False
    assisted: bool = False
    revision: int = 0  # Counts moves and undos, so that an import can tell the later copy.
    best: int | None = None  # Not saved: the solver finds it again.

    @property
    def number(self) -> int:
        """Its place in its round, from 1, or 0 if it is in none."""
        return self.round.hole_ids.index(self.id) + 1 if self.round else 0

    @property
    def start(self) -> Position:
        return self.game.positions[0]

    @property
    def is_begun(self) -> bool:
        """A daily deal comes round again, so advice on it must not be forgotten either."""
        return self.played or (self.assisted and self.daily is not None)

    @property
    def is_worth_keeping(self) -> bool:
        """Whether something would be lost by clearing it off the table."""
        if self.round and self.number < self.round.length:
            return True
        return (self.is_begun or self.round is not None) and not self.game.position.is_over

    def play(self, move: str) -> None:
        self.game.play(move)
        self.played = True
        self.revision += 1

    def seek(self, count: int) -> None:
        """Undo or redo. Taking back a draw counts as help, since the card has been seen."""
        taken_back = self.game.moves[count:]
        self.game.seek(count)
        self.assisted |= DRAW in taken_back
        self.revision += 1

    def rating(self) -> Steps[int]:
        """The deal's best possible score."""
        if self.best is None:
            self.best = yield from scoring(self.start)
        return self.best

    def result(self, when: str) -> Record:
        """The record for the position on the table, scored as it lies."""
        game = self.game
        return Record(
            id=self.id,
            deal=deal_key(game.deal),
            rules=game.rules,
            moves=game.moves,
            score=game.position.score,
            best=finish(self.rating()),
            finished=game.position.is_over,
            assisted=self.assisted,
            when=when,
        )
