"""The caddie's advice with a reason, and the lessons in a hole that was played."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from ..game.position import DRAW, Position
from ..search.solver import scoring
from ..steps import Steps
from .caddie import Sight, weighing
from .reasons import Reason, reasoning
from .review import Slip, finding_fair_moves


class Tip(NamedTuple):
    run: str
    reason: Reason | None  # Against the longest run that starts with another card.


class Lesson(NamedTuple):
    """A move that cost strokes, where the player could have known better."""

    move_index: int
    cost: int  # The strokes that the better run would have saved.
    played: str  # The player's run from there.
    better: str  # The caddie's.
    fair_moves: str  # Every first move that the caddie finds as good.
    reason: Reason | None


def tipping(position: Position) -> Steps[Tip]:
    best, *others = (
        choice.run.moves for choice in (yield from weighing(Sight.from_position(position)))
    )
    # A player can see for themselves that playing a card beats playing none.
    tempting = [run for run in others if run and (run[0] != best[:1] or len(run) > len(best))]
    if not tempting:
        return Tip(best, None)
    return Tip(best, (yield from reasoning(position, best, max(tempting, key=len))))


def by_run(moves: str, slips: Sequence[Slip]) -> list[list[Slip]]:
    """The slips of each run, the costliest run first. One run gives one lesson at most."""
    runs = groupby(slips, key=lambda slip: moves.count(DRAW, 0, slip.index))
    return sorted((list(run) for _, run in runs), key=lambda run: -sum(slip.cost for slip in run))


def teaching(
    positions: Sequence[Position], moves: str, slips: Sequence[Slip]
) -> Steps[Lesson | None]:
    """The lesson in one run's slips, or None if they were bad luck."""
    for place, slip in enumerate(slips):
        position = positions[slip.index]
        choices = yield from weighing(Sight.from_position(position))
        fair_moves = yield from finding_fair_moves(position, choices, position.legal_moves)
        if slip.played in fair_moves:
            continue
        played, better = moves[slip.index :].partition(DRAW)[0], choices[0].run.moves
        # What the caddie's run loses too was luck, and no part of the lesson.
        cost = sum(each.cost for each in slips[place:]) - (yield from _costing(position, better))
        if cost > 0:
            reason = yield from reasoning(position, better, played)
            return Lesson(slip.index, cost, played, better, fair_moves, reason)
    return None


def _costing(position: Position, run: str) -> Steps[int]:
    """The strokes lost by playing this run and then drawing."""
    end = position.after(run)
    if DRAW in end.legal_moves:
        end = end.after(DRAW)
    return (yield from scoring(end)) - (yield from scoring(position))
