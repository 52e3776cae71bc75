"""Find the last moment at which a lost hole could still have been won."""

from collections.abc import Sequence

from ..game.position import Position
from ..game.rules import is_winning
from ..search.solver import best_score_in_steps
from ..steps import Steps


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
