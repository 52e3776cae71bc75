"""A review as it fills in: first the solver's part, then the caddie's."""

from collections.abc import Callable
from dataclasses import dataclass, field

from golf_core.advice.caddie import autoplaying
from golf_core.advice.review import Review, judging, reviewing
from golf_core.game.game import Game
from golf_core.game.position import Position
from golf_core.session.hole import Hole, Purpose
from golf_core.steps import Steps


@dataclass(slots=True)
class Findings:
    positions: tuple[Position, ...]
    moves: str
    review: Review | None = None
    # By the index of a slip: the move that the caddie clearly preferred, if any.
    preferred: dict[int, str | None] = field(default_factory=dict)
    caddie_score: int | None = None

    def are_about(self, game: Game) -> bool:
        return (self.positions[0], self.moves) == (game.positions[0], game.line)

    def filling(self, on_progress: Callable[[], None]) -> Steps[None]:
        """Works out whatever is still missing."""
        start = self.positions[0]
        on_progress()
        self.review = self.review or (yield from reviewing(start, self.moves))
        for slip in self.review.slips:
            on_progress()
            if slip.index not in self.preferred:
                position = self.positions[slip.index]
                self.preferred[slip.index] = yield from judging(position, slip.played)
        on_progress()
        if self.caddie_score is None:
            self.caddie_score = start.after((yield from autoplaying(start))).score
            on_progress()


def can_review(hole: Hole) -> bool:
    """A hole that was played to its end, or a past one, even if it was left early."""
    game = hole.game
    return game.positions[-1].is_over or (hole.purpose is Purpose.REPLAY and bool(game.line))
