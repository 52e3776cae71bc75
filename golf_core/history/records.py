"""The record of a game, which is all of the tries at it, and the scorecard of a round."""

from collections.abc import Iterable
from datetime import datetime
from typing import NamedTuple

from .rounds import Round
from .tries import End, Try, by_time


class Record:
    """The tries at one game, and the three of them that count for something."""

    __slots__ = ("best", "clean", "tries")

    def __init__(self, tries: Iterable[Try]) -> None:
        self.tries = sorted(tries, key=by_time)
        self.best = min(self.tries, key=_best_first)  # The game's result.
        # The result without help. A try that was given up cannot stand in for an assisted finish.
        alike = (each for each in self.tries if each.end is self.best.end and not each.assisted)
        self.clean = min(alike, key=lambda each: (each.is_open, each.score), default=None)

    @property
    def first(self) -> Try:
        """The first finish, which is what a challenge compares. Without one, it is the result."""
        return next((each for each in self.tries if each.finished), self.best)

    @property
    def medal_win(self) -> Try | None:
        """The first try that was won without help and with the stock face down, if any."""
        return next((each for each in self.tries if each.won and each.is_plain), None)


def _best_first(attempt: Try) -> tuple[bool, bool, int, bool, bool]:
    is_given_up = attempt.end is End.GIVEN_UP
    return not attempt.finished, is_given_up, attempt.score, attempt.assisted, attempt.is_open


def in_order(records: Iterable[Record]) -> list[Record]:
    """Return the records in the order in which their games first ended."""
    return sorted(records, key=lambda record: (record.tries[0].when, record.best.game))


class Scorecard(NamedTuple):
    """A round with the record of each of its holes, or None for a hole that has no result."""

    round: Round
    records: tuple[Record | None, ...]
    fixed_par: int | None = None  # The par of every hole, if they are not to have their own.

    @property
    def results(self) -> list[Try | None]:
        return [record.best if record else None for record in self.records]

    @property
    def played(self) -> list[Try]:
        return [record.best for record in self.records if record]

    @property
    def is_complete(self) -> bool:
        return all(self.records)

    @property
    def ended(self) -> datetime:
        """When the last of its holes first ended. It must have a result."""
        return max(record.tries[0].when for record in self.records if record)

    @property
    def wins(self) -> int:
        return sum(result.won for result in self.played)

    @property
    def medal_wins(self) -> list[Try]:
        """The tries that count towards a medal, the earliest first."""
        wins = (record.medal_win for record in self.records if record)
        return sorted(filter(None, wins), key=by_time)

    @property
    def assisted(self) -> bool:
        return any(result.assisted for result in self.played)

    @property
    def is_open(self) -> bool:
        """Whether any of its results had the stock face up."""
        return any(result.is_open for result in self.played)

    @property
    def total(self) -> int:
        return sum(result.score for result in self.played)

    @property
    def to_par(self) -> int:
        """The score minus par, over the holes played so far."""
        return sum(map(self.over_par, self.played))

    def over_par(self, result: Try) -> int:
        return result.score - (self.fixed_par or result.par)

    def without_help(self) -> "Scorecard":
        """Return the scorecard with only each hole's result without help."""
        cleans = (record and record.clean for record in self.records)
        return self._replace(records=tuple(Record([each]) if each else None for each in cleans))
