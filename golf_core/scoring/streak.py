"""The days on which a daily deal was finished, and the streaks that they make."""

from collections.abc import Iterable
from datetime import date, datetime, timedelta
from typing import NamedTuple

_DAY = timedelta(days=1)


class Days(NamedTuple):
    kept: frozenset[date] = frozenset()
    zone: int | None = None  # The clock's minutes east of UTC when a day was last kept here.

    def with_days(self, days: Iterable[date]) -> "Days":
        return self._replace(kept=self.kept.union(days))

    def with_finish(self, day: date, now: datetime) -> "Days":
        return Days(self._forgiving(day, now) | {day}, _zone(now))

    def streak(self, now: datetime) -> int:
        """Days in a row up to yesterday, today, or tomorrow for someone who has since gone west."""
        today = now.date()
        kept = self._forgiving(today, now)
        return max(_run_back(kept, last) for last in (today - _DAY, today, today + _DAY))

    @property
    def best_streak(self) -> int:
        ordinals = {day.toordinal() for day in self.kept}
        ends = (day for day in self.kept if day.toordinal() + 1 not in ordinals)
        return max((_run_back(self.kept, last) for last in ends), default=0)

    def _forgiving(self, day: date, now: datetime) -> frozenset[date]:
        """A clock that has gone forward has cut a day short, so one missed day is forgiven."""
        has_gone_forward = self.zone is not None and _zone(now) > self.zone
        if has_gone_forward and day - 2 * _DAY in self.kept:
            return self.kept | {day - _DAY}
        return self.kept


def _zone(now: datetime) -> int:
    return (now.utcoffset() or timedelta()) // timedelta(minutes=1)


def _run_back(kept: frozenset[date], last: date) -> int:
    length = 0
    while length < last.toordinal() and last - length * _DAY in kept:
        length += 1
    return length
