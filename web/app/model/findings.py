"""A review as it fills in: first the solver's part, then the caddie's."""

from collections.abc import Callable
from typing import NamedTuple

from golf_core.advice.caddie import autoplaying
from golf_core.advice.review import Review, judging, reviewing
from golf_core.game.game import Game
from golf_core.game.position import Position
from golf_core.scoring.kinds import Puzzle, Replay
from golf_core.session.hole import Hole
from golf_core.steps import Steps


class Findings(NamedTuple):
    positions: tuple[Position, ...]
    moves: str
    review: Review | None = None
    # For each slip judged so far: the move that the caddie clearly preferred, if any.
    preferred: tuple[str | None, ...] = ()
    caddie_score: int | None = None

    def are_about(self, game: Game) -> bool:
        return (self.positions[0], self.moves) == (game.positions[0], game.line)


def completing(found: Findings, on_progress: Callable[[Findings], None]) -> Steps[None]:
    """Works out whatever is still missing."""
    start = found.positions[0]
    on_progress(found)
    review = found.review or (yield from reviewing(start, found.moves))
    found = found._replace(review=review)
    for slip in review.slips[len(found.preferred) :]:
        on_progress(found)
        move = yield from judging(found.positions[slip.index], slip.played)
        found = found._replace(preferred=(*found.preferred, move))
    on_progress(found)
    if found.caddie_score is None:
        on_progress(found._replace(caddie_score=start.after((yield from autoplaying(start))).score))


def can_review(hole: Hole) -> bool:
    """A hole that was played to its end, or a past one, even if it was left early."""
    if isinstance(hole.kind, Puzzle):
        return False
    game = hole.game
    return game.positions[-1].is_over or (isinstance(hole.kind, Replay) and bool(game.line))
