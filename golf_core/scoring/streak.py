"""The days on which a daily deal was finished, and the streaks that they make."""

from collections.abc import Iterable, Mapping
from datetime import date, datetime, timedelta
from functools import lru_cache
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
        today, streaks = now.toordinal(), _streak_by_day(self._forgiving(now.date(), now))
        return max(streaks.get(last, 0) for last in (today - 1, today, today + 1))

    @property
    def best_streak(self) -> int:
        return max(_streak_by_day(self.kept).values(), default=0)

    def _forgiving(self, day: date, now: datetime) -> frozenset[date]:
        """A clock that has gone forward has cut a day short, so one missed day is forgiven."""
        has_gone_forward = self.zone is not None and _zone(now) > self.zone
        if has_gone_forward and day - 2 * _DAY in self.kept:
            return self.kept | {day - _DAY}
        return self.kept


def _zone(now: datetime) -> int:
    return (now.utcoffset() or timedelta()) // timedelta(minutes=1)


@lru_cache(maxsize=2)  # Every redraw asks, and a streak can be years long.
def _streak_by_day(kept: frozenset[date]) -> Mapping[int, int]:
    """How long the streak had grown on each of these days, by the day's ordinal."""
    streaks: dict[int, int] = {}
    for day in sorted(map(date.toordinal, kept)):
        streaks[day] = streaks.get(day - 1, 0) + 1
    return streaks
