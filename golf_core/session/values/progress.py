"""What each move needs to know of the past, kept so that none reads the whole history."""

from collections.abc import Sequence
from typing import NamedTuple

from ...deals.levels import Level
from ...scoring.record import Record

WINS_TO_MOVE_UP = 3

_RESULTS_AS_NEWCOMER = 3
_NEXT_LEVEL = {Level.EASY: Level.MEDIUM, Level.MEDIUM: Level.HARD}


class Progress(NamedTuple):
    results: int = 0
    longest_run: int = 0
    level: Level = Level.ANY  # Of the latest results.
    wins_in_a_row: int = 0  # At that level.
    # Each level that was offered, with the hole whose ending offers it.
    offers: tuple[tuple[Level, str], ...] = ()

    @property
    def is_newcomer(self) -> bool:
        return self.results < _RESULTS_AS_NEWCOMER

    def offered_after(self, hole_id: str) -> Level | None:
        return next((level for level, after in self.offers if after == hole_id), None)

    def with_history(self, records: Sequence[Record]) -> "Progress":
        """With further holes from the past."""
        longest = max((record.longest_run for record in records), default=0)
        return self._replace(
            results=self.results + len(records), longest_run=max(self.longest_run, longest)
        )

    def with_result(self, record: Record, level: Level | None, is_first: bool) -> "Progress":
        """Only a first result, at a `level` that New deal picked, counts towards an offer."""
        progress = self.with_history([record])
        if not is_first:
            return progress._replace(results=self.results)
        if level is None or (record.won and record.assisted):
            return progress
        before = self.wins_in_a_row if level is self.level else 0
        wins, offers = before + 1 if record.won else 0, dict(self.offers)
        if wins >= WINS_TO_MOVE_UP and level in _NEXT_LEVEL:
            offers.setdefault(_NEXT_LEVEL[level], record.id)
        return progress._replace(level=level, wins_in_a_row=wins, offers=tuple(offers.items()))
