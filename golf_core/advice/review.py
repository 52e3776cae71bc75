"""Find which moves of a hole cost strokes, and whether the player could have known better."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate

from .. import problems
from ..errors import ParseError, quote, wrong_type
from ..game.game import Game, as_position
from ..game.position import DRAW, MOVES_WANTED, Position
from ..search.sight import Sight
from ..search.solver import solve_in_steps
from ..steps import Steps, finish
from .caddie import Choice, weigh_stops

# A move is a mistake only if it is worse by this many strokes on top of the margin of error.
_CLEAR_STROKES = 0.25


@dataclass(frozen=True, slots=True)
class Slip:
    """A move that made the best reachable score worse, through a mistake or bad luck.

    The move `played`, at `index`, cost `cost` strokes. The move `better` would have cost none.
    """

    index: int
    played: str
    better: str
    cost: int


@dataclass(frozen=True, slots=True)
class Review:
    """The result of comparing a line of play with the best possible play.

    `reachable[n]` is the best score that was still possible after `n` moves.
    """

    reachable: tuple[int, ...]
    slips: tuple[Slip, ...]


def review_line(start: Position | Game, moves: str | None = None) -> Review:
    """Compare a line of play, finished or not, with the best that the stock allowed.

    If `start` is a game, it is reviewed from its first move, and `moves` defaults to its moves.
    """
    if isinstance(start, Game):
        return review_line(start.positions[0], start.moves if moves is None else moves)
    if not isinstance(moves, Sequence):
        raise wrong_type(MOVES_WANTED, moves)
    return finish(review_in_steps(as_position(start), moves))


def review_in_steps(start: Position, moves: str) -> Steps[Review]:
    """Do the work of `review_line` in steps."""
    _, *positions = accumulate(moves, Position.after, initial=start)
    best = yield from solve_in_steps(start)
    reachable, slips = [best.score], []
    line = best.moves
    for index, (played, position) in enumerate(zip(moves, positions, strict=True)):
        expected, line = line[0], line[1:]
        # While the player follows a best line, there is nothing new to solve.
        if played != expected:
            best = yield from solve_in_steps(position)
            line = best.moves
            if cost := best.score - reachable[-1]:
                slips.append(Slip(index, played, expected, cost))
        reachable.append(best.score)
    return Review(tuple(reachable), tuple(slips))


def judge_move(position: Position | Game, played: str) -> str | None:
    """Return the move that the caddie clearly prefers to `played`, or None if there is none."""
    if not isinstance(played, str):
        raise wrong_type('one move as a string such as "3"', played)
    return finish(judge_in_steps(as_position(position), played))


def judge_in_steps(position: Position, played: str) -> Steps[str | None]:
    """Do the work of `judge_move` in steps."""
    if len(played) != 1:
        raise ParseError(problems.NOT_ONE_MOVE, given=quote(played))
    position.after(played)  # Raise an error for an illegal move before doing any work.
    choices = yield from weigh_stops(Sight.from_position(position))
    if (yield from find_fair_moves(position, choices, played)):
        return None
    return choices[0].run.moves[:1] or DRAW


def find_fair_moves(position: Position, choices: Sequence[Choice], moves: str) -> Steps[str]:
    """Return those of `moves` that are not clearly worse than the caddie's choice.

    A move is fair if, after it, the run can still end at a stop that is not clearly worse than the
    best. `choices` is the result of `weigh_stops` for this position.
    """
    here, best, fair = Sight.from_position(position).layout.heights, choices[0].worth, ""
    for move in moves:
        after = Sight.from_position(position.after(move))
        still_open = [here] if move == DRAW else (yield from after.find_stops())
        upper_bounds = (
            worth.strokes + worth.doubt for stop, _, worth in choices if stop in still_open
        )
        if any(best.strokes - bound < _CLEAR_STROKES for bound in upper_bounds):
            fair += move
    return fair
