"""The kinds of hole. Other code reads a kind's attributes, instead of testing which kind it is.

To add a kind, write a class here. It is saved as its `name` followed by its fields.
"""

from dataclasses import dataclass, field
from datetime import date
from enum import Enum, auto
from typing import ClassVar

from ..deals.puzzles import Setup, puzzle_setup
from ..deals.tour import TourCourse, tour_course
from ..messages import Sentence

DAILY_TITLE = Sentence("Daily, {day.without_year}")


class Next(Enum):
    """What the player goes on to after a hole."""

    NEW_DEAL = auto()
    DAILY_DEAL = auto()
    ROUND_HOLE = auto()
    PUZZLE = auto()


KINDS: dict[str, type["HoleKind"]] = {}
"""Every kind, by its name."""


class HoleKind:
    """The base class of every kind. Its defaults describe a hole that is not scored."""

    name: ClassVar[str]
    # Whether it gets a record, which counts in the statistics.
    is_scored: ClassVar[bool] = False
    # Whether it waits under Unfinished when the player leaves it after a move.
    waits: ClassVar[bool] = True
    # Whether it is given up when too many newer holes of its kind are waiting.
    can_be_crowded_out: ClassVar[bool] = True
    # Whether it has a par and a review.
    has_par: ClassVar[bool] = True
    # Whether its rules are the same for everyone, and so do not carry over to the next deal.
    has_fixed_rules: ClassVar[bool] = False
    # Whether it is an ordinary deal that belongs to no date, round or lesson.
    is_free_play: ClassVar[bool] = False
    # Whether it comes from the player's history, which an embedding page must not learn about.
    is_past: ClassVar[bool] = False
    # Whether any moves that it starts with are someone else's, for the player to watch.
    is_for_watching: ClassVar[bool] = False
    # Whether the same hole can be opened again, so help before its first move must be remembered.
    remembers_help: ClassVar[bool] = False
    # Whether it is a lesson, which a host is not told about and which leads back to the last game.
    is_tutorial: ClassVar[bool] = False
    # A word that is shown beside its level, at the top of the page.
    label: ClassVar[Sentence | None] = None

    # A kind that has one of these declares it as a field.
    day: date | None = None  # The date whose daily deal this is.
    round_id: str = ""
    number: int = 0  # Its place in the round, or the puzzle's number.
    record_id: str = ""  # The id of the record that it replays, if any.
    tour: int = 0  # The number of its course in the Tour.
    match_id: str = ""  # The id of the match with a friend whose result it shows, if any.

    def __init_subclass__(cls) -> None:
        KINDS[cls.name] = cls

    @property
    def title(self) -> Sentence | None:
        """What the page calls the hole. If this is None, the hole goes by its deal's number."""
        return DAILY_TITLE if self.day else None

    @property
    def course(self) -> TourCourse | None:
        return tour_course(self.tour) if self.tour else None

    @property
    def remark(self) -> Sentence | None:
        """What the page says before the first move, in place of the usual instruction."""
        return None

    @property
    def comes_next(self) -> Next:
        return Next.DAILY_DEAL if self.day else Next.NEW_DEAL

    @property
    def setup(self) -> Setup | None:
        """The deal and the moves that it always starts from, if any. They cannot be undone."""
        return None

    def keeps_streak(self, today: date) -> bool:
        """Return whether a move made today lets its finish count towards the streak."""
        return False


@dataclass(frozen=True)
class Single(HoleKind):
    """An ordinary deal, which is scored on its own."""

    name = "single"
    is_scored = True
    is_free_play = True


@dataclass(frozen=True)
class Daily(HoleKind):
    """One of the daily deals of a date."""

    name = "daily"
    is_scored = True
    can_be_crowded_out = False
    remembers_help = True

    day: date = field()

    def keeps_streak(self, today: date) -> bool:
        # A day early counts too, because a friend further east may send tomorrow's deal.
        return 0 <= (self.day - today).days <= 1


@dataclass(frozen=True)
class RoundHole(HoleKind):
    """One hole of a round."""

    name = "round"
    is_scored = True
    can_be_crowded_out = False
    remembers_help = True
    title = Sentence("Hole {number} of {length}")
    comes_next = Next.ROUND_HOLE

    round_id: str = field()
    number: int = field()


@dataclass(frozen=True)
class TourHole(RoundHole):
    """One hole of a round on the Tour."""

    name = "tour"
    has_fixed_rules = True

    tour: int = field()


@dataclass(frozen=True)
class Answer(HoleKind):
    """The deal of a friend's challenge. Opening the link again comes back to the same hole."""

    name = "answer"
    is_scored = True
    remembers_help = True


@dataclass(frozen=True)
class Outcome(HoleKind):
    """The player's own finished game in a challenge, which is shown with who won."""

    name = "outcome"
    is_past = True

    match_id: str = field()
    day: date | None = None


@dataclass(frozen=True)
class Practice(HoleKind):
    """A shared replay, a second go at a daily deal, or a copy that an import has kept."""

    name = "practice"
    is_for_watching = True
    label = Sentence("practice")

    day: date | None = None

    @property
    def remark(self) -> Sentence | None:
        played = Sentence("You have played this daily deal, so this is practice.")
        return played if self.day else None


@dataclass(frozen=True)
class Tutorial(HoleKind):
    """The guided opening, when a player asks for it again."""

    name = "tutorial"
    has_fixed_rules = True
    is_tutorial = True
    label = Practice.label


@dataclass(frozen=True)
class Replay(HoleKind):
    """A hole from the player's own history. Playing it never changes its record."""

    name = "replay"
    is_past = True
    label = Sentence("replay")

    record_id: str = field()
    day: date | None = None


@dataclass(frozen=True)
class Puzzle(HoleKind):
    """A numbered position to clear. It is solved or not, and never scored."""

    name = "puzzle"
    waits = False
    has_par = False
    has_fixed_rules = True
    title = Sentence("Puzzle {number}")
    comes_next = Next.PUZZLE

    number: int = field()

    @property
    def setup(self) -> Setup:
        return puzzle_setup(self.number)
