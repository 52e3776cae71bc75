"""The advice that is on the table. Each kind knows its words and the moves that it marks."""

from typing import NamedTuple, TypeAlias

from golf_core.game.position import DRAW, Position

from ..text import advice as text
from ..text.phrase import sentences
from ..text.speech import IN_COLUMN


class Hint(NamedTuple):
    """The caddie's run. When it is empty, the advice is to draw."""

    run: str

    @property
    def marked(self) -> str:
        return self.run or DRAW

    def words(self, position: Position) -> str:
        return text.hint(position, self.run)

    def spoken(self, position: Position) -> str:
        return text.hint(position, self.run, spoken=True)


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

    def spoken(self, position: Position) -> str:
        return _with_column(self.words(position), self.marked)


class Lesson(NamedTuple):
    """The move that the review found better here."""

    marked: str

    def words(self, position: Position) -> str:
        return text.lesson(position, self.marked)

    def spoken(self, position: Position) -> str:
        return _with_column(self.words(position), self.marked)


def _with_column(words: str, move: str) -> str:
    return words if move == DRAW else sentences(words, IN_COLUMN(column=move))


ShownAdvice: TypeAlias = Hint | BestLine | Lesson
