"""The coach, which adds a reason to the caddie's advice and finds lessons in a player's moves."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from ..game.position import DRAW, Position
from ..search.sight import Sight
from ..search.solver import best_score_in_steps
from ..steps import Steps
from .caddie import weigh_stops
from .reasons import Reason, find_reason
from .review import Review, Slip, find_fair_moves


class Tip(NamedTuple):
    """The caddie's run, with the reason why it beats the most tempting other run, if any."""

    run: str
    other: str = ""  # The most tempting other run, if there is one.
    reason: Reason | None = None


class Lesson(NamedTuple):
    """A move that cost strokes, and that the player could have known was a mistake."""

    move_index: int
    cost: int  # The strokes that the better run would have saved.
    played: str  # The run that the player made from that move on.
    better: str  # The run that the caddie would have made.
    fair_moves: str  # Every first move that the caddie does not find clearly worse than its own.
    reason: Reason | None


def find_tip(position: Position) -> Steps[Tip]:
    """Return the caddie's run for this position, and why it beats the most tempting other run."""
    best, *others = (
        choice.run.moves for choice in (yield from weigh_stops(Sight.from_position(position)))
    )
    # A run is tempting if it starts with another card or is longer. The empty run is not, because
    # players can see for themselves that playing a card beats playing none.
    tempting = [run for run in others if run and (run[0] != best[:1] or len(run) > len(best))]
    if not tempting:
        return Tip(best)
    other = max(tempting, key=len)
    return Tip(best, other, (yield from find_reason(position, best, other)))


def find_lessons(
    positions: Sequence[Position], moves: str, review: Review
) -> Steps[tuple[Lesson, ...]]:
    """Return the lessons in a reviewed line of play, the costliest first.

    Each run gives at most one lesson. A move that was only unlucky gives none.
    """
    lessons = []
    for _, slips in groupby(review.slips, key=lambda slip: moves.count(DRAW, 0, slip.index)):
        if lesson := (yield from _find_lesson(positions, moves, review, list(slips))):
            lessons.append(lesson)
    return tuple(sorted(lessons, key=lambda lesson: -lesson.cost))


def _find_lesson(
    positions: Sequence[Position], moves: str, review: Review, slips: Sequence[Slip]
) -> Steps[Lesson | None]:
    """Return the first lesson in the slips (costly moves) of one run, or None if there is none."""
    for slip in slips:
        position = positions[slip.index]
        choices = yield from weigh_stops(Sight.from_position(position))
        fair_moves = yield from find_fair_moves(position, choices, position.legal_moves)
        if slip.played in fair_moves:
            continue
        played, better = moves[slip.index :].partition(DRAW)[0], choices[0].run.moves
        # Strokes that the caddie's run would also have lost were bad luck, so they do not count.
        cost = review.reachable[slips[-1].index + 1] - (
            yield from _score_after_run(position, better)
        )
        if cost > 0:
            # If drawing at once is as good, the reason cannot be that more cards are played.
            reason = yield from find_reason(position, better, played, DRAW not in fair_moves)
            return Lesson(slip.index, cost, played, better, fair_moves, reason)
    return None


def _score_after_run(position: Position, run: str) -> Steps[int]:
    """Return the best possible score after playing this run and then drawing, if that is legal."""
    end = position.after(run)
    return best_score_in_steps(end.after(DRAW) if DRAW in end.legal_moves else end)
