"""Find which moves of a hole cost strokes, and whether the player could have known better."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate

from .. import problems
from ..errors import ParseError, quote, wrong_type
from ..game import DRAW, Game, Position, first_move, is_winning
from ..game.game import as_position
from ..game.position import MOVES_WANTED
from ..search.sight import Sight
from ..search.solver import best_score_in_steps, solve
from ..steps import Steps, finish
from .caddie import weigh_stops

_CLEAR_STROKES = 0.25  # A smaller lead, beyond the margin of error, is no clear preference.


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
    first, *positions = accumulate(moves, Position.after, initial=as_position(start))
    best = solve(first)
    reachable, slips = [best.score], []
    line = best.moves
    for index, (played, position) in enumerate(zip(moves, positions, strict=True)):
        expected, line = line[0], line[1:]
        # While the player follows a best line, there is nothing new to solve.
        if played != expected:
            best = solve(position)
            line = best.moves
            if cost := best.score - reachable[-1]:
                slips.append(Slip(index, played, expected, cost))
        reachable.append(best.score)
    return Review(tuple(reachable), tuple(slips))


def judge_move(position: Position | Game, played: str) -> str | None:
    """Return the move that the caddie clearly prefers to `played`, or None if there is none."""
    if not isinstance(played, str):
        raise wrong_type('one move as a string such as "3"', played)
    if len(played) != 1:
        raise ParseError(problems.NOT_ONE_MOVE, given=quote(played))
    start = as_position(position)
    reached = start if played == DRAW and DRAW in start.legal_moves else start.after(played)
    sight, after = Sight.from_position(start), Sight.from_position(reached)
    still_open = [sight.layout.heights] if played == DRAW else finish(after.find_stops())
    best, *_ = choices = finish(weigh_stops(sight))
    gaps = (
        best.worth.strokes - each.worth.strokes - each.worth.doubt
        for each in choices
        if each.stop in still_open
    )
    return None if any(gap < _CLEAR_STROKES for gap in gaps) else first_move(best.run.moves)


def find_last_chance(positions: Sequence[Position]) -> Steps[int]:
    """Return the index of the last position in a line of play that can still be won.

    The first position must be winnable, and the last must not be.
    """
    can_win, cannot = 0, len(positions) - 1
    # A lost position never becomes winnable again, so a binary search finds the losing move.
    while cannot - can_win > 1:
        middle = (can_win + cannot) // 2
        if is_winning((yield from best_score_in_steps(positions[middle]))):
            can_win = middle
        else:
            cannot = middle
    return can_win
