"""The days on which a daily deal was finished, and the streaks that they make."""

from datetime import date, datetime, timedelta
from typing import NamedTuple

_DAY = timedelta(days=1)


class Travel(NamedTuple):
    """What a streak needs to know about changes of time zone, which the records do not hold."""

    forgiven: frozenset[date] = frozenset()  # Days that count even if they have no record.
    zone: int | None = None  # The time zone at the last daily deal, in minutes east of UTC.

    def merged_with(self, other: "Travel") -> "Travel":
        zone = other.zone if self.zone is None else self.zone
        return Travel(self.forgiven | other.forgiven, zone)


class Days(NamedTuple):
    """The days on which a daily deal was finished in time, and those forgiven for travel."""

    played: frozenset[date]
    travel: Travel

    @property
    def kept(self) -> frozenset[date]:
        """Every day that counts towards a streak."""
        return self.played | self.travel.forgiven

    @property
    def best_streak(self) -> int:
        return max(_streak_by_day(self.kept).values(), default=0)

    def streak(self, now: datetime) -> int:
        """Return the length of the present streak.

        It may end yesterday or today, or tomorrow for someone who has since travelled west.
        """
        streaks = _streak_by_day(self.kept | self._newly_forgiven(now.date(), now))
        return max(streaks.get(now.toordinal() + offset, 0) for offset in (-1, 0, 1))

    def travel_after(self, day: date, now: datetime) -> Travel:
        """Return what `travel` becomes when the deal of `day` is finished at `now`."""
        return Travel(self.travel.forgiven | self._newly_forgiven(day, now), _zone(now))

    def _newly_forgiven(self, day: date, now: datetime) -> set[date]:
        """Return a set with the day before `day` if travel east excuses it, or an empty set."""
        zone, kept = self.travel.zone, self.kept
        has_gone_forward = zone is not None and _zone(now) > zone
        return {day - _DAY} - kept if has_gone_forward and day - 2 * _DAY in kept else set()


def _zone(now: datetime) -> int:
    """Return the time zone of `now`, in minutes east of UTC."""
    return (now.utcoffset() or timedelta()) // timedelta(minutes=1)


def _streak_by_day(kept: frozenset[date]) -> dict[int, int]:
    """Return how long the streak had grown on each of these days, by the day's ordinal."""
    streaks: dict[int, int] = {}
    for day in sorted(map(date.toordinal, kept)):
        streaks[day] = streaks.get(day - 1, 0) + 1
    return streaks
