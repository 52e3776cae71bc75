"""The days on which a daily deal was played, and the streaks that they make.

A day counts if one of its deals had a move in time, and was finished then or later.
"""

from collections.abc import Iterator
from datetime import date, datetime, timedelta
from typing import NamedTuple

DAY = timedelta(days=1)

# The clock must go forward by this much to count as a flight. Summer time moves it by less.
_FLIGHT_MINUTES = 120


class Travel(NamedTuple):
    """What a streak needs to know about changes of time zone, which the records do not hold."""

    forgiven: frozenset[date] = frozenset()  # Days lost to a flight, which do not end a streak.
    zone: int | None = None  # The time zone at the last daily deal, in minutes east of UTC.

    def merged_with(self, other: "Travel") -> "Travel":
        zone = other.zone if self.zone is None else self.zone
        return Travel(self.forgiven | other.forgiven, zone)

    def at(self, now: datetime, day: date, played: frozenset[date]) -> "Travel":
        """Return the travel as it would be if the deal of `day` were finished `now`."""
        zone = (now.utcoffset() or timedelta()) // timedelta(minutes=1)
        has_flown_east = self.zone is not None and zone - self.zone >= _FLIGHT_MINUTES
        is_excused = has_flown_east and day - DAY not in played and day - 2 * DAY in played
        return Travel(self.forgiven | {day - DAY} if is_excused else self.forgiven, zone)


class Streak(NamedTuple):
    """The player's streak as it stands on one day."""

    today: date
    played: frozenset[date]
    forgiven: frozenset[date]
    # Whether one of yesterday's deals was begun in time, and can still be finished to count.
    is_yesterday_open: bool = False

    @property
    def length(self) -> int:
        """The days played. The last may be tomorrow, for someone who has since travelled west."""
        ends = (self.today - DAY, self.today, self.today + DAY)
        return max(sum(1 for _ in self._days_up_to(end)) for end in ends)

    @property
    def best(self) -> int:
        lengths: dict[int, int] = {}
        for day in sorted(self.played | self.forgiven):
            lengths[day.toordinal()] = lengths.get(day.toordinal() - 1, 0) + (day in self.played)
        return max([self.length, *lengths.values()])

    @property
    def day_needed(self) -> date | None:
        """The day whose deal must still be finished to keep the streak, or None."""
        yesterday = self.today - DAY
        if not any(self._days_up_to(yesterday)):
            return None
        if self.today not in self.played:
            return self.today
        return yesterday if self.is_yesterday_open else None

    def _days_up_to(self, end: date) -> Iterator[date]:
        """Yield the days played in the streak that reaches `end`, the latest first."""
        for day in map(date.fromordinal, range(end.toordinal(), 0, -1)):
            if day in self.played:
                yield day
            elif not (day in self.forgiven or (self.is_yesterday_open and day == self.today - DAY)):
                return
