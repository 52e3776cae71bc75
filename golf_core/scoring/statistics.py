"""Totals for the statistics. Records are added to them one at a time, oldest first."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field

from ..deals.levels import Level
from .par import TRADITIONAL_PAR
from .record import Record


@dataclass(slots=True)
class Tally:
    """Counts of holes and their scores. A hole left early counts as lost, and has no score."""

    holes: int = 0
    wins: int = 0
    scores: Counter[int] = field(default_factory=Counter)  # How many holes had each score.
    # The same, by score minus the record's par.
    over_par: Counter[int] = field(default_factory=Counter)

    def count(self, record: Record) -> None:
        self.holes += 1
        self.wins += record.won
        if record.finished:
            self.scores[record.score] += 1
            self.over_par[record.score - record.par] += 1

    @property
    def finished(self) -> int:
        return self.scores.total()

    @property
    def mean_score(self) -> float:
        return sum(score * holes for score, holes in self.scores.items()) / self.finished

    @property
    def best_score(self) -> int:
        return min(self.scores)

    def results(self, traditional_par: bool) -> Counter[int]:
        """Return how many holes ended at each score to par."""
        if not traditional_par:
            return self.over_par
        return Counter({score - TRADITIONAL_PAR: holes for score, holes in self.scores.items()})

    def share_at_par(self, traditional_par: bool) -> float:
        """Return the share of all holes played that were finished at par or better."""
        results = self.results(traditional_par)
        return sum(holes for over, holes in results.items() if over <= 0) / self.holes


@dataclass(slots=True)
class Totals(Tally):
    """A tally of all holes, with one for each level and the figures that depend on their order."""

    assisted: int = 0
    wins_in_a_row: int = 0
    most_in_a_row: int = 0
    longest_run: int = 0
    by_level: defaultdict[Level, Tally] = field(default_factory=lambda: defaultdict(Tally))
    open_stock: Tally = field(default_factory=Tally)  # These holes are in no level's tally.

    def add(self, record: Record | None) -> None:
        if record is None or not record.kind.is_scored:
            return
        self.count(record)
        (self.open_stock if record.is_open else self.by_level[record.level]).count(record)
        self.assisted += record.assisted
        self.wins_in_a_row = self.wins_in_a_row + 1 if record.won else 0
        self.most_in_a_row = max(self.most_in_a_row, self.wins_in_a_row)
        self.longest_run = max(self.longest_run, record.longest_run)
