"""The few figures from the history that the table needs at every move."""

from collections.abc import Mapping
from typing import NamedTuple

from ...deals.levels import Level
from ...deals.tour import TOUR, Medal, TourCourse, medal_for
from ...scoring.record import Record

WINS_TO_MOVE_UP = 3

_RESULTS_AS_NEWCOMER = 3
_RESULTS_BETWEEN_OFFERS = 10
# The wins whose endings offer the Tour, to a player who has not tried it.
_WINS_THAT_OFFER_TOUR = (3, 4, 6, 10, 20, 50)
_NEXT_LEVEL = {Level.EASY: Level.MEDIUM, Level.MEDIUM: Level.TRICKY, Level.TRICKY: Level.HARD}


class Progress(NamedTuple):
    results: int = 0  # How many holes have a record.
    longest_run: int = 0
    wins: int = 0
    level: Level = Level.ANY  # The level of the latest results.
    wins_in_a_row: int = 0  # Wins in a row at that level.
    offer_id: str = ""  # The id of the hole that earned the latest offer to move up from it.
    offer_wait: int = 0  # How many more results must come before that offer is made again.
    # For each course of the Tour that has been played, the most wins towards a medal in one round.
    tour_wins: Mapping[int, int] = {}

    @property
    def is_newcomer(self) -> bool:
        return self.results < _RESULTS_AS_NEWCOMER

    @property
    def is_tour_due(self) -> bool:
        """Whether the latest win should offer the Tour."""
        return self.wins in _WINS_THAT_OFFER_TOUR and not self.tour_wins

    @property
    def next_course(self) -> TourCourse | None:
        """The first of the courses with the lowest medal or none, unless all have gold."""
        course = min(TOUR, key=lambda course: self.medal(course) or 0)
        return None if self.medal(course) is Medal.GOLD else course

    def medal(self, course: TourCourse) -> Medal | None:
        return medal_for(self.tour_wins.get(course.number, 0))

    def offered_after(self, hole_id: str) -> Level | None:
        """Return the level to offer at the end of this hole, if any."""
        return _NEXT_LEVEL.get(self.level) if hole_id == self.offer_id else None

    def with_tour_round(self, course: int, wins: int) -> "Progress":
        """Return the progress after a round on the Tour has reached this many wins."""
        most = max(wins, self.tour_wins.get(course, 0))
        return self._replace(tour_wins={**self.tour_wins, course: most})

    def with_better_result(self, before: Record | None, record: Record) -> "Progress":
        """Return the progress after a hole's record has changed from `before`."""
        return self._replace(
            wins=self.wins + record.won - bool(before and before.won),
            longest_run=max(self.longest_run, record.longest_run),
        )

    def with_new_record(self, record: Record) -> "Progress":
        """Return the progress after one more hole."""
        progress = self.with_better_result(None, record)._replace(results=self.results + 1)
        result = record.without_help() or record
        is_fair_test = (
            result.finished and not (result.won and result.assisted) and not result.is_open
        )
        if not (is_fair_test and record.kind.is_free_play and record.level is not Level.ANY):
            return progress
        if record.level is not self.level:
            progress = progress._replace(
                level=record.level, wins_in_a_row=0, offer_id="", offer_wait=0
            )
        wins, wait = (
            progress.wins_in_a_row + 1 if result.won else 0,
            max(0, progress.offer_wait - 1),
        )
        if wins >= WINS_TO_MOVE_UP and not wait:
            progress, wait = progress._replace(offer_id=record.id), _RESULTS_BETWEEN_OFFERS
        return progress._replace(wins_in_a_row=wins, offer_wait=wait)
