"""The columns as bare ranks, and the runs that can be played from them."""

from typing import NamedTuple, Self, TypeAlias

from ..game.cards import Rank
from ..game.position import COLUMN_MOVES, Position
from ..game.rules import Rules
from ..steps import Steps

# A tableau, as how many cards each column still holds.
Heights: TypeAlias = tuple[int, ...]

_RUNS_PER_STEP = 200


class Run(NamedTuple):
    """The cards played between two draws, and whether another could be played after them."""

    moves: str
    stops_short: bool


class Layout(NamedTuple):
    """The rules and the ranks in the columns, exposed card last. Suits never matter."""

    rules: Rules
    columns: tuple[tuple[Rank, ...], ...]

    @classmethod
    def from_position(cls, position: Position) -> Self:
        columns = tuple(tuple(card.rank for card in column) for column in position.columns)
        return cls(position.rules, columns)

    @property
    def heights(self) -> Heights:
        return tuple(map(len, self.columns))

    def playable(self, heights: Heights, top: Rank) -> list[int]:
        """The columns whose exposed card goes on `top`."""
        wanted = self.rules.ranks_after(top)
        return [
            column
            for column, height in enumerate(heights)
            if height and self.columns[column][height - 1] in wanted
        ]

    def find_stops(self, start: Heights, top: Rank) -> Steps[dict[Heights, Run]]:
        """The tableaus where a run on `top` may stop, with a run that leads there; longest last."""
        stops: dict[Heights, Run] = {}
        queue = [(start, top, "")]
        seen = set()
        for count, (heights, last, moves) in enumerate(queue, 1):
            playable = self.playable(heights, last)
            if not playable:
                stops[heights] = Run(moves, stops_short=False)
            elif not self.rules.must_play:
                stops.setdefault(heights, Run(moves, stops_short=True))
            for column in playable:
                state = adjust(heights, column, -1), self.columns[column][heights[column] - 1]
                if state not in seen:
                    seen.add(state)
                    queue.append((*state, moves + COLUMN_MOVES[column]))
            if count % _RUNS_PER_STEP == 0:
                yield
        return stops


def adjust(heights: Heights, column: int, change: int) -> Heights:
    """The tableau with `change` more cards in one column."""
    return (*heights[:column], heights[column] + change, *heights[column + 1 :])
