"""Numbered positions with an empty stock, where exactly one first card clears the table."""

from enum import Enum, auto
from typing import NamedTuple

from .. import problems
from ..errors import ParseError, quote
from ..game.game import Game
from ..text.digits import parse_number
from .puzzle_list import PUZZLES


class Theme(Enum):
    """What one of the first puzzles teaches."""

    TURNING = auto()
    EQUAL_RANKS = auto()


class Setup(NamedTuple):
    """A deal under standard rules, and the moves that lead to the puzzle."""

    deal: int
    moves: str

    def game(self) -> Game:
        return Game(self.deal, moves=self.moves)


_LINES = PUZZLES.splitlines()

LAST_PUZZLE = len(_LINES)
THEMES = dict.fromkeys((1, 2, 3), Theme.TURNING) | dict.fromkeys((4, 5, 6), Theme.EQUAL_RANKS)


def puzzle_setup(number: int) -> Setup:
    if not 1 <= number <= LAST_PUZZLE:
        raise ParseError(problems.BAD_PUZZLE, last=LAST_PUZZLE, given=quote(number))
    deal, moves = _LINES[number - 1].split()
    return Setup(int(deal), moves)


def parse_puzzle_number(text: str) -> int:
    return parse_number(text, LAST_PUZZLE, problems.BAD_PUZZLE, problems.NO_PUZZLE)
