"""What a player can see of a position. Whatever is given only this cannot use the stock's order."""

from dataclasses import dataclass
from typing import Self

from .. import problems
from ..errors import IllegalMoveError
from ..game import DRAW, Game, Position, Rank, column_index
from ..game.game import as_position
from ..game.position import check_play, column_move
from ..steps import Steps
from .layout import Heights, Layout, Run


@dataclass(frozen=True, slots=True)
class Sight:
    """What a player knows about a position, which is everything but the order of the stock.

    `unseen` counts the stock's cards of each rank, Ace first.
    """

    layout: Layout
    top: Rank
    unseen: tuple[int, ...]

    @classmethod
    def from_position(cls, position: Position | Game) -> Self:
        position = as_position(position)
        stock = [card.rank for card in position.stock]
        return cls(Layout.from_position(position), position.top.rank, tuple(map(stock.count, Rank)))

    @property
    def columns(self) -> tuple[tuple[Rank, ...], ...]:
        """The ranks in each column, with the exposed card last."""
        return self.layout.columns

    @property
    def plays(self) -> str:
        """The moves that play a card from a column, such as "25" for columns 2 and 5."""
        return "".join(map(column_move, self.layout.playable(self.layout.heights, self.top)))

    def after(self, run: str) -> "Sight":
        """Return what a player would see after playing these columns. A draw is not allowed."""
        if DRAW in run:
            raise IllegalMoveError(problems.DRAW_UNSEEN)
        columns, top = dict(enumerate(self.columns)), self.top
        for index in map(column_index, run):
            ranks = columns.get(index, ())
            check_play(self.layout.rules, index, ranks[-1] if ranks else None, top)
            columns[index], top = ranks[:-1], ranks[-1]
        return Sight(Layout(self.layout.rules, tuple(columns.values())), top, self.unseen)

    @property
    def unseen_ranks(self) -> tuple[Rank, ...]:
        """The rank of each card in the stock, lowest first."""
        return tuple(rank for rank in Rank for _ in range(self.unseen[rank - Rank.ACE]))

    @property
    def outs(self) -> int:
        """The number of stock cards that would let a card be played if they were turned next."""
        heights = self.layout.heights
        return sum(bool(self.layout.playable(heights, rank)) for rank in self.unseen_ranks)

    def find_stops(self) -> Steps[dict[Heights, Run]]:
        """Return a dict from each stop of the current run to a run that reaches it."""
        return self.layout.find_stops(self.layout.heights, self.top)
