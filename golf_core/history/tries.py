"""The try, which is one go at some cards. Once it is in the history, it never changes."""

from datetime import date, datetime
from enum import StrEnum
from typing import NamedTuple

from ..deals.levels import Level
from ..game import DRAW, STOCK_SIZE, Game, Position, Rules, is_winning, longest_run
from .rounds import RoundPlace
from .values import DealKey, Id, Moves, Par, Score, deal_from_key


class End(StrEnum):
    """How a try ended."""

    FINISHED = "finished"
    LEFT = "left"  # Its round went on to the next hole.
    GIVEN_UP = "given-up"
    SEEN = "seen"  # The cards were only watched, looked at or practised on. It counts for nothing.


class Help(StrEnum):
    """What help a try had."""

    NONE = "none"
    STOCK = "stock"  # The player knew a card of the stock before drawing it.
    ADVICE = "advice"

    def under(self, rules: Rules) -> "Help":
        """Return what this counts as. With an open stock there is nothing to learn about it."""
        return Help.NONE if rules.open_stock and self is Help.STOCK else self


class Try(NamedTuple):
    game: Id  # Tries at one game share this, and count as one result.
    deal: DealKey
    rules: Rules
    level: Level
    moves: Moves
    score: Score  # It follows from the moves, and is kept so that statistics need not replay them.
    par: Par
    when: datetime  # When it ended, by the player's own clock.
    end: End = End.FINISHED
    help: Help = Help.NONE
    played_for: date | RoundPlace | None = None
    handicap_par: Par | None = None  # The par that the handicap goes by, if that is not `par`.

    @property
    def finished(self) -> bool:
        return self.end is End.FINISHED

    @property
    def won(self) -> bool:
        return self.finished and is_winning(self.score)

    @property
    def assisted(self) -> bool:
        return self.help is not Help.NONE

    @property
    def is_open(self) -> bool:
        """Whether the stock lay face up."""
        return self.rules.open_stock

    @property
    def is_plain(self) -> bool:
        """Whether it was finished without help, and with the stock face down.

        Only such a try counts towards the handicap or a medal.
        """
        return self.finished and not (self.assisted or self.is_open)

    @property
    def tests_level(self) -> bool:
        """Whether it counts towards the offer of the next level. A loss with help does too."""
        return self.is_plain or (self.finished and not (self.won or self.is_open))

    @property
    def day(self) -> date | None:
        """The date whose daily deal it was played for, if any."""
        return self.played_for if isinstance(self.played_for, date) else None

    @property
    def place(self) -> RoundPlace | None:
        """The hole of a round that it was played for, if any."""
        return self.played_for if isinstance(self.played_for, RoundPlace) else None

    @property
    def tour(self) -> int:
        """The number of its course in the Tour, or 0."""
        return self.place.round.tour if self.place else 0

    @property
    def stock_seen(self) -> int:
        """How many cards of the stock it showed."""
        return STOCK_SIZE if self.is_open else self.moves.count(DRAW)

    @property
    def longest_run(self) -> int:
        return longest_run(self.moves)

    def replay(self) -> Game:
        return Game(deal_from_key(self.deal), self.rules, self.moves)

    def is_true(self) -> bool:
        """Return whether its moves give its result. Raise GolfError if they cannot be made."""
        end = Position.from_deal(deal_from_key(self.deal), self.rules).after(self.moves)
        return end.score == self.score and (self.end is End.SEEN or end.is_over == self.finished)


def by_time(attempt: Try) -> tuple[object, ...]:
    """Return a key that sorts the earliest try first, in the same way on every device."""
    return attempt.when, attempt.moves, attempt.game, attempt.end, attempt.help, attempt.is_open


def daily_id(day: date, rules: Rules, level: Level) -> str:
    """Return the id of a daily deal's game, which is the same on every device."""
    return f"daily-{day}-{rules.face_down}" + ("" if level is Level.HARD else f"-{level}")
