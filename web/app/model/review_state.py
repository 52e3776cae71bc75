"""A review in progress. It gains the solver's part, the lessons and then the caddie's score."""

from collections.abc import Callable
from typing import NamedTuple

from golf_core.advice.caddie import autoplay_in_steps
from golf_core.advice.coach import Lesson, find_lessons
from golf_core.advice.exact import find_exact_lessons
from golf_core.advice.review import Review, review_in_steps
from golf_core.game.game import Game
from golf_core.game.position import Position
from golf_core.session import Hole
from golf_core.steps import Steps

MOST_LESSONS = 3


class ReviewState(NamedTuple):
    positions: tuple[Position, ...]
    moves: str
    is_open: bool  # Whether the player could see the stock.
    review: Review | None = None
    mistakes: tuple[Lesson, ...] | None = None  # The costliest first.
    caddie_score: int | None = None

    @property
    def lessons(self) -> tuple[Lesson, ...]:
        return (self.mistakes or ())[:MOST_LESSONS]

    def is_about(self, game: Game) -> bool:
        """Return whether this is the review of that game's cards and moves."""
        return (self.positions[0], self.moves) == (game.positions[0], game.line)


def complete_review(state: ReviewState, on_progress: Callable[[ReviewState], None]) -> Steps[None]:
    """Work out the missing parts of a review, and call `on_progress` after each one."""
    start = state.positions[0]
    review = state.review or (yield from review_in_steps(start, state.moves))
    on_progress(state := state._replace(review=review))
    if state.mistakes is None:
        find = find_exact_lessons if state.is_open else find_lessons
        mistakes = yield from find(state.positions, state.moves, review)
        on_progress(state := state._replace(mistakes=mistakes))
    if state.caddie_score is None and not state.is_open:
        on_progress(
            state._replace(caddie_score=start.after((yield from autoplay_in_steps(start))).score)
        )


def can_review(hole: Hole) -> bool:
    """Return whether the hole was played to its end, or is a past one, even if left early."""
    game, kind = hole.game, hole.kind
    return kind.has_par and (game.positions[-1].is_over or (kind.is_past and bool(game.line)))
