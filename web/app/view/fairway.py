"""Where the ball, the present shot and par lie on the fairway, and how a win is celebrated."""

from typing import NamedTuple

from golf_core.game.position import Status
from golf_core.game.rules import COLUMN_HEIGHT, COLUMNS

from ..model.app import App

# A puzzle of fewer cards gets only the small fan of its run.
_PUZZLE_WORTH_A_FLAG = 10


class Fairway(NamedTuple):
    """Each place runs from 0 at the tee to 1 at the flag."""

    ball: float
    shot_from: float
    par: float


def fairway(app: App, par: int) -> Fairway:
    game, cards = app.game, _cards_at_start(app)
    left = game.position.cards_left
    return Fairway(*(round(1 - each / cards, 3) for each in (left, left + game.run, par)))


def cheer(app: App) -> str | None:
    """Return "win" or "perfect" if the table should plant a flag for this game, or else None."""
    session = app.session
    hole = session.hole
    if app.game.position.status is not Status.WON or app.exercise or hole.is_watched:
        return None
    if session.puzzle:
        return "win" if _cards_at_start(app) >= _PUZZLE_WORTH_A_FLAG else None
    is_perfect = hole.game.position.score == hole.best and not session.standing.is_assisted
    return "perfect" if is_perfect else "win"


def _cards_at_start(app: App) -> int:
    hole = app.session.hole
    if hole.kind.setup and not app.exercise:
        return hole.game.positions[hole.given_moves].cards_left
    return COLUMNS * COLUMN_HEIGHT
