"""Which moves of a hole cost strokes, and whether the player could have known better."""

from dataclasses import dataclass
from itertools import accumulate

from .caddie import Sight, advising
from .position import DRAW, Position
from .solver import solving
from .steps import Steps, finish


@dataclass(frozen=True, slots=True)
class Slip:
    """The move at `index` made the best reachable score worse by `cost`; `better` keeps it."""

    index: int
    played: str
    better: str
    cost: int


@dataclass(frozen=True, slots=True)
class Review:
    """`reachable[n]` is the best score that was still possible after `n` moves."""

    reachable: tuple[int, ...]
    slips: tuple[Slip, ...]


def review(start: Position, moves: str) -> Review:
    """Compare a line of play, finished or not, with the best that the stock allowed."""
    return finish(reviewing(start, moves))


def reviewing(start: Position, moves: str) -> Steps[Review]:
    positions = list(accumulate(moves, Position.after, initial=start))
    best = yield from solving(start)
    reachable, slips = [best.score], []
    line = best.moves
    for index, (played, position) in enumerate(zip(moves, positions[1:], strict=True)):
        if line[0] == played:
            line = line[1:]
        else:
            best = yield from solving(position)
            if cost := best.score - reachable[-1]:
                slips.append(Slip(index, played, line[0], cost))
            line = best.moves
        reachable.append(best.score)
    return Review(tuple(reachable), tuple(slips))


def judging(position: Position, played: str) -> Steps[str | None]:
    advice = yield from advising(Sight.from_position(position))
    move = advice.run[:1] or DRAW
    return None if move == played else move
