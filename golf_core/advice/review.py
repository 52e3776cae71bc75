"""Find which moves of a hole cost strokes, and whether the player could have known better."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate

from .. import problems
from ..errors import ParseError, quote, wrong_type
from ..game.game import Game, as_position
from ..game.position import MOVES_WANTED, Position, first_move
from ..search.solver import solve_in_steps
from ..steps import Steps, finish
from .advisers import Caddie, Turn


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
    verdict = yield from Caddie().judge(Turn(position))
    return None if played in verdict.fair_moves else first_move(verdict.runs[0])
