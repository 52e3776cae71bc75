"""Where a lost hole could last have been won."""

from collections.abc import Sequence

from ..game.position import Position
from ..game.rules import is_winning
from ..search.solver import best_score_in_steps
from ..steps import Steps


def find_last_chance(positions: Sequence[Position]) -> Steps[int]:
    """The index of a line's last position that can be won. The first must be, and the last not."""
    can_win, cannot = 0, len(positions) - 1
    # A win that has gone never comes back, so halving finds the move that lost it.
    while cannot - can_win > 1:
        middle = (can_win + cannot) // 2
        if is_winning((yield from best_score_in_steps(positions[middle]))):
            can_win = middle
        else:
            cannot = middle
    return can_win
