"""The habits of good play. Each is a way to judge a stop, which is a place where a run may end.

A habit has one or two measures. Each gives a stop some points, and more points are better. They are
whole numbers, so that every machine makes the same choices. The Tour's deals depend on them.
"""

from collections.abc import Callable
from enum import StrEnum
from functools import cache
from itertools import chain, combinations
from typing import NamedTuple

from ..game import Rank, Rules
from ..search.layout import Heights
from ..search.sight import Sight

CARD = 100
"""The points that one card fewer in the columns is worth."""


class Habit(StrEnum):
    """The habits, in the order in which they are learned. Each adds to those before it."""

    LONGEST_RUN = "longest-run"
    TALL_COLUMNS = "tall-columns"
    OPTIONS = "options"
    KINGS_AND_ACES = "kings-and-aces"
    HOLD_BACK = "hold-back"  # It has no measure. It lets a run stop while a card still fits.
    COUNTING = "counting"


@cache
def bases_of(rules: Rules) -> dict[Rank, tuple[Rank, ...]]:
    """Return, for each rank, the ranks that it can be played on."""
    return {rank: rules.ranks_before(rank) for rank in Rank}


class Stop:
    """What a player would see if the run ended with the columns at these heights."""

    def __init__(self, sight: Sight, heights: Heights) -> None:
        self.heights, self.unseen = heights, sight.unseen
        self.bases = bases_of(sight.layout.rules)
        pairs = zip(sight.layout.columns, heights, strict=True)
        self.columns = [column[:height] for column, height in pairs if height]
        self._ranks = list(chain(*self.columns))

    def in_columns(self, rank: Rank) -> int:
        return self._ranks.count(rank)

    def in_stock(self, rank: Rank) -> int:
        return self.unseen[rank - 1]

    def supply(self, rank: Rank) -> int:
        """Return how many cards, in the columns and the stock, a card of this rank could go on."""
        return sum(self.in_columns(base) + self.in_stock(base) for base in self.bases[rank])

    def shortage(self, rank: Rank) -> int:
        """Return points that grow as the cards of this rank outnumber those that they can go on."""
        need = self.in_columns(rank)
        return need and 2 * CARD * need * need // (2 * self.supply(rank) + 1)

    def awkward_ranks(self) -> list[Rank]:
        """Return the ranks that go on only one other. Under standard rules: Aces and Kings."""
        return [rank for rank, bases in self.bases.items() if len(bases) == 1]

    def helpful_ranks(self) -> set[Rank]:
        """Return the ranks that would give a play if one were drawn."""
        return {base for column in self.columns for base in self.bases[column[-1]]}

    def outs(self) -> int:
        """Return how many cards in the stock would give a play."""
        return sum(map(self.in_stock, self.helpful_ranks()))

    def pairs(self) -> list[tuple[Rank, Rank]]:
        """Return the uncovered cards that fit each other or the card beneath, two by two."""
        side_by_side = combinations((column[-1] for column in self.columns), 2)
        stacked = ((column[-1], column[-2]) for column in self.columns if len(column) > 1)
        return [
            *((a, b) for a, b in side_by_side if a in self.bases[b] or b in self.bases[a]),
            *((upper, lower) for upper, lower in stacked if upper in self.bases[lower]),
        ]


class Measure(NamedTuple):
    habit: Habit
    percent: int  # How much the measure usually counts.
    points: Callable[[Stop], int]


FEW_CARDS = Measure(Habit.LONGEST_RUN, 100, lambda stop: -CARD * sum(stop.heights))
EVEN_COLUMNS = Measure(
    Habit.TALL_COLUMNS, 70, lambda stop: -CARD * sum(height * height for height in stop.heights)
)
HELPFUL_RANKS = Measure(Habit.OPTIONS, 35, lambda stop: CARD * len(stop.helpful_ranks()))
PAIRS = Measure(Habit.OPTIONS, 120, lambda stop: CARD * len(stop.pairs()))
FEW_AWKWARD = Measure(
    Habit.KINGS_AND_ACES, 400, lambda stop: -CARD * sum(map(stop.in_columns, stop.awkward_ranks()))
)
AWKWARD_SUPPLY = Measure(
    Habit.KINGS_AND_ACES, 200, lambda stop: -sum(map(stop.shortage, stop.awkward_ranks()))
)
OUTS = Measure(Habit.COUNTING, 200, lambda stop: CARD * stop.outs() // max(1, sum(stop.unseen)))
EVERY_SUPPLY = Measure(Habit.COUNTING, 100, lambda stop: -sum(map(stop.shortage, stop.bases)))

MEASURES = (
    *(FEW_CARDS, EVEN_COLUMNS, HELPFUL_RANKS, PAIRS),
    *(FEW_AWKWARD, AWKWARD_SUPPLY, OUTS, EVERY_SUPPLY),
)
