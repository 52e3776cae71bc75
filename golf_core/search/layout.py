"""The ranks in the columns, and the runs that can be played from them.

A tableau is what is left of the columns, and a run is the cards played between two draws. A stop is
a tableau where a run may end. That can be any tableau that the run reaches, but under must-play
only one where no further card can be played.
"""

from typing import NamedTuple, Self, TypeAlias

from ..game import Position, Rank, Rules
from ..game.position import column_move
from ..steps import Steps

# A tableau, written as the number of cards that each column still holds.
Heights: TypeAlias = tuple[int, ...]

_RUNS_PER_STEP = 200


class Run(NamedTuple):
    """The moves made between two draws, and whether another card could be played after them."""

    moves: str
    stops_short: bool


class Layout(NamedTuple):
    """The rules, and each column's ranks with the exposed card last. Suits never affect play."""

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
        """Return the indexes of the columns whose exposed card can be played on `top`."""
        wanted = self.rules.ranks_after(top)
        return [
            column
            for column, height in enumerate(heights)
            if height and self.columns[column][height - 1] in wanted
        ]

    def find_stops(self, start: Heights, top: Rank) -> Steps[dict[Heights, Run]]:
        """Return a dict from each stop that a run on `top` can reach to one run that reaches it.

        The runs begin at the tableau `start`. They are in order of length, with the longest last.
        """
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
                    queue.append((*state, moves + column_move(column)))
            if count % _RUNS_PER_STEP == 0:
                yield
        return stops


def adjust(heights: Heights, column: int, change: int) -> Heights:
    """Return a copy of `heights` with `change` added to the height of one column."""
    return (*heights[:column], heights[column] + change, *heights[column + 1 :])


def fewest_and_most_even(heights: Heights) -> tuple[int, int]:
    """Return a sort key that puts fewer cards first, and then more even columns.

    Even columns are better because they keep more cards exposed.
    """
    return sum(heights), sum(height * height for height in heights)
