"""The advice that is on the table. Each kind knows its words and the moves that it marks."""

from typing import NamedTuple, TypeAlias

from golf_core.game.position import DRAW, Position

from ..text import advice as text


class Hint(NamedTuple):
    """The caddie's run. When it is empty, the advice is to draw."""

    run: str

    @property
    def marked(self) -> str:
        return self.run or DRAW

    def words(self, position: Position) -> str:
        return text.hint(position, self.run)


class BestLine(NamedTuple):
    """The solver's moves from the position on the table."""

    moves: str
    score: int
    playing: bool = False

    @property
    def marked(self) -> str:
        return self.moves[0]

    def words(self, position: Position) -> str:
        return text.best_line(position, self.marked, self.score)


class Lesson(NamedTuple):
    """The move that the review found better here."""

    marked: str

    def words(self, position: Position) -> str:
        return text.lesson(position, self.marked)


ShownAdvice: TypeAlias = Hint | BestLine | Lesson
