"""Friends' results, which links bring. Like tries, they are only ever added to a history."""

from collections.abc import Sequence
from datetime import date, datetime
from typing import NamedTuple

from ..deals.levels import Level
from ..deals.schedule import ROUND_LENGTHS
from ..game import Game, Rules
from .tries import Try
from .values import DealKey, Moves, Score, SeriesNumber, TourNumber, checksum, deal_from_key


class Attempt(NamedTuple):
    """One hole as someone played it."""

    moves: Moves
    score: Score
    finished: bool  # Otherwise it was left early, which only a round's hole can be.
    assisted: bool


def attempt_of(attempt: Try, rules: Rules) -> Attempt:
    """Return a try as it compares with others under these rules. A stock turned up is help."""
    assisted = attempt.assisted or attempt.is_open > rules.open_stock
    return Attempt(attempt.moves, attempt.score, attempt.finished, assisted)


class Result(NamedTuple):
    """A player's name and holes."""

    name: str  # Empty if none was given.
    attempts: tuple[Attempt, ...]  # One attempt, or one for each hole of a round.

    @property
    def total(self) -> int:
        return sum(attempt.score for attempt in self.attempts)

    @property
    def assisted(self) -> bool:
        return any(attempt.assisted for attempt in self.attempts)

    @property
    def moves(self) -> str:
        """The moves of all its holes. They tell it apart from other results on the same cards."""
        return "-".join(attempt.moves for attempt in self.attempts)


class Cards(NamedTuple):
    """The deal or the round that a challenge is played on."""

    deals: tuple[DealKey, ...]
    rules: Rules
    # The rest says what the cards are called. Cards with another name are still the same cards.
    day: date | None = None
    course: SeriesNumber | None = None
    tour: TourNumber = 0
    level: Level | None = None

    @property
    def is_valid(self) -> bool:
        return len(self.deals) in (ROUND_LENGTHS if self.is_round else (1,))

    @property
    def is_round(self) -> bool:
        return self.course is not None

    @property
    def id(self) -> str:
        """A short text that is the same whenever the cards are."""
        return checksum(str(self.deals)) + checksum(f"{self.deals} {self.rules}")

    @property
    def both_ids(self) -> list[str]:
        """Their ids with the stock either way up, as a player may turn it. Their own is last."""
        return [self._replace(rules=self.rules.with_stock(not self.rules.open_stock)).id, self.id]

    def replay(self, attempts: Sequence[Attempt], number: int = 1) -> Game:
        """Return hole `number` of a result on these cards, at its end."""
        return Game(deal_from_key(self.deals[number - 1]), self.rules, attempts[number - 1].moves)


class Friend(NamedTuple):
    """A friend's result, as one link gave it."""

    cards: Cards
    result: Result
    when: datetime  # When the link was opened.
    has_answered: bool = False  # Whether it answers the player's challenge, and so needs no reply.
    # The player's side, if the friend has been told of one that is not the player's first finish.
    against: Result | None = None

    @property
    def is_valid(self) -> bool:
        return all(len(each.attempts) == len(self.cards.deals) for each in self._results)

    def is_true(self) -> bool:
        """Return whether its moves give its scores. Raise GolfError if they cannot be made."""
        for result in self._results:
            for number, attempt in enumerate(result.attempts, 1):
                end = self.cards.replay(result.attempts, number).position
                if (end.score, end.is_over) != (attempt.score, attempt.finished):
                    return False
        return True

    @property
    def _results(self) -> list[Result]:
        return [self.result, self.against] if self.against else [self.result]
