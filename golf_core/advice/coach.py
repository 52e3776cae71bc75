"""The caddie's advice with a reason, and the lessons in a hole that was played."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from ..game.position import DRAW, Position
from ..search.solver import best_score_in_steps
from ..steps import Steps
from .caddie import Sight, weigh_stops
from .reasons import Reason, find_reason
from .review import Review, Slip, find_fair_moves


class Tip(NamedTuple):
    run: str
    other: str = ""  # The most tempting other run, if there is one.
    reason: Reason | None = None


class Lesson(NamedTuple):
    """A move that cost strokes, where the player could have known better."""

    move_index: int
    cost: int  # The strokes that the better run would have saved.
    played: str  # The player's run from there.
    better: str  # The caddie's.
    fair_moves: str  # Every first move that the caddie finds as good.
    reason: Reason | None


def find_tip(position: Position) -> Steps[Tip]:
    best, *others = (
        choice.run.moves for choice in (yield from weigh_stops(Sight.from_position(position)))
    )
    # A player can see for themselves that playing a card beats playing none.
    tempting = [run for run in others if run and (run[0] != best[:1] or len(run) > len(best))]
    if not tempting:
        return Tip(best)
    other = max(tempting, key=len)
    return Tip(best, other, (yield from find_reason(position, best, other)))


def find_lessons(
    positions: Sequence[Position], moves: str, review: Review
) -> Steps[tuple[Lesson, ...]]:
    """The costliest first. One run gives one lesson at most, and bad luck gives none."""
    lessons = []
    for _, slips in groupby(review.slips, key=lambda slip: moves.count(DRAW, 0, slip.index)):
        if lesson := (yield from _find_lesson(positions, moves, review, list(slips))):
            lessons.append(lesson)
    return tuple(sorted(lessons, key=lambda lesson: -lesson.cost))


def _find_lesson(
    positions: Sequence[Position], moves: str, review: Review, slips: Sequence[Slip]
) -> Steps[Lesson | None]:
    """The lesson in one run's slips."""
    for slip in slips:
        position = positions[slip.index]
        choices = yield from weigh_stops(Sight.from_position(position))
        fair_moves = yield from find_fair_moves(position, choices, position.legal_moves)
        if slip.played in fair_moves:
            continue
        played, better = moves[slip.index :].partition(DRAW)[0], choices[0].run.moves
        # What the caddie's run loses too was luck, and no part of the lesson.
        cost = review.reachable[slips[-1].index + 1] - (
            yield from _score_after_run(position, better)
        )
        if cost > 0:
            # If playing no card is as good, the number of cards cannot be the point.
            reason = yield from find_reason(position, better, played, DRAW not in fair_moves)
            return Lesson(slip.index, cost, played, better, fair_moves, reason)
    return None


def _score_after_run(position: Position, run: str) -> Steps[int]:
    """The best score after playing this run and then drawing."""
    end = position.after(run)
    return best_score_in_steps(end.after(DRAW) if DRAW in end.legal_moves else end)
