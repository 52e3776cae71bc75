"""The streak. A day counts if one of its deals is finished on that day, or a day early or late."""

from datetime import date
from typing import NamedTuple

from .tries import Try
from .values import DAY


def day_kept_by(attempt: Try) -> date | None:
    """Return the day that a try makes count towards a streak, if any."""
    day = attempt.day
    return day if day and attempt.finished and can_count(day, attempt.when.date()) else None


def can_count(day: date, today: date) -> bool:
    """Return whether that day's deal would count if it were finished today."""
    return abs(day - today) <= DAY


class Streak(NamedTuple):
    """The player's streak as it stands on one day."""

    today: date
    days: frozenset[date]  # The days that count.

    @property
    def length(self) -> int:
        """The days in a row. They may end two days ago, as yesterday can still be made up."""
        recent = {self.today + later * DAY for later in range(-2, 2)} & self.days
        return max((self._days_up_to(day) for day in recent if day + DAY not in recent), default=0)

    @property
    def best(self) -> int:
        lengths: dict[int, int] = {}
        for day in sorted(map(date.toordinal, self.days)):
            lengths[day] = lengths.get(day - 1, 0) + 1
        return max(lengths.values(), default=0)

    @property
    def day_needed(self) -> date | None:
        """The first day whose deal must still be finished to keep the streak, or None."""
        days = self.today - DAY, self.today
        return next((day for day in days if day not in self.days and day - DAY in self.days), None)

    def _days_up_to(self, last: date) -> int:
        length = 0
        while last in self.days:
            length, last = length + 1, last - DAY
        return length
