"""Advice for a player who can see the stock. Nothing is luck then, so the solver gives it."""

from collections.abc import Sequence
from itertools import groupby

from ..game.position import DRAW, Position
from ..search.solver import best_score_in_steps, solve_in_steps
from ..steps import Steps
from .coach import Lesson
from .review import Review


def find_exact_lessons(
    positions: Sequence[Position], moves: str, review: Review
) -> Steps[tuple[Lesson, ...]]:
    """Return a lesson for each run that cost strokes, the costliest first."""
    lessons = []
    for _, group in groupby(review.slips, key=lambda slip: moves.count(DRAW, 0, slip.index)):
        slips = list(group)
        index = slips[0].index
        position, fair_moves = positions[index], ""
        for move in position.legal_moves:
            if (yield from best_score_in_steps(position.after(move))) == review.reachable[index]:
                fair_moves += move
        better = (yield from solve_in_steps(position)).moves.partition(DRAW)[0]
        cost, played = sum(slip.cost for slip in slips), moves[index:].partition(DRAW)[0]
        lessons.append(Lesson(index, cost, played, better, fair_moves, None))
    return tuple(sorted(lessons, key=lambda lesson: -lesson.cost))
