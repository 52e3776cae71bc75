"""The numbered puzzles.

A puzzle is a position with an empty stock, in which exactly one first card leads to a win.
"""

from typing import NamedTuple

from .. import problems
from ..errors import ParseError, quote
from ..game import Game
from ..text.notation import parse_number
from .puzzle_list import PUZZLES


class Setup(NamedTuple):
    """A deal number, and the moves that lead to a puzzle under the standard rules."""

    deal: int
    moves: str

    def game(self) -> Game:
        return Game(self.deal, moves=self.moves)


_LINES = PUZZLES.splitlines()

LAST_PUZZLE = len(_LINES)


def puzzle_setup(number: int) -> Setup:
    """Return the deal and the moves that set up the puzzle with this number."""
    if not 1 <= number <= LAST_PUZZLE:
        raise ParseError(problems.BAD_PUZZLE, last=LAST_PUZZLE, given=quote(number))
    deal, moves = _LINES[number - 1].split()
    return Setup(int(deal), moves)


def parse_puzzle_number(text: str) -> int:
    return parse_number(text, LAST_PUZZLE, problems.BAD_PUZZLE, problems.NO_PUZZLE)
