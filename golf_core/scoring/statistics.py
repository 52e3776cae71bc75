"""Statistics, worked out from the records each time so that they cannot drift."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from datetime import date, timedelta

from ..deals.levels import Level
from ..game.rules import ALL_RULES
from ..steps import Steps, pacing
from .kinds import Scored
from .record import Record, daily_id
from .rounds import Round, Scorecard


@dataclass(slots=True)
class Tally:
    """A hole left early counts as played and not won. Only finished holes have a score here."""

    holes: int = 0
    wins: int = 0
    total_to_par: int = 0
    scores: Counter[int] = field(default_factory=Counter)

    def add(self, record: Record, traditional_par: bool) -> None:
        self.holes += 1
        self.wins += record.won
        if record.finished:
            self.total_to_par += record.to_par(traditional_par)
            self.scores[record.score] += 1

    @property
    def finished(self) -> int:
        return self.scores.total()

    @property
    def mean_score(self) -> float:
        return sum(score * count for score, count in self.scores.items()) / self.finished

    @property
    def mean_to_par(self) -> float:
        return self.total_to_par / self.finished

    @property
    def best_score(self) -> int:
        return min(self.scores)


@dataclass(slots=True)
class Statistics(Tally):
    assisted: int = 0
    streak: int = 0
    best_streak: int = 0
    longest_run: int = 0
    by_level: defaultdict[Level, Tally] = field(default_factory=lambda: defaultdict(Tally))
    best_rounds: dict[int, Scorecard] = field(default_factory=dict)  # By length.
    records: list[Record] = field(default_factory=list)  # Oldest first.
    rounds: list[Scorecard] = field(default_factory=list)  # The complete ones, oldest first.


def tallying(
    records: Iterable[Record], rounds: Iterable[Round], traditional_par: bool
) -> Steps[Statistics]:
    """Statistics of `records`. A round counts if all its holes are among them."""
    stats = Statistics(records=sorted(records, key=lambda record: record.when + record.id))
    by_id: dict[str, Record] = {}

    def add_hole(record: Record) -> None:
        by_id[record.id] = record
        stats.add(record, traditional_par)
        stats.by_level[record.level].add(record, traditional_par)
        stats.assisted += record.assisted
        stats.streak = stats.streak + 1 if record.won else 0
        stats.best_streak = max(stats.best_streak, stats.streak)
        stats.longest_run = max(stats.longest_run, record.longest_run)

    def add_round(round_: Round) -> None:
        card = Scorecard(round_, tuple(map(by_id.get, round_.hole_ids)))
        if card.is_complete:
            stats.rounds.append(card)
            best = stats.best_rounds.setdefault(round_.length, card)
            if card.to_par(traditional_par) < best.to_par(traditional_par):
                stats.best_rounds[round_.length] = card

    yield from pacing(add_hole, (r for r in stats.records if isinstance(r.kind, Scored)))
    yield from pacing(add_round, rounds)
    stats.rounds.sort(key=lambda card: card.played[-1].when)
    return stats


def daily_streak(today: date, find_record: Callable[[str], Record | None]) -> int:
    """Days in a row, up to today or yesterday, whose daily deal was finished in time."""

    def finished_on(day: date) -> bool:
        records = (find_record(daily_id(day, rules)) for rules in ALL_RULES)
        # Early counts too: a friend further east may send tomorrow's.
        return any(record and record.finished and record.day <= day for record in records)

    last = today if finished_on(today) else today - timedelta(days=1)
    streak = 0
    while finished_on(last - timedelta(days=streak)):
        streak += 1
    return streak
