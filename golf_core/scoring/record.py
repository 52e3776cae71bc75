"""The record, which is the saved result of a hole."""

from datetime import date, datetime
from typing import NamedTuple

from ..deals.levels import Level
from ..game.deal import Deal
from ..game.game import Game, longest_run
from ..game.rules import Rules, is_winning
from ..text.notation import format_pack, parse_pack
from .kinds import HoleKind
from .par import TRADITIONAL_PAR

DAILY_ID_START = "daily-"


class Record(NamedTuple):
    """A hole's result. It holds the score beside the moves, so statistics need not replay them."""

    id: str
    kind: HoleKind  # An import may keep a worse result as practice, which is not scored.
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
    # The moves and score of the best finish without help, if an assisted finish has beaten it.
    clean: tuple[str, int] | None = None
    in_time: bool = False  # True for a daily deal that counts towards the streak.
    old_par: bool = False  # True if it was played under the par of save version 1.
    given_up: bool = False  # True if it was closed unfinished, so that its round did not go on.
    is_open: bool = False  # True if the stock lay face up for its first finish.
    # The moves, score and help of the first finish, if it is neither this result nor `clean`.
    first: tuple[str, int, bool] | None = None

    @property
    def won(self) -> bool:
        return is_winning(self.score)

    @property
    def earns_medal(self) -> bool:
        """Whether it was won without help, and without seeing the stock."""
        clean = self.without_help()
        return clean is not None and clean.won and not self.is_open

    @property
    def longest_run(self) -> int:
        return longest_run(self.moves)

    @property
    def day(self) -> date:
        return datetime.fromisoformat(self.when).date()

    def par_under(self, traditional: bool) -> int:
        """Return the traditional par if `traditional` is true, and otherwise the record's own."""
        return TRADITIONAL_PAR if traditional else self.par

    def to_par(self, traditional: bool) -> int:
        """Return the score minus par."""
        return self.score - self.par_under(traditional)

    def includes(self, moves: str) -> bool:
        """Return whether these moves are the start of a result that this record keeps."""
        return self.moves.startswith(moves) or bool(self.clean and self.clean[0].startswith(moves))

    def is_better_than(self, other: "Record") -> bool:
        return _best_first(self) < _best_first(other)

    def replay(self) -> Game:
        return Game(deal_from_key(self.deal), self.rules, self.moves)

    def without_help(self) -> "Record | None":
        """Return the hole's result without help, or None if it has only an assisted one."""
        if self.clean:
            moves, score = self.clean
            return self._replace(moves=moves, score=score, assisted=False, clean=None)
        return None if self.assisted else self

    def first_finish(self) -> "Record":
        """Return the result before any later try changed it, which is what a challenge compares."""
        if self.first:
            moves, score, assisted = self.first
            return self._replace(
                moves=moves, score=score, assisted=assisted, clean=None, first=None
            )
        return self.without_help() or self

    def merged_with(self, later: "Record") -> "Record":
        """Merge a later result of the same hole into this one. The lowest finished score stays."""
        earliest = self if self.finished else later
        if later.is_open != earliest.is_open:
            # It cannot be compared with the first.
            later = later._replace(assisted=True, clean=None)
        best = min(self, later, key=_best_first)
        cleans = [r for r in (self.without_help(), later.without_help()) if r and r.finished]
        clean = min(cleans, key=_best_first) if cleans and best.assisted else None
        merged = best._replace(
            when=min(self.when, later.when),
            in_time=self.in_time or later.in_time,
            clean=(clean.moves, clean.score) if clean else None,
            is_open=earliest.is_open,
            first=None,
        )
        first = _moves_score_and_help(earliest.first_finish())
        is_replaced = merged.finished and first != _moves_score_and_help(merged.first_finish())
        return merged._replace(first=first) if is_replaced else merged


def _moves_score_and_help(record: Record) -> tuple[str, int, bool]:
    return record.moves, record.score, record.assisted


def _best_first(record: Record) -> tuple[bool, bool, int, bool]:
    """Return a key that sorts the best result first."""
    return not record.finished, record.given_up, record.score, record.assisted


def daily_id(day: date, rules: Rules, level: Level) -> str:
    """Return a daily deal's id. It is the same on every device, so the deal has one record."""
    return f"{DAILY_ID_START}{day}-{rules}" + ("" if level is Level.HARD else f"-{level}")


def deal_key(deal: Deal) -> int | str:
    """Return the deal as a save holds it: its number, or else all of its cards."""
    return deal.number or format_pack(deal)


def deal_from_key(key: int | str) -> Deal:
    return parse_pack(key) if isinstance(key, str) else Deal.from_number(key)
