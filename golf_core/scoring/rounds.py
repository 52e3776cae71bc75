"""Rounds of nine or eighteen holes, and their scorecards."""

from collections.abc import Iterable
from typing import NamedTuple

from ..deals.levels import Level
from ..deals.schedule import course_deals
from ..deals.tour import tour_course
from ..game.deal import Deal
from ..game.rules import Rules
from ..steps import Steps
from .kinds import RoundHole, TourHole
from .record import Record


class Round(NamedTuple):
    """A round that a player has started on a course. Its scores are in its holes' records."""

    id: str
    course: int
    length: int
    rules: Rules
    level: Level
    old_par: bool = False
    tour: int = 0  # The number of its course in the Tour, if it is on the Tour.
    is_open: bool = False  # Whether its stocks lie face up.

    @property
    def deals(self) -> tuple[Deal, ...]:
        if self.tour:
            return tuple(map(Deal.from_number, tour_course(self.tour).deal_numbers(self.course)))
        return course_deals(self.course, self.length, self.level, self.rules)

    @property
    def hole_ids(self) -> tuple[str, ...]:
        return tuple(map(self.hole_id, range(1, self.length + 1)))

    def kind_of(self, number: int) -> RoundHole:
        return TourHole(self.id, number, self.tour) if self.tour else RoundHole(self.id, number)

    def hole_id(self, number: int) -> str:
        return f"{self.id}-{number:02}"


class Scorecard(NamedTuple):
    """A round with the record of each of its holes, or None for a hole that has no result."""

    round: Round
    records: tuple[Record | None, ...]

    @property
    def played(self) -> tuple[Record, ...]:
        return tuple(record for record in self.records if record)

    @property
    def is_complete(self) -> bool:
        return all(self.records)

    @property
    def wins(self) -> int:
        return sum(record.won for record in self.played)

    @property
    def medal_wins(self) -> int:
        return sum(record.earns_medal for record in self.played)

    @property
    def assisted(self) -> bool:
        return any(record.assisted for record in self.played)

    @property
    def total(self) -> int:
        return sum(record.score for record in self.played)

    def to_par(self, traditional: bool) -> int:
        """Return the score minus par, over the holes played so far."""
        return sum(record.to_par(traditional) for record in self.played)


def find_best_rounds(cards: Iterable[Scorecard], traditional: bool) -> Steps[list[Scorecard]]:
    """Return the round of each length with the best score to par, the shortest length first."""
    best: dict[int, Scorecard] = {}
    for card in cards:
        best_so_far = best.get(card.round.length, card)
        best[card.round.length] = min(best_so_far, card, key=lambda each: each.to_par(traditional))
        yield
    return [best[length] for length in sorted(best)]
