"""The few figures from the history that the table needs at every move."""

from collections.abc import Mapping
from typing import NamedTuple

from ...deals.levels import Level
from ...scoring.record import Record

WINS_TO_MOVE_UP = 3

_RESULTS_AS_NEWCOMER = 3
_NEXT_LEVEL = {Level.EASY: Level.MEDIUM, Level.MEDIUM: Level.HARD}


class Progress(NamedTuple):
    results: int = 0  # How many holes have a record.
    longest_run: int = 0
    level: Level = Level.ANY  # The level of the latest results.
    wins_in_a_row: int = 0  # Wins in a row at that level.
    # Each level that the player was invited to move up to, with the id of the hole that earned it.
    offers: Mapping[Level, str] = {}

    @property
    def is_newcomer(self) -> bool:
        return self.results < _RESULTS_AS_NEWCOMER

    def offered_after(self, hole_id: str) -> Level | None:
        """Return the level to offer at the end of this hole, if any."""
        return next((level for level, after in self.offers.items() if after == hole_id), None)

    def with_better_result(self, record: Record) -> "Progress":
        """Return the progress after a change to a record that is counted already."""
        return self._replace(longest_run=max(self.longest_run, record.longest_run))

    def with_new_record(self, record: Record) -> "Progress":
        """Return the progress after one more hole."""
        progress = self.with_better_result(record)._replace(results=self.results + 1)
        result = record.without_help() or record
        is_fair_test = result.finished and not (result.won and result.assisted)
        if not (is_fair_test and record.kind.is_free_play and record.level is not Level.ANY):
            return progress
        before = self.wins_in_a_row if record.level is self.level else 0
        wins, offers = before + 1 if result.won else 0, self.offers
        if wins >= WINS_TO_MOVE_UP and record.level in _NEXT_LEVEL:
            offers = {_NEXT_LEVEL[record.level]: record.id, **offers}  # Keep any earlier offer.
        return progress._replace(level=record.level, wins_in_a_row=wins, offers=offers)
