"""The one lasting result of a hole."""

from datetime import date, datetime
from typing import NamedTuple

from ..deals.levels import Level
from ..game.deal import Deal
from ..game.game import Game, longest_run
from ..game.rules import Rules, is_winning
from ..text.notation import format_pack, parse_pack
from .kinds import Practice, Scored
from .par import TRADITIONAL_PAR


class Record(NamedTuple):
    """It repeats the score, so that statistics need not replay thousands of holes."""

    id: str
    kind: Scored | Practice  # Practice is a result that an import has kept beside a better one.
    deal: int | str  # A deal number, or the pack of an entered board.
    rules: Rules
    level: Level
    moves: str
    score: int
    best: int
    par: int
    finished: bool  # Otherwise it was left early.
    assisted: bool
    when: str  # Local time of the first result, as 2026-12-25T09:30:00.
    # The moves and score of a finish without help, which an assisted one has since bettered.
    clean: tuple[str, int] | None = None
    in_time: bool = False  # A daily deal that was begun by its day and finished, so keeps a streak.
    old_par: bool = False

    @property
    def won(self) -> bool:
        return is_winning(self.score)

    @property
    def longest_run(self) -> int:
        return longest_run(self.moves)

    @property
    def day(self) -> date:
        return datetime.fromisoformat(self.when).date()

    def par_under(self, traditional: bool) -> int:
        return TRADITIONAL_PAR if traditional else self.par

    def to_par(self, traditional: bool) -> int:
        return self.score - self.par_under(traditional)

    def includes(self, moves: str) -> bool:
        """Whether these moves are the start of a result that it keeps."""
        return self.moves.startswith(moves) or bool(self.clean and self.clean[0].startswith(moves))

    def is_better_than(self, other: "Record") -> bool:
        return _standing(self) < _standing(other)

    def replay(self) -> Game:
        return Game(deal_from_key(self.deal), self.rules, self.moves)

    def without_help(self) -> "Record | None":
        """The hole's result before any help, if it had one."""
        if self.clean:
            moves, score = self.clean
            return self._replace(moves=moves, score=score, assisted=False, clean=None)
        return None if self.assisted else self

    def merged_with(self, other: "Record") -> "Record":
        """What stands when the same hole gets another result: the lowest finished score."""
        best = min(self, other, key=_standing)
        cleans = [r for r in (self.without_help(), other.without_help()) if r and r.finished]
        clean = min(cleans, key=_standing) if cleans and best.assisted else None
        return best._replace(
            when=min(self.when, other.when),
            in_time=self.in_time or other.in_time,
            clean=(clean.moves, clean.score) if clean else None,
        )


def _standing(record: Record) -> tuple[bool, int, bool]:
    return not record.finished, record.score, record.assisted


def daily_id(day: date, rules: Rules, level: Level) -> str:
    """The same on every device, so that a daily deal has one record wherever it was played."""
    return f"daily-{day}-{rules}" if level is Level.HARD else f"daily-{day}-{rules}-{level}"


def deal_key(deal: Deal) -> int | str:
    return deal.number or format_pack(deal)


def deal_from_key(key: int | str) -> Deal:
    return parse_pack(key) if isinstance(key, str) else Deal.from_number(key)
