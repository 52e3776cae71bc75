"""A summary of one rule set's records, so that Statistics need not read them all."""

from collections.abc import Callable
from dataclasses import dataclass, field

from ...scoring.handicap import HANDICAP_HOLES
from ...scoring.record import Record
from ...scoring.statistics import Totals

# The number of recent records to list. It is enough for the handicap's trend, and for another try
# at any hole that is still unfinished.
RECENT = 2 * HANDICAP_HOLES


@dataclass(slots=True)
class Summary:
    """Totals of the older records, and the ids of the recent ones, whose results may improve."""

    records: int = 0
    recent: list[str] = field(default_factory=list)  # Ids, oldest first.
    recent_clean: list[str] = field(default_factory=list)  # The same, for the handicap's finishes.
    older: Totals = field(default_factory=Totals)
    older_clean: Totals = field(default_factory=Totals)  # The same, for results without help.

    def note(self, record: Record, find: Callable[[str], Record | None]) -> None:
        """Add a new record, or a change to a recent one. `find` returns the record with an id."""
        clean = record.without_help()
        is_clean = clean and clean.finished and clean.kind.is_scored and not clean.is_open
        if is_clean and record.id not in self.recent_clean:
            self.recent_clean = [*self.recent_clean, record.id][-RECENT:]
        if record.id in self.recent:
            return
        self.records += 1
        self.recent.append(record.id)
        if len(self.recent) > RECENT and (oldest := find(self.recent.pop(0))):
            self.older.add(oldest)
            self.older_clean.add(oldest.without_help())
