"""A deal in play, with its moves and their undo history."""

from typing import SupportsIndex

from .. import problems
from ..errors import IllegalMoveError, wrong_type
from .deal import Deal, as_deal
from .drawing import title
from .position import DRAW, MOVES_WANTED, Position
from .rules import STANDARD, Rules


class Game:
    """One hole in play, with unlimited undo and redo. It starts from a `Deal` or a deal number."""

    def __init__(self, deal: Deal | int, rules: Rules | str = STANDARD, moves: str = "") -> None:
        self._deal = as_deal(deal)
        self._positions = [Position.from_deal(self._deal, rules)]
        self._line = ""
        self._cursor = 0
        self.play(moves)

    @property
    def deal(self) -> Deal:
        return self._deal

    @property
    def rules(self) -> Rules:
        return self.position.rules

    @property
    def position(self) -> Position:
        return self._positions[self._cursor]

    @property
    def moves(self) -> str:
        """The moves that lead to the current position."""
        return self._line[: self._cursor]

    @property
    def line(self) -> str:
        """The moves made, followed by those that can be redone."""
        return self._line

    @property
    def positions(self) -> tuple[Position, ...]:
        """The position before each move of `line`, and the one after the last."""
        return tuple(self._positions)

    @property
    def run(self) -> int:
        """The number of cards played since the last draw."""
        return len(self.moves.rpartition(DRAW)[2])

    @property
    def longest_run(self) -> int:
        return longest_run(self.moves)

    @property
    def can_undo(self) -> bool:
        return self._cursor > 0

    @property
    def can_redo(self) -> bool:
        return self._cursor < len(self._line)

    def play(self, moves: str) -> None:
        """Make one or more moves. If any of them is illegal, raise an error and make none."""
        if not isinstance(moves, str):
            raise wrong_type(MOVES_WANTED, moves)
        reached = [self.position]
        for count, move in enumerate(moves, 1):
            try:
                reached.append(reached[-1].after(move))
            except IllegalMoveError as error:
                if len(moves) == 1:
                    raise
                raise IllegalMoveError(problems.IN_MOVE, number=count, cause=error) from None
        # If these moves repeat ones that were undone, the later undone moves can still be redone.
        if not self._line.startswith(moves, self._cursor):
            self._line = self.moves + moves
            self._positions[self._cursor :] = reached
        self._cursor += len(moves)

    def undo(self) -> None:
        if not self.can_undo:
            raise IllegalMoveError(problems.NO_UNDO)
        self._cursor -= 1

    def redo(self) -> None:
        if not self.can_redo:
            raise IllegalMoveError(problems.NO_REDO)
        self._cursor += 1

    def restart(self) -> None:
        """Go back to the start. The moves can still be redone."""
        self._cursor = 0

    def seek(self, count: int) -> None:
        """Undo or redo until exactly `count` moves of `line` have been made."""
        if not isinstance(count, SupportsIndex):
            raise wrong_type("a number of moves as an int", count)
        if not 0 <= count <= len(self._line):
            raise IllegalMoveError(problems.NO_SUCH_MOVE, number=count, last=len(self._line))
        self._cursor = count

    def __repr__(self) -> str:
        return f"<Game deal={self._deal.number} rules={self.rules} moves={self.moves!r}>"

    def __str__(self) -> str:
        return f"{self._title()}\n{self.position}"

    def _repr_html_(self) -> str:
        return f"<p>{self._title()}</p>{self.position._repr_html_()}"

    def _title(self) -> str:
        return title(self._deal.number, self.rules) + (f" after {self.moves}" if self.moves else "")


def as_position(table: Position | Game) -> Position:
    """Return a game's current position, or the argument itself if it is already a position."""
    if not isinstance(table, Position | Game):
        raise wrong_type("a Position or a Game", table)
    return table.position if isinstance(table, Game) else table


def longest_run(moves: str) -> int:
    """Return the largest number of cards that these moves play without a draw between them."""
    return max(map(len, moves.split(DRAW)))
