"""The positions with which each course of the Tour asks "Which would you play?"."""

from typing import NamedTuple

from ..game import Game, first_move
from .question_list import QUESTIONS
from .tour import Course


class Question(NamedTuple):
    """A position in a real deal, and two runs from it. An empty run is a draw."""

    deal: int
    moves: str
    better: str
    other: str  # It may be a card that only looks as if it fits.
    is_exception: bool = False  # Whether the course's idea tempts, and does not apply.

    @property
    def choices(self) -> list[str]:
        """The first move of each run, in an order that does not give the answer away."""
        return sorted((first_move(self.better), first_move(self.other)))

    def game(self, course: Course) -> Game:
        return Game(self.deal, course.rules, self.moves)


def questions_of(course: Course) -> list[Question]:
    return [Question(*each) for each in QUESTIONS[course.number]]
