"""Rounds of nine or eighteen holes."""

from typing import Annotated, NamedTuple

from ..deals.levels import Level
from ..deals.schedule import ROUND_LENGTHS, course_deals
from ..deals.tour import TOUR_HOLES, tour_course
from ..game import Deal, Rules
from .values import Id, SeriesNumber, TourNumber


class Round(NamedTuple):
    """A round that a player has started on a course."""

    id: Id
    course: SeriesNumber
    length: Annotated[int, ROUND_LENGTHS]
    rules: Rules
    level: Level
    tour: TourNumber = 0
    is_picked: bool = False  # Whether the game chose its deals, and not the player or a link.

    @property
    def is_valid(self) -> bool:
        return self.length == TOUR_HOLES or not self.tour

    @property
    def has_medals(self) -> bool:
        return bool(self.tour) and not self.rules.open_stock

    @property
    def deals(self) -> tuple[Deal, ...]:
        if self.tour:
            return tuple(map(Deal.from_number, tour_course(self.tour).deal_numbers(self.course)))
        return course_deals(self.course, self.length, self.level, self.rules)

    @property
    def game_ids(self) -> list[str]:
        return [self.game_id(number) for number in range(1, self.length + 1)]

    def game_id(self, number: int) -> str:
        """Return the id of the game on one of its holes."""
        return f"{self.id}-{number:02}"


class RoundPlace(NamedTuple):
    """One hole of a round, counted from 1."""

    round: Round
    number: int

    @property
    def is_valid(self) -> bool:
        return 1 <= self.number <= self.round.length
